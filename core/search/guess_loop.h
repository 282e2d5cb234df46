#pragma once

#include "core/search/guess_order.h"
#include "core/search/solver.h"

#include <cmath>

namespace codebreaker::search {

/// Tries the guesses of one node, for `Solver::expand`. Each gets the best cost so far as its budget.
class Solver::GuessLoop {
public:
    GuessLoop(Solver& solver, const Node& node, Cost lowerBound, const Task& task)
        : solver_(solver), node_(node), tuning_(node.context().tuning),
          goodEnough_(solver.ignoresTotals_ ? std::max(lowerBound, missCost - 1) : lowerBound),
          budget_(task.budget), progress_(task.progress), depth_(task.depth), best_(task.budget) {}

    /// The least cost so far. It is the node's budget for as long as every guess has been refuted.
    Cost best() const { return best_; }

    void tryBestLooking(std::size_t width) {
        for (const Column guess : bestLookingGuesses(node_, width))
            tryGuess(node_, guess);
    }

    /// Bounds are too coarse to order the guesses of a large set, so there the evenest goes first.
    void tryMostPromising(GuessBounds& bounds) {
        const bool isTight = budget_ - bounds.ofNode().lower <= node_.weight() / 4;
        if (isTight ? node_.size() >= tuning_.leastRowsToOrderRefutations : isLarge())
            unevenness_.emplace(scanUnevenness(node_));
        first_ = unevenness_ ? evenestGuess(node_, *unevenness_) : bounds.mostPromising();
        tryGuess(node_, first_, progress_);
    }

    /// Tries each guess whose bound is still below the best cost. Millions of them are listed a batch at a
    /// time.
    void tryTheRest(GuessBounds& bounds) {
        for (std::size_t start = 0; start < node_.guesses().size() && !isSettled(best_) && !isStopped();
             start += tuning_.guessesPerBatch) {
            auto batch = bounds.guessesBelow(best_, {start, start + tuning_.guessesPerBatch});
            std::erase_if(batch, [&](const BoundedGuess& bounded) { return bounded.guess == first_; });
            if (batch.size() >= tuning_.manyGuesses)
                keepLeaders(node_, batch);
            tryBatch(std::move(batch));
        }
    }

private:
    bool isLarge() const { return node_.size() >= tuning_.leastRowsToOrderByEvenness; }
    bool isStopped() const { return solver_.context_.stopped(); }

    /// Whether a guess has beaten the budget, and no other can do better than it. That is so once it meets
    /// the node's lower bound, or where totals are ignored, once it has no miss.
    bool isSettled(Cost best) const { return best <= goodEnough_ && best < budget_; }

    void tryGuess(const Node& node, Column guess, NodeProgress* progress = nullptr,
                  const Panel* panel = nullptr) {
        Cost best = best_;
        if (isSettled(best))
            return;
        const Cost cost = solver_.tryGuess(node, guess, {best, progress, depth_, panel});
        // An atomic minimum, since another thread may have found a better guess meanwhile.
        while (cost < best && !best_.compare_exchange_weak(best, cost)) {
        }
    }

    /// With many guesses to refute, it first pays to drop those that are dominated, here and from every scan
    /// below. A search with a width keeps them, so that its choices depend on the set alone.
    void tryBatch(std::vector<BoundedGuess> batch) {
        const bool isLong =
            batch.size() * node_.rows.size() >= tuning_.leastRepliesToDropDominated && !solver_.width_;
        const auto thinned = isLong ? node_.table->withoutDominated(node_.rows) : nullptr;
        if (!thinned) {
            if (Panel::suits(node_, batch.size()))
                return tryWithPanel(std::move(batch));
            putInOrder(batch);
            return tryEach(node_, batch, nullptr);
        }
        const std::vector<Column> thinnedColumns = thinned->guesses().columnsFrom(node_.guesses());
        std::erase_if(batch,
                      [&](const BoundedGuess& bounded) { return thinnedColumns[bounded.guess] == noColumn; });
        putInOrder(batch);
        for (BoundedGuess& bounded : batch)
            bounded.guess = thinnedColumns[bounded.guess];
        tryEach(node_.movedTo(thinned.get()), batch, nullptr);
    }

    /// A few guesses go first, since a lower cost sifts out more of the others.
    void tryWithPanel(std::vector<BoundedGuess> batch) {
        const Panel panel(node_, batch.size());
        std::vector<BoundedGuess> first(std::min(batch.size(), tuning_.guessesBeforeSifting));
        std::ranges::partial_sort_copy(batch, first);
        tryEach(node_, first, &panel);
        if (isSettled(best_))
            return;
        std::erase_if(batch, [&](const BoundedGuess& bounded) { return bounded <= first.back(); });
        panel.sift(batch, best_);
        panel.siftByKin(batch, best_);
        putInOrder(batch);
        tryEach(node_, batch, &panel);
    }

    void putInOrder(std::vector<BoundedGuess>& batch) const {
        if (unevenness_)
            std::ranges::stable_sort(
                batch, {}, [&](const BoundedGuess& bounded) { return (*unevenness_)[bounded.guess]; });
        else
            std::ranges::sort(batch);
    }

    void tryEach(const Node& node, std::span<const BoundedGuess> batch, const Panel* panel) {
        const auto tryAt = [&](std::size_t index) {
            if (batch[index].lowerBound < best_)
                tryGuess(node, batch[index].guess, nullptr, panel);
            // The square root reflects that the earlier guesses take longer to refute.
            if (progress_ != nullptr && !isStopped())
                progress_->otherGuesses =
                    std::sqrt(static_cast<double>(index) / static_cast<double>(batch.size()));
        };
        const bool worthSharing =
            node_.isWorthSharing() && (isLarge() || batch.size() >= tuning_.manyGuesses);
        solver_.context_.pool.forEach(batch.size(), tryAt, worthSharing);
    }

    Solver& solver_;
    Node node_;
    const Tuning& tuning_;
    Cost goodEnough_; ///< No more guesses need be tried once the best cost is down to this.
    Cost budget_;
    NodeProgress* progress_;
    int depth_;
    std::atomic<Cost> best_;
    std::optional<ExcessScan> unevenness_; ///< Only for a large set.
    Column first_ = noColumn;
};

} // namespace codebreaker::search
