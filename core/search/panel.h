#pragma once

#include "core/search/finest_guesses.h"
#include "core/search/guess_bounds.h"
#include "core/search/partition.h"

namespace codebreaker::search {

/// Small tables of the likeliest second guesses of one node: its candidates, and its `FinestGuesses`. They
/// refute most first guesses in a fraction of the time that it takes to scan their parts. Threads may share
/// it.
class Panel {
public:
    /// Whether the node can have one, and so many guesses to try would repay it.
    static bool suits(const Node& node, std::size_t guessesToTry);

    /// The node must outlive it.
    Panel(const Node& node, std::size_t guessesToTry);

    using PartBounds = std::array<Bound, kernels::mostRepliesInPlanes>;

    /// A lower bound on the cost of a guess of the node. It is raised no further once it is at the budget.
    /// Each part's bound is written too, and is never marked as exact.
    Cost boundOf(const Partition& partition, Cost budget, PartBounds& bounds) const;

    /// Raises the bounds of the guesses, on all threads, and drops those that reach the budget.
    void sift(std::vector<BoundedGuess>& guesses, Cost budget) const;

    /// The same with lower ceilings, for guesses that have many of their kin among them: see `Model::kinOf`.
    void siftByKin(std::vector<BoundedGuess>& guesses, Cost budget) const;

private:
    class Parts;

    /// The node's rows in groups, such that each part of some guesses lies within one group.
    struct Groups {
        std::array<std::uint8_t, kernels::mostRepliesInPlanes> ofReply{};
        std::vector<Row> placeInGroup;
        std::vector<FinestGuesses> finest; ///< Of each group.
    };

    bool hasLargeParts() const { return node_.size() >= tuning_.leastRowsPerPartForFinest * node_.mostParts; }
    Groups groupsOf(std::optional<Column> oneOfTheKin, std::size_t blocks) const;
    Cost boundOf(const Partition& partition, Cost budget, const Groups& groups, PartBounds& bounds) const;
    void raiseBounds(std::span<BoundedGuess> guesses, Cost budget, const Groups& groups) const;

    const Node& node_;
    const Tuning& tuning_;
    std::vector<Cost> bySize_;         ///< The `Capacity` bound of a part.
    Aligned<std::uint8_t> candidates_; ///< As `kernels::Replies`, with a row and a guess for each place.
    Groups whole_;                     ///< All the rows as one group, or no group if that would not pay.
};

} // namespace codebreaker::search
