#pragma once

#include "core/search/excess_scan.h"

namespace codebreaker::search {

struct BoundedGuess {
    Cost lowerBound; ///< On the cost of any strategy that starts with the guess.
    Column guess;

    friend auto operator<=>(const BoundedGuess&, const BoundedGuess&) = default;
};

/// A lower bound for every guess of a node, all from one scan: the cost of the guess itself, plus the
/// `Capacity` bound of each of its parts. The node's table must outlive it.
///
/// Take a part of 12 candidates, and the caps 1 and 9. All 12 need a second guess. That finds at most 1, so
/// 11 need a third. Two guesses find at most 9, so 3 need a fourth. The 11 + 3 is the part's *excess* over
/// the caps. So a guess costs at least two guesses for each candidate, less one if it can win, plus the
/// excesses of its parts.
class GuessBounds {
public:
    explicit GuessBounds(const Node& node);

    /// The least of the bounds, which is one for the node.
    const Bound& ofNode() const { return ofNode_; }

    /// No guess has a higher one: see `ScannedSets`.
    Cost mostYield() const { return mostYield_; }

    /// Whether its columns are those of this table too.
    bool appliesTo(const ReplyTable& table) const { return &table.guesses() == &node_.guesses(); }

    /// A guess with a low bound, and a candidate if one has the lowest.
    Column mostPromising();

    /// The allowed guesses whose bounds are below `budget`, in dictionary order.
    std::vector<BoundedGuess> guessesBelow(Cost budget, ColumnRange range = {});

private:
    /// `won` is the weight of the guess as a candidate, or 0 if it is none.
    Cost lowerBoundOf(Column guess, Cost won) const;
    std::vector<Column> nonCandidatesThatMayBeBelow(Cost budget, ColumnRange range);

    Node node_;
    Cost weight_;
    ExcessScan laterGuesses_;          ///< Third and later guesses, summed over the candidates.
    std::optional<ExcessScan> misses_; ///< Nothing if the sizes of the parts cannot force a miss.
    BoundedGuess bestCandidate_{infiniteCost, 0};
    Bound ofNode_;
    Cost mostYield_;
};

/// Keeps only the guesses that lead their classes.
void keepLeaders(const Node& node, std::vector<BoundedGuess>& guesses);

} // namespace codebreaker::search
