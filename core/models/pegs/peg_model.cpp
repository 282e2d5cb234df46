#include "core/models/pegs/peg_model.h"

#include "core/models/pegs/canonical_form.h"
#include "core/models/pegs/peg_classes.h"

namespace codebreaker::pegs {

PegModel::PegModel(const Rules& rules)
    : GameModel(ReplyCoding(rules).count), rules_(rules), group_(rules), guesses_(rules, Role::Guess) {}

std::shared_ptr<const search::GuessList> PegModel::listOf(std::span<const CodeId> guesses) const {
    return std::make_shared<PegGuessList>(rules_, guesses);
}

std::shared_ptr<const search::GuessList> PegModel::guessesFor(const CodeSet& secrets,
                                                              const std::stop_token& stop) const {
    // The lists of a small game all fit. In a large one, a list takes little time beside the scans that
    // follow.
    constexpr std::size_t mostKeptBytes = std::size_t{4} << 20;
    const SymbolSet absent = interchangeableAbsent(secrets, group_);
    const std::scoped_lock lock(listsMutex_);
    if (const auto found = lists_.find(absent); found != lists_.end())
        return found->second;
    auto list = PegGuessList::without(rules_, absent, stop);
    if (!list)
        return nullptr;
    if (listBytes_ > mostKeptBytes) {
        lists_.clear();
        listBytes_ = 0;
    }
    listBytes_ += list->size() * rules_.slots;
    return lists_[absent] = std::move(list);
}

search::Fingerprint PegModel::keyOf(const CodeSet& secrets) const {
    return canonicalFingerprint(secrets, group_);
}

std::unique_ptr<const search::GuessClasses> PegModel::classesOf(const CodeSet& secrets,
                                                                const std::stop_token& stop) const {
    return std::make_unique<PegClasses>(secrets, group_, stop);
}

/// The matches, exact and misplaced together, depend only on how often the guess holds each symbol.
std::optional<std::uint64_t> PegModel::kinOf(CodeId guess) const {
    if (rules_.scoring != Scoring::Standard && rules_.scoring != Scoring::PerSlot)
        return std::nullopt;
    std::uint64_t copies = 0;
    for (int slot = 0; slot < rules_.slots; ++slot)
        copies += std::uint64_t{1} << (4 * PackedCode{guess}[slot]);
    return copies;
}

PegModel::SlotCounts PegModel::countBySlot(std::span<const CodeId> secrets,
                                           const std::stop_token& stop) const {
    constexpr std::size_t secretsBetweenStops = 1 << 20;
    SlotCounts inSlot{};
    for (std::size_t counted = 0; const CodeId secret : secrets) {
        if (++counted % secretsBetweenStops == 0 && stop.stop_requested())
            break;
        for (int slot = 0; slot < rules_.slots; ++slot)
            ++inSlot[slot][PackedCode{secret}[slot]];
    }
    return inSlot;
}

/// A symmetry of the set maps each slot and symbol to a pair that as many secrets hold. So the hash depends
/// on just those counts, and on which slots of the guess share a symbol.
search::Model::ClassHash PegModel::classHashOf(std::span<const CodeId> secrets,
                                               const std::stop_token& stop) const {
    const SlotCounts inSlot = countBySlot(secrets, stop);
    std::array<std::uint32_t, maxSymbols> anywhere{};
    for (const auto& counts : inSlot)
        std::ranges::transform(counts, anywhere, anywhere.begin(), std::plus{});

    return [inSlot, anywhere, slots = rules_.slots](CodeId guess) {
        std::array<std::uint64_t, maxSymbols> bySymbol{};
        for (int slot = 0; slot < slots; ++slot) {
            const Symbol symbol = PackedCode{guess}[slot];
            search::Fingerprint place;
            place.add(std::uint64_t{inSlot[slot][symbol]} << 32 | anywhere[symbol]);
            bySymbol[symbol] += place.low;
        }
        std::uint64_t hash = 0;
        for (const std::uint64_t places : bySymbol)
            hash += places * (places >> 29);
        return hash;
    };
}

} // namespace codebreaker::pegs
