#include "core/models/lists/list_model.h"

#include "core/game/candidates.h"
#include "core/models/lists/word_guess_list.h"

#include <cassert>
#include <numeric>

namespace codebreaker::lists {
namespace {

/// Every guess is a class of its own.
class NoSymmetry final : public search::GuessClasses {
public:
    std::size_t symmetries() const override { return 1; }
    CodeId leaderOf(CodeId guess) const override { return guess; }
};

} // namespace

ListModel::ListModel(Rules rules, std::span<const Code> probes, std::span<const Code> candidates,
                     std::optional<Code> forcedGuess)
    : GameModel(ReplyCoding(rules).count, rules.hard), rules_(std::move(rules)) {
    assert(std::ranges::is_sorted(probes) && std::ranges::is_sorted(candidates));
    std::ranges::set_union(probes, candidates, std::back_inserter(sorted_));
    const bool hasOutsider = forcedGuess && !std::ranges::binary_search(sorted_, *forcedGuess);
    if (hasOutsider)
        sorted_.insert(std::ranges::lower_bound(sorted_, *forcedGuess), *forcedGuess);
    words_ = sorted_;
    idOfSorted_.resize(sorted_.size());
    std::iota(idOfSorted_.begin(), idOfSorted_.end(), CodeId{0});
    if (rules_.lists && rules_.lists->weighingDigest() != 0)
        numberByRating(*rules_.lists);
    if (hasOutsider)
        outsider_ = idOf(*forcedGuess);

    hashes_.reserve(words_.size());
    for (const Code word : words_)
        hashes_.push_back(hashOf(word));
    search::Fingerprint allowed;
    isProbe_.resize(words_.size());
    for (const CodeId id : idsOf(probes)) {
        isProbe_[id] = true;
        allowed += hashes_[id];
    }
    probesKey_ = search::Fingerprint::ofSequence({allowed.low, allowed.high, 0});
}

void ListModel::numberByRating(const WordLists& lists) {
    sortByChance(rules_, words_);
    for (CodeId id = 0; id < words_.size(); ++id) {
        idOfSorted_[std::ranges::lower_bound(sorted_, words_[id]) - sorted_.begin()] = id;
        obscurities_.push_back(lists.ratingOf(words_[id]).obscurity);
        if (lists.hasWeights())
            weights_.push_back(lists.weightOf(words_[id]));
    }
}

CodeId ListModel::idOf(Code code) const {
    assert(std::ranges::binary_search(sorted_, code));
    return idOfSorted_[std::ranges::lower_bound(sorted_, code) - sorted_.begin()];
}

std::vector<CodeId> ListModel::idsOf(std::span<const Code> codes) const {
    std::vector<CodeId> ids;
    ids.reserve(codes.size());
    for (std::size_t place = 0; ids.size() < codes.size(); ++place) {
        if (sorted_[place] == codes[ids.size()])
            ids.push_back(idOfSorted_[place]);
    }
    if (!std::ranges::is_sorted(ids))
        std::ranges::sort(ids);
    return ids;
}

CodeId ListModel::guessAt(std::int64_t index) const {
    const auto id = static_cast<CodeId>(index);
    return outsider_ && id >= *outsider_ ? id + 1 : id;
}

std::shared_ptr<const search::GuessList> ListModel::listOf(std::span<const CodeId> guesses) const {
    return std::make_shared<WordGuessList>(*this, std::vector(guesses.begin(), guesses.end()));
}

std::shared_ptr<const search::GuessList> ListModel::guessesFor(const CodeSet& /*secrets*/,
                                                               const std::stop_token& /*stop*/) const {
    std::call_once(isListed_, [this] {
        std::vector<CodeId> ids(guessCount());
        for (std::int64_t index = 0; index < guessCount(); ++index)
            ids[index] = guessAt(index);
        allGuesses_ = std::make_shared<WordGuessList>(*this, std::move(ids));
    });
    return allGuesses_;
}

search::Fingerprint ListModel::keyOf(const CodeSet& secrets) const {
    search::Fingerprint key = probesKey_;
    secrets.forEach([&](CodeId id) { key += hashes_[id]; });
    return key;
}

std::unique_ptr<const search::GuessClasses> ListModel::classesOf(const CodeSet& /*secrets*/,
                                                                 const std::stop_token& /*stop*/) const {
    return std::make_unique<NoSymmetry>();
}

search::Model::ClassHash ListModel::classHashOf(std::span<const CodeId> /*secrets*/,
                                                const std::stop_token& /*stop*/) const {
    return [](CodeId guess) { return guess; };
}

} // namespace codebreaker::lists
