#include "core/search/guess_bounds.h"

namespace codebreaker::search {
namespace {

bool hasSmallParts(const Node& node) {
    return 4 * node.size() <= 15 * node.mostParts;
}

/// The first cap alone is much faster to scan. The others add nothing for a good guess unless its parts are
/// large, so they are left out while the best partition could have parts of 3.75 rows or fewer on average.
ExcessScan scanLaterGuesses(const Node& node) {
    const Capacity capacity = node.capacity();
    return ExcessScan::ofBest(node, hasSmallParts(node) ? capacity.caps().first(1) : capacity.caps());
}

std::optional<ExcessScan> scanMisses(const Node& node) {
    const TurnLimit later = node.limit.afterGuess();
    const auto cap = later.exists() ? node.capacity().capOn(later.turns()) : std::nullopt;
    return cap ? std::optional(ExcessScan::ofBest(node, {&*cap, 1})) : std::nullopt;
}

} // namespace

GuessBounds::GuessBounds(const Node& node)
    : node_(node), weight_(node.weight()), laterGuesses_(scanLaterGuesses(node)), misses_(scanMisses(node)) {
    for (const Row row : node.rows) {
        const Column guess = node.table->columnOf(row);
        bestCandidate_ =
            std::min(bestCandidate_, BoundedGuess{lowerBoundOf(guess, node.table->weightOf(row)), guess});
    }
    ofNode_.lower = bestCandidate_.lowerBound;
    if (node.allowsNonCandidates()) {
        const Cost misses = misses_ ? misses_->least() : 0;
        ofNode_.lower = std::min(ofNode_.lower, misses * missCost + 2 * weight_ + laterGuesses_.least());
    }
    // A bound of at most two guesses for each candidate comes from parts of one, and at most one part of two.
    // Such parts meet their bounds, so it is exact if the guess that has it is legal.
    const bool areAllLegal = !node.restrictingGuess && node.guesses().areAllProbes();
    const bool isLegal = areAllLegal || bestCandidate_.lowerBound == ofNode_.lower;
    // With weights, a heavy candidate can have so low a bound whatever its parts.
    ofNode_.isExact = isLegal && ofNode_.lower <= 2 * weight_ && !node.table->hasWeights();
    ofNode_.mostParts = laterGuesses_.mostParts();
    // What the first cap leaves is the yield. With further caps, the parts bound it.
    const auto heaviest = node.rows.first(std::min(node.size(), ofNode_.mostParts));
    mostYield_ = hasSmallParts(node) ? weight_ - laterGuesses_.least() : node.table->weightOf(heaviest);
}

/// Every candidate takes this guess, and every one but the guess itself takes a second.
Cost GuessBounds::lowerBoundOf(Column guess, Cost won) const {
    const Cost unfound = weight_ - won;
    Cost misses = misses_ ? (*misses_)[guess] : 0;
    if (node_.limit.isLastTurn())
        misses = unfound;
    return misses * missCost + weight_ + unfound + laterGuesses_[guess];
}

Column GuessBounds::mostPromising() {
    if (bestCandidate_.lowerBound == ofNode_.lower)
        return bestCandidate_.guess;
    ExcessScan& firstConcern = misses_ ? *misses_ : laterGuesses_;
    firstConcern.sharpen(firstConcern.least());
    std::vector<Column> guesses;
    firstConcern.select(firstConcern.least(), firstConcern.least(), guesses);
    if (guesses.empty())
        return bestCandidate_.guess;
    return *std::ranges::min_element(guesses, {}, [&](Column guess) { return laterGuesses_[guess]; });
}

/// A quick vector filter on one of the two scans. It may let through too much, and candidates too.
std::vector<Column> GuessBounds::nonCandidatesThatMayBeBelow(Cost budget, ColumnRange range) {
    std::vector<Column> guesses;
    if (!node_.allowsNonCandidates())
        return guesses;
    const auto selectFrom = [&](ExcessScan& scan, Cost most) {
        scan.sharpen(most);
        scan.select(0, most, guesses, range);
    };
    if (missesOf(budget) == (misses_ ? misses_->least() : 0)) {
        // No guess has fewer misses than the budget, so only a lower total can beat it.
        selectFrom(laterGuesses_, totalOf(budget) - 1 - 2 * weight_);
    } else if (misses_) {
        // Fewer misses beat the budget, whatever the total.
        selectFrom(*misses_, missesOf(budget));
    } else {
        // The budget has misses, and no guess is known to have any.
        selectFrom(laterGuesses_, laterGuesses_.ceiling());
    }
    return guesses;
}

std::vector<BoundedGuess> GuessBounds::guessesBelow(Cost budget, ColumnRange range) {
    const std::vector<Column> others = nonCandidatesThatMayBeBelow(budget, range);
    std::vector<BoundedGuess> guesses;
    guesses.reserve(others.size() + 8);
    const auto consider = [&](Column guess, Cost won) {
        if (const Cost bound = lowerBoundOf(guess, won); bound < budget)
            guesses.push_back({bound, guess});
    };
    // Merges the two ascending lists.
    auto other = others.begin();
    for (const Row row : node_.rows) {
        const Column candidate = node_.table->columnOf(row);
        for (; other != others.end() && *other <= candidate; ++other) {
            if (*other != candidate)
                consider(*other, 0);
        }
        if (candidate >= range.start && candidate < range.end)
            consider(candidate, node_.table->weightOf(row));
    }
    for (; other != others.end(); ++other)
        consider(*other, 0);
    return guesses;
}

void keepLeaders(const Node& node, std::vector<BoundedGuess>& guesses) {
    const auto classes = node.guessClasses();
    if (classes->symmetries() == 1)
        return;
    std::vector<Column> columns(guesses.size());
    std::ranges::transform(guesses, columns.begin(), &BoundedGuess::guess);
    auto kept = guesses.begin();
    auto next = guesses.begin();
    for (const Column leader : node.leadersAmong(columns, *classes)) {
        next = std::ranges::find(next, guesses.end(), leader, &BoundedGuess::guess);
        *kept++ = *next;
    }
    guesses.erase(kept, guesses.end());
}

} // namespace codebreaker::search
