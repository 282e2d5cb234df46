#pragma once

#include "core/search/node_progress.h"
#include "core/search/panel.h"
#include "core/search/scanned_sets.h"
#include "core/search/transposition_table.h"

#include <cassert>

namespace codebreaker::search {

/// Finds the least cost of a set of candidates, by depth-first branch and bound.
///
/// Playing a guess costs one for each candidate, and leaves the parts of its partition to be solved. So
///
///     cost(set) = |set| + the least, over all guesses, of the sum of cost(part) over the losing parts
///
/// With weights, |set| is the weight of the set.
///
/// Every call has a *budget*, like beta in an alpha-beta search: the caller has no use for a cost
/// that is not below it. A guess is *refuted* as soon as the lower bounds of its parts add up to the budget,
/// and nearly all guesses are refuted by cheap bounds alone.
///
/// solver.cpp tells the search in steps. The threads of the context's pool may share one solver.
class Solver {
public:
    /// With a `width`, it tries only that many guesses in sets of more than 20 (8 with a width of 1). The
    /// costs that it finds can then be reached, but need not be the least, and its lower bounds prove
    /// nothing.
    Solver(Context& context, TranspositionTable& transpositions, std::optional<std::size_t> width = {});

    /// The least cost if that is below `budget`. Otherwise a lower bound on it, of `budget` or more.
    Cost solve(const Node& node, Cost budget = infiniteCost, NodeProgress* progress = nullptr);

    /// The same, among the strategies that start with the partition's guess, even if that tells nothing. In
    /// hard mode, the node's table must hold legal guesses only.
    Cost solveAfter(const Node& node, Partition& partition, Cost budget = infiniteCost);

    /// The same for a guess of the node's table. One that tells nothing has an infinite cost.
    Cost solveGuess(const Node& node, Column guess, Cost budget = infiniteCost);

    /// Whether some strategy finds every candidate within the node's limit. It is much faster than `solve`,
    /// since any such strategy will do. False if the search was stopped. `forced` may fix the first guess.
    bool canWinInTime(const Node& node, Partition* forced = nullptr);

    /// Whether it has no width, so that its costs are the least.
    bool isExact() const { return !width_; }

    /// How many guesses it tries in this node. Nothing if it tries them all.
    std::optional<std::size_t> widthAt(const Node& node) const {
        return node.size() > mostRowsAtFullWidth_ ? width_ : std::nullopt;
    }

    Context& context() const { return context_; }

    /// How many nodes had their guesses tried. On one thread this is the signature of the search: a change
    /// that should not alter the search must not alter it.
    std::int64_t expandedNodes() const { return expandedNodes_; }

private:
    /// A search that may go to any depth. Only such a search finds a cost exactly.
    static constexpr int fullDepth = std::numeric_limits<int>::max();

    /// What is asked of one node or guess.
    struct Task {
        Cost budget = infiniteCost;
        NodeProgress* progress = nullptr;
        /// How many guesses in a row may be tried. The parts of the last are only scanned.
        int depth = fullDepth;
        // What a guess shares with the others of its node, if they are many.
        const Panel* panel = nullptr;
        ScannedSets* scanned = nullptr;
    };

    /// A node, and what is known of its cost so far.
    struct Subproblem {
        Node node;
        Cost lowerBound;
        bool isSolved = false;                      ///< The bound is exact, or is all that the caller needs.
        bool wasScanned = false;                    ///< The bound is at least what `scan` would give.
        int depthExhausted = 0;                     ///< A search this deep cannot raise the bound.
        Fingerprint key{};                          ///< Set by `lookUp`.
        std::unique_ptr<GuessBounds> guessBounds{}; ///< Kept from `scan` for `expand`, if it is small.

        void tighten(const Bound& bound) {
            assert(!isSolved);
            lowerBound = bound.isExact ? bound.lower : std::max(lowerBound, bound.lower);
            isSolved = bound.isExact;
            node.mostParts = std::min(node.mostParts, bound.mostParts);
        }
    };

    class GuessLoop;
    class PartLoop;

    // Three ways to raise a lower bound, the cheapest first. `lookUp` must come before the other two.

    /// Looks the node up in the transposition table.
    void lookUp(Subproblem& problem) const;
    /// Takes the least of the `GuessBounds`, and adds the set to `scanned` if there is one.
    void scan(Subproblem& problem, ScannedSets* scanned);
    /// Tries guesses, until the bound is exact, has reached the budget, or is all that the depth can show.
    void expand(Subproblem& problem, const Task& task);

    // The public `solveAfter` and `solveGuess`. At less than full depth they give only lower bounds.
    Cost addUpParts(const Node& node, Partition& partition, const Task& task);
    Cost tryGuess(const Node& node, Column guess, const Task& task);

    void store(const Subproblem& problem);

    Context& context_;
    TranspositionTable& transpositions_;
    std::optional<std::size_t> width_;
    int mostRowsAtFullWidth_;
    bool ignoresTotals_ = false; ///< Set for `canWinInTime`: any cost without a miss counts as the least.
    std::atomic<std::int64_t> expandedNodes_ = 0;
};

} // namespace codebreaker::search
