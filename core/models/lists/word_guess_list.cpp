#include "core/models/lists/word_guess_list.h"

#include "core/game/scoring.h"
#include "core/models/lists/dominance.h"
#include "core/models/lists/part_ceilings.h"
#include "core/models/mark_kernel.h"
#include "core/search/scratch.h"

#include <cassert>

namespace codebreaker::lists {
namespace {

using search::kernels::blockWidth;
using Lanes = std::array<std::uint8_t, blockWidth>;

/// In all the legal lists that an unrestricted one keeps. Each guess takes up to 20 bytes.
constexpr std::size_t mostKeptGuesses = 800'000;

/// What `Demands::breachBy` tells, for a block of `SlotPlanes` at once: 1 for each legal guess. The compiler
/// turns the loops over lanes into vector code.
Lanes findLegal(const std::array<Code, 2>& signature, const std::uint8_t* block, int slots) {
    const auto& [exact, marked] = signature;
    Lanes isLegal;
    isLegal.fill(1);
    const auto demand = [&](Symbol symbol, int copies, int firstSlot, int endSlot) {
        Lanes held{};
        for (int slot = firstSlot; slot < endSlot; ++slot) {
            for (std::size_t lane = 0; lane < blockWidth; ++lane)
                held[lane] = static_cast<std::uint8_t>(
                    held[lane] +
                    (block[slot * blockWidth + lane] == static_cast<std::uint8_t>(symbol) ? 1 : 0));
        }
        for (std::size_t lane = 0; lane < blockWidth; ++lane)
            isLegal[lane] = static_cast<std::uint8_t>(
                isLegal[lane] & (held[lane] >= static_cast<std::uint8_t>(copies) ? 1 : 0));
    };
    for (int slot = 0; slot < slots; ++slot) {
        if (exact[slot] != 0)
            demand(exact[slot] - 1, 1, slot, slot + 1);
        if (marked[slot] != 0)
            demand(marked[slot] - 1, marked.count(marked[slot], slots), 0, slots);
    }
    return isLegal;
}

} // namespace

class WordGuessList::SymbolScreen final : public search::Screen {
public:
    SymbolScreen(const WordGuessList& list, PlacesOfSecrets secrets)
        : list_(list), secrets_(std::move(secrets)) {}

    void writeFloors(int likelyParts, search::kernels::Excess* floors) const override {
        floorRepeats(list_.planes_.block(0), list_.blocks(), list_.coding_.slots, secrets_, likelyParts,
                     floors);
    }

    void score(std::span<const search::Column> columns, std::uint8_t* replies) const override {
        const SlotPlanes picked = list_.planes_.only(columns);
        scoreByMarks(list_.coding_, picked.block(0), search::kernels::blocksFor(columns.size()), secrets_,
                     replies);
    }

private:
    const WordGuessList& list_;
    PlacesOfSecrets secrets_;
};

WordGuessList::WordGuessList(const ListModel& model, std::vector<CodeId> ids)
    : model_(model), coding_(model.rules()), ids_(std::move(ids)), planes_(coding_.slots, ids_.size()) {
    for (const CodeId id : ids_)
        planes_.append(model.codeOf(id));
    planes_.finish();
    size_ = ids_.size();
    markProbes();
}

WordGuessList::WordGuessList(const WordGuessList& longer, std::span<const search::Column> columns,
                             search::Fingerprint restriction)
    : model_(longer.model_), coding_(longer.coding_), ids_(columns.size()),
      planes_(longer.planes_.only(columns)), restriction_(restriction) {
    std::ranges::transform(columns, ids_.begin(), [&](search::Column column) { return longer.ids_[column]; });
    size_ = ids_.size();
    if (!longer.areAllProbes())
        markProbes();
}

void WordGuessList::markProbes() {
    for (search::Column column = 0; column < size_; ++column) {
        if (!model_.isProbe(ids_[column])) {
            isProbe_.resize(size_, true);
            isProbe_[column] = false;
        }
    }
}

std::vector<Code> WordGuessList::wordsOf(std::span<const CodeId> ids) const {
    std::vector<Code> words(ids.size());
    std::ranges::transform(ids, words.begin(), [&](CodeId id) { return model_.codeOf(id); });
    return words;
}

PlacesOfSecrets WordGuessList::placesOf(const CodeSet& secrets) const {
    return {wordsOf(secrets.toVector()), coding_.slots};
}

void WordGuessList::score(search::BlockRange blocks, const CodeSet& secrets, std::uint8_t* replies) const {
    scoreByMarks(coding_, planes_.block(blocks.first), blocks.count, placesOf(secrets), replies);
}

void WordGuessList::scorePicked(std::span<const search::Column> columns, const CodeSet& secrets,
                                std::uint8_t* replies) const {
    SymbolScreen(*this, placesOf(secrets)).score(columns, replies);
}

void WordGuessList::score(search::Column column, const CodeSet& secrets, search::ReplyId* replies) const {
    const Code guess = model_.codeOf(ids_[column]);
    secrets.forEach([&](CodeId id) {
        *replies++ = coding_.idOf(codebreaker::score(model_.rules(), guess, model_.codeOf(id)));
    });
}

std::shared_ptr<const search::GuessList> WordGuessList::undominatedOn(const CodeSet& secrets) const {
    if (!model_.rules().givesMarks() || coding_.slots > mostSlotsToFindDominated)
        return nullptr;
    std::vector<search::Column> probes;
    std::vector<Code> words;
    probes.reserve(size_);
    words.reserve(size_);
    for (search::Column column = 0; column < size_; ++column) {
        if (isProbe(column)) {
            probes.push_back(column);
            words.push_back(model_.codeOf(ids_[column]));
        }
    }
    const std::vector<CodeId> secretIds = secrets.toVector();
    // Finer parts can be worse if some secret is no probe: it may be guessed only in the part that holds it.
    const bool areSecretsProbes =
        std::ranges::all_of(secretIds, [&](CodeId id) { return model_.isProbe(id); });
    const std::vector<bool> isDominated =
        findDominated(words, wordsOf(secretIds), coding_.slots,
                      areSecretsProbes ? Dominance::EqualOrFiner : Dominance::Equal);
    std::vector<search::Column> undominated;
    undominated.reserve(probes.size());
    for (std::size_t index = 0; index < probes.size(); ++index) {
        if (!isDominated[index])
            undominated.push_back(probes[index]);
    }
    std::vector<search::Column> kept;
    kept.reserve(undominated.size() + secretIds.size());
    std::ranges::set_union(undominated, columnsOf(secretIds), std::back_inserter(kept));
    return std::make_shared<WordGuessList>(*this, kept, restriction_);
}

std::unique_ptr<const search::Screen> WordGuessList::screenFor(const CodeSet& secrets) const {
    if (!model_.rules().givesMarks())
        return nullptr;
    PlacesOfSecrets places = placesOf(secrets);
    return fitCeilings(places, coding_.slots) ? std::make_unique<SymbolScreen>(*this, std::move(places))
                                              : nullptr;
}

Demands WordGuessList::demandsOf(search::PlayedTurn turn) const {
    const Code guess = model_.codeOf(turn.guess);
    return {coding_.slots,
            {guess, codebreaker::score(model_.rules(), guess, model_.codeOf(turn.someSecret))}};
}

std::shared_ptr<const search::GuessList> WordGuessList::legalAfter(search::PlayedTurn turn) const {
    const Demands demands = demandsOf(turn);
    if (demands.areNone())
        return nullptr;
    const std::array<Code, 2> signature = demands.signature();
    {
        const std::scoped_lock lock(keptMutex_);
        if (const auto kept = keptLegal_.find(signature); kept != keptLegal_.end())
            return kept->second;
    }
    const search::Aligned<search::kernels::Excess> isLegal(blocks() * blockWidth);
    for (std::size_t block = 0; block < blocks(); ++block)
        std::ranges::copy(findLegal(signature, planes_.block(block), coding_.slots),
                          &isLegal[block * blockWidth]);
    std::vector<search::Column> legal;
    search::kernels::select({isLegal.data(), size_}, 0, 1, 1, legal);
    assert(std::ranges::count_if(ids_, [&](CodeId id) { return !demands.breachBy(model_.codeOf(id)); }) ==
           std::ssize(legal));
    auto list = std::make_shared<WordGuessList>(*this, legal, restrictionKey(turn));
    const std::scoped_lock lock(keptMutex_);
    if (const std::size_t size = list->blocks() * blockWidth;
        restriction_ == search::Fingerprint{} && keptGuesses_ + size <= mostKeptGuesses) {
        keptLegal_.emplace(signature, list);
        keptGuesses_ += size;
    }
    return list;
}

search::Fingerprint WordGuessList::restrictionKey(std::optional<search::PlayedTurn> turn) const {
    search::Fingerprint key = restriction_;
    if (!turn)
        return key;
    if (const Demands demands = demandsOf(*turn); !demands.areNone()) {
        const auto [exact, marked] = demands.signature();
        key += search::Fingerprint::ofSequence(
            {exact.bytes()[0], exact.bytes()[1], marked.bytes()[0], marked.bytes()[1]});
    }
    return key;
}

} // namespace codebreaker::lists
