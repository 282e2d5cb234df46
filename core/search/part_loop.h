#pragma once

#include "core/search/small_sets.h"
#include "core/search/solver.h"

#include <utility>

namespace codebreaker::search {

/// Adds up the cost of one guess from its parts, for `Solver::addUpParts`. Each `refuted...` raises the
/// parts' lower bounds, and returns true as soon as their sum reaches the budget. They are called in this
/// order.
class Solver::PartLoop {
public:
    PartLoop(Solver& solver, const Node& node, Partition& partition, const Task& task)
        : solver_(solver), node_(node), capacity_(node.capacity()), partition_(partition),
          budget_(task.budget), scanned_(task.scanned) {}

    /// The cost of the guess itself, plus the lower bounds of all its parts.
    Cost sum() const { return sum_; }

    /// By sizes, then by scanned sets, and then by small sets.
    bool refutedWithoutScans() {
        const int count = partition_.branchCount();
        // Space for a `Bound` of each would have to be cleared.
        const Scratch<Cost, 256> lower(count);
        const Scratch<int, 256> mostParts(count);
        sum_ =
            node_.costOfGuess(partition_.canWin() ? node_.context().model.weightOf(partition_.guess()) : 0);
        for (int index = 0; index < count; ++index) {
            sum_ += lower[index] = capacityBoundOf(index);
            mostParts[index] = node_.mostParts;
        }
        for (int index = 0; index < count && scanned_ != nullptr && sum_ < budget_; ++index) {
            if (partition_.sizeOf(index) < node_.context().tuning.leastRowsToMatchScanned)
                continue;
            const auto bound = scanned_->boundOf(node_.child(partition_.guess(), partition_.part(index)));
            if (bound && bound->lower > lower[index]) {
                sum_ += bound->lower - std::exchange(lower[index], bound->lower);
                mostParts[index] = bound->mostParts;
            }
        }
        return sum_ >= budget_ || refutedWhileListing([&](int index) {
                   return Bound{lower[index], false, mostParts[index]};
               });
    }

    /// In place of that.
    bool refutedByPanel(const Panel& panel) {
        Panel::PartBounds bounds;
        sum_ = panel.boundOf(partition_, budget_, bounds);
        return sum_ >= budget_ || refutedWhileListing([&](int index) { return bounds[index]; });
    }

    bool refutedByScans() {
        return node_.context().hasFewReplies() ? refutedByScansOfSmallestFirst()
                                               : refutedByScansOfLikeliestFirst();
    }

    /// A rise of a part's bound takes many times longer if it needs one more guess in a row. So every part
    /// gives what it can at one depth before any goes deeper. `depth` counts this guess too.
    void expandInRounds(int depth) {
        constexpr int deepestBeforeFull = 3;
        // A search with a width picks its guesses anew at each visit, which more rounds would not repay.
        for (int below = 1; below < depth && below <= deepestBeforeFull && solver_.isExact(); ++below) {
            if (refutedAtDepth(below))
                return;
        }
        if (depth == fullDepth)
            refutedAtDepth(fullDepth);
    }

    /// Largest first, where a miss is likeliest. One miss refutes the guess.
    void lookForAMiss() {
        sortBySize(std::greater{});
        for (Subproblem& part : unsolved_) {
            const auto solve = [&] {
                solver_.lookUp(part);
                solver_.expand(part, {missCost});
            };
            if (solver_.context_.stopped() || refutedAfter(part, solve))
                return;
        }
    }

    /// With no budget the parts do not depend on each other, so threads can share them.
    void solveEach(NodeProgress* progress) {
        sortBySize(std::less{});
        for (const Subproblem& part : unsolved_)
            sum_ -= part.lowerBound;
        PartProgress solved(progress, partition_);
        const auto solveAt = [&](std::size_t index) {
            if (solver_.context_.stopped())
                return;
            solver_.lookUp(unsolved_[index]);
            solver_.expand(unsolved_[index], {infiniteCost});
            solved.count(unsolved_[index].node);
        };
        solver_.context_.pool.forEach(unsolved_.size(), solveAt, node_.isWorthSharing());
        for (const Subproblem& part : unsolved_)
            sum_ = std::min(sum_ + part.lowerBound, infiniteCost);
    }

private:
    /// gap * part / whole, rounded up, and without overflow.
    static Cost shareOf(Cost gap, Cost part, Cost whole) {
        return gap / whole * part + (gap % whole * part + whole - 1) / whole;
    }

    /// Lists the unsolved parts, and bounds the small sets among them. `boundOf` gives what the sum holds for
    /// a part. One or two candidates cost just that.
    bool refutedWhileListing(auto boundOf) {
        unsolved_.reserve(partition_.branchCount());
        for (int index = 0; index < partition_.branchCount(); ++index) {
            if (partition_.sizeOf(index) <= 2)
                continue;
            Subproblem part{node_.child(partition_.guess(), partition_.part(index)), 0};
            part.tighten(boundOf(index));
            if (isSmallSet(part.node) &&
                refutedAfter(part, [&] { part.tighten(boundFromCandidates(part.node)); }))
                return true;
            if (!part.isSolved)
                unsolved_.push_back(std::move(part));
        }
        return false;
    }

    bool isShallow(const Subproblem& part) const {
        const Context& context = node_.context();
        return part.node.size() < context.tuning.leastRowsPerReplyToDeepen * context.model.replyCount();
    }

    /// Each round asks every part that can still rise at this depth for a share of the gap to the budget, in
    /// proportion to its weight. So no part is solved while another has an easy rise left.
    bool refutedAtDepth(int depth) {
        const auto canRise = [depth](const Subproblem& part) {
            return !part.isSolved && part.depthExhausted < depth;
        };
        while (!solver_.context_.stopped()) {
            Cost weightLeft = 0;
            for (const Subproblem& part : unsolved_)
                weightLeft += canRise(part) ? part.node.weight() : 0;
            if (weightLeft == 0)
                return false;
            for (Subproblem& part : unsolved_) {
                if (!canRise(part))
                    continue;
                const Cost weight = part.node.weight();
                const Cost gap = budget_ - sum_;
                // A fifth more makes up for the parts that fall short, and so saves rounds.
                const Cost share = std::min(gap, shareOf(gap + gap / 5, weight, weightLeft));
                weightLeft -= weight;
                const Task task{.budget = part.lowerBound + share,
                                .depth = isShallow(part) ? fullDepth : depth};
                if (refutedAfter(part, [&] { solver_.expand(part, task); }))
                    return true;
            }
        }
        return true;
    }

    Cost capacityBoundOf(int index) const {
        if (node_.table->hasWeights())
            return node_.child(partition_.guess(), partition_.part(index)).lowerBound(capacity_);
        const int size = partition_.sizeOf(index); // which saves listing the part
        return capacity_.lowerBound(size, node_.limit.afterGuess().forSetOf(size));
    }

    /// Runs a step that raises one part's bound, and updates the sum. Returns whether the guess is now
    /// refuted.
    template <typename Step>
    bool refutedAfter(Subproblem& part, Step step) {
        sum_ -= part.lowerBound;
        step();
        sum_ += part.lowerBound;
        return sum_ >= budget_;
    }

    void sortBySize(auto order) {
        std::ranges::sort(unsolved_, order, [](const Subproblem& part) {
            return std::pair(part.node.size(), part.node.rows[0]);
        });
    }

    bool refutedByLookUp(Subproblem& part) {
        return refutedAfter(part, [&] { solver_.lookUp(part); });
    }

    /// A stop counts as a refutation, which ends the work on the guess. Its cost is then thrown away.
    bool refutedByScan(Subproblem& part) {
        return solver_.context_.stopped() ||
               (!part.wasScanned && refutedAfter(part, [&] { solver_.scan(part, scanned_); }));
    }

    /// With few replies, a small part's bound rises nearly as much as a large one's, for a shorter scan.
    bool refutedByScansOfSmallestFirst() {
        sortBySize(std::less{});
        return std::ranges::any_of(
            unsolved_, [&](Subproblem& part) { return refutedByLookUp(part) || refutedByScan(part); });
    }

    /// With many replies, the next part to scan is the one that should close the gap with the least effort.
    bool refutedByScansOfLikeliestFirst() {
        if (std::ranges::any_of(unsolved_, [&](Subproblem& part) { return refutedByLookUp(part); }))
            return true;
        std::vector<Subproblem*> unscanned;
        for (Subproblem& part : unsolved_) {
            if (!part.wasScanned)
                unscanned.push_back(&part);
        }
        const double weightPerRow = static_cast<double>(node_.weight()) / node_.size();
        while (!unscanned.empty()) {
            const double gapInRows = static_cast<double>(budget_ - sum_) / weightPerRow;
            const auto next = std::ranges::min_element(unscanned, {}, [&](const Subproblem* part) {
                return scanEffortPerGain(part->node, gapInRows);
            });
            if (refutedByScan(**next))
                return true;
            unscanned.erase(next);
        }
        sortBySize(std::less{});
        return false;
    }

    /// A part's bound hopes for `mostParts` parts, or one for each row. A scan finds fewer, and raises the
    /// bound by about the difference. A rise far beyond the gap to the budget is of no use. The constants
    /// were fitted to Wordle.
    double scanEffortPerGain(const Node& part, double gapInRows) const {
        constexpr double rowsOfOverhead = 40;
        constexpr double shareOfMostParts = 0.6;
        constexpr double leastGain = 0.05;
        constexpr double margin = 2;
        // About one part for each row in a small set, and levelling off in a large one.
        const int size = part.size();
        const double likelyParts = size / (1 + size / (shareOfMostParts * node_.mostParts));
        const double gain = std::max(leastGain, std::min(size, part.mostParts) - likelyParts);
        return (rowsOfOverhead + size) / std::min(gain, margin * gapInRows);
    }

    Solver& solver_;
    const Node& node_;
    Capacity capacity_;
    Partition& partition_;
    Cost budget_;
    ScannedSets* scanned_;
    Cost sum_ = 0;
    std::vector<Subproblem> unsolved_;
};

} // namespace codebreaker::search
