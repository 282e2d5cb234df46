#include "core/game/word_lists.h"

#include <algorithm>
#include <cassert>
#include <iterator>

namespace codebreaker {
namespace {

/// The finaliser of SplitMix64.
std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    hash += value + 0x9E3779B97F4A7C15;
    hash = (hash ^ hash >> 30) * 0xBF58476D1CE4E5B9;
    hash = (hash ^ hash >> 27) * 0x94D049BB133111EB;
    return hash ^ hash >> 31;
}

std::vector<Code> sortedWithout(std::vector<Code> words, std::span<const Code> taken) {
    if (!std::ranges::is_sorted(words))
        std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    std::vector<Code> left;
    std::ranges::set_difference(words, taken, std::back_inserter(left));
    return left;
}

std::uint64_t mixed(std::uint64_t hash, Code word) {
    return mixed(mixed(hash, word.bytes()[0]), word.bytes()[1]);
}

std::uint64_t digestOf(const Weighing& weighing) {
    if (weighing == Weighing{})
        return 0;
    std::uint64_t digest = mixed(weighing.equalWeights ? 1 : 0, weighing.anyWord ? 2 : 0);
    digest = mixed(digest, weighing.ratings.size());
    for (const Rating& rating : weighing.ratings)
        digest = mixed(mixed(mixed(digest, rating.word), rating.weight), rating.obscurity);
    for (const Code word : weighing.past)
        digest = mixed(digest, word);
    return digest;
}

bool isHeavy(const Rating& rating) {
    return rating.weight > 1;
}

bool isObscure(const Rating& rating) {
    return rating.obscurity > familiarObscurity;
}

/// Puts the entries in order, and drops whatever makes no difference to these lists.
void tidy(Weighing& weighing, const WordLists& lists) {
    std::vector<Rating>& ratings = weighing.ratings;
    std::ranges::stable_sort(ratings, {}, &Rating::word);
    const auto repeats = std::ranges::unique(ratings, {}, &Rating::word);
    ratings.erase(repeats.begin(), repeats.end());
    std::erase_if(ratings, [&](const Rating& rating) {
        assert(rating.weight >= 1 && rating.weight <= maxWeight);
        return rating == Rating{rating.word} || !lists.tierOf(rating.word);
    });
    weighing.past = sortedWithout(std::move(weighing.past), {});
    std::erase_if(weighing.past, [&](Code word) { return !lists.tierOf(word); });
    weighing.equalWeights = weighing.equalWeights && std::ranges::any_of(ratings, isHeavy);
    weighing.anyWord = weighing.anyWord && std::ranges::any_of(ratings, isObscure);
}

/// As near to `pastDiscount` as keeps the sum of all weights within what the search can count.
int factorFor(const Weighing& weighing, const WordLists& lists) {
    constexpr std::int64_t mostWeight = 250'000'000;
    std::int64_t sum = std::ssize(lists.suggestible()) + std::ssize(lists.words(Tier::Rare));
    for (const Rating& rating : weighing.ratings)
        sum += weighing.equalWeights ? 0 : rating.weight - 1;
    return static_cast<int>(std::clamp<std::int64_t>(mostWeight / sum, 1, pastDiscount));
}

} // namespace

WordLists::WordLists(std::vector<Code> secrets, std::vector<Code> guesses, std::vector<Code> rare) {
    auto contents = std::make_shared<Contents>();
    auto& tiers = contents->tiers;
    tiers[0] = sortedWithout(std::move(secrets), {});
    tiers[1] = sortedWithout(std::move(guesses), tiers[0]);
    std::ranges::merge(tiers[0], tiers[1], std::back_inserter(contents->suggestible));
    tiers[2] = sortedWithout(std::move(rare), contents->suggestible);
    for (const std::vector<Code>& tier : tiers) {
        contents->digest = mixed(contents->digest, tier.size());
        for (const Code word : tier) {
            contents->digest = mixed(contents->digest, word);
            for (int slot = 0; slot < maxWordSlots; ++slot)
                contents->symbolsNeeded = std::max(contents->symbolsNeeded, word[slot] + 1);
        }
    }
    contents_ = std::move(contents);
}

WordLists WordLists::weighed(Weighing weighing) const {
    tidy(weighing, *this);
    const bool usesRatedWeights = !weighing.equalWeights && std::ranges::any_of(weighing.ratings, isHeavy);
    auto scales = std::make_shared<Scales>();
    scales->digest = digestOf(weighing);
    scales->hasWeights = usesRatedWeights || !weighing.past.empty();
    scales->factor = weighing.past.empty() ? 1 : factorFor(weighing, *this);
    if (!weighing.anyWord) {
        std::vector<Code> obscure;
        for (const Rating& rating : weighing.ratings) {
            if (isObscure(rating))
                obscure.push_back(rating.word);
        }
        if (!obscure.empty())
            scales->familiar = sortedWithout(contents_->suggestible, obscure);
    }
    scales->weighing = std::move(weighing);
    WordLists lists = *this;
    lists.scales_ = std::move(scales);
    return lists;
}

Rating WordLists::ratingOf(Code word) const {
    const std::vector<Rating>& ratings = weighing().ratings;
    const auto found = std::ranges::lower_bound(ratings, word, {}, &Rating::word);
    return found != ratings.end() && found->word == word ? *found : Rating{word};
}

int WordLists::weightOf(Code word) const {
    const int weight = scales_->factor * (weighing().equalWeights ? 1 : ratingOf(word).weight);
    if (!std::ranges::binary_search(weighing().past, word))
        return weight;
    return std::max(1, (weight + pastDiscount / 2) / pastDiscount);
}

std::optional<Tier> WordLists::tierOf(Code word) const {
    for (const Tier tier : allTiers) {
        if (std::ranges::binary_search(words(tier), word))
            return tier;
    }
    return std::nullopt;
}

} // namespace codebreaker
