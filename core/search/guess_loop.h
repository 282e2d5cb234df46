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
          budget_(task.budget), progress_(task.progress), depth_(task.depth), best_(task.budget) {
        if (progress_ != nullptr && hasManyReplies() && node.context().hasParallelNodes) {
            progress_->boundsOfTried.resize(node.guesses().size());
            tried_ = progress_->boundsOfTried;
        }
    }

    /// The least cost so far. It is the node's budget for as long as every guess has been refuted.
    Cost best() const { return best_; }

    void tryBestLooking(std::size_t width) {
        for (const Column guess : bestLookingGuesses(node_, width))
            tryGuess(guess, {});
    }

    /// Bounds are too coarse to order the guesses of a large set, so there the evenest goes first.
    void tryMostPromising(GuessBounds& bounds) {
        const bool isTight = budget_ - bounds.ofNode().lower <= node_.weight() / 4;
        if (isTight ? node_.size() >= tuning_.leastRowsToOrderRefutations : isLarge())
            unevenness_.emplace(scanUnevennessOfPromising(bounds));
        first_ = unevenness_ ? evenestGuess(node_, *unevenness_) : bounds.mostPromising();
        tryGuess(first_, {.progress = progress_});
    }

    /// Tries each guess whose bound is still below the best cost. Millions of them are listed a batch at a
    /// time.
    void tryTheRest(GuessBounds& bounds) {
        for (std::size_t start = 0; start < node_.guesses().size() && !isSettled(best_) && !isStopped();
             start += tuning_.guessesPerBatch) {
            auto batch = bounds.guessesBelow(best_, {start, start + tuning_.guessesPerBatch});
            std::erase_if(batch, [&](const BoundedGuess& bounded) {
                return bounded.guess == first_ || (!tried_.empty() && tried_[bounded.guess] >= best_);
            });
            if (batch.size() >= tuning_.manyGuesses)
                keepLeaders(node_, batch);
            tryBatch(std::move(batch));
        }
    }

private:
    /// The node without its dominated guesses.
    struct Thinned {
        Node node;
        std::vector<Column> columns; ///< For each of the whole node's, or `noColumn`.
    };

    bool isLarge() const { return node_.size() >= tuning_.leastRowsToOrderByEvenness; }
    bool hasManyReplies() const { return !node_.context().hasFewReplies(); }
    bool isStopped() const { return solver_.context_.stopped(); }

    /// Whether a guess has beaten the budget, and no other can do better than it. That is so once it meets
    /// the node's lower bound, or where totals are ignored, once it has no miss.
    bool isSettled(Cost best) const { return best <= goodEnough_ && best < budget_; }

    /// With many replies, a guess with a high bound is seldom among the evenest.
    ExcessScan scanUnevennessOfPromising(GuessBounds& bounds) const {
        const bool picks = hasManyReplies() && node_.guesses().size() <= tuning_.guessesPerBatch;
        auto guesses = picks ? bounds.guessesBelow(budget_) : std::vector<BoundedGuess>();
        if (guesses.size() <= 2 * tuning_.guessesToOrderByEvenness)
            return scanUnevenness(node_);
        std::vector<Column> promising(tuning_.guessesToOrderByEvenness);
        std::ranges::nth_element(guesses, guesses.begin() + std::ssize(promising));
        std::ranges::transform(std::span(guesses).first(promising.size()), promising.begin(),
                               &BoundedGuess::guess);
        std::ranges::sort(promising);
        return scanUnevenness(node_, promising);
    }

    /// `thinned` may be the node in a table of fewer guesses, which holds this one.
    void tryGuess(Column guess, Task task, const Thinned* thinned = nullptr) {
        Cost best = best_;
        if (isSettled(best))
            return;
        // Where the bounds are kept, one more tells which guesses tie with the best.
        task.budget = best + (!tried_.empty() && best < budget_ ? 1 : 0);
        task.depth = depth_;
        const Cost cost = thinned != nullptr ? solver_.tryGuess(thinned->node, thinned->columns[guess], task)
                                             : solver_.tryGuess(node_, guess, task);
        if (!tried_.empty() && !isStopped())
            tried_[guess] = cost;
        // An atomic minimum, since another thread may have found a better guess meanwhile.
        while (cost < best && !best_.compare_exchange_weak(best, cost)) {
        }
    }

    /// With many guesses to refute, it first pays to drop those that are dominated, here and from every scan
    /// below. A search with a width keeps them, so that its choices depend on the set alone.
    void tryBatch(std::vector<BoundedGuess> batch) {
        const bool isLong =
            batch.size() * node_.rows.size() >= tuning_.leastRepliesToDropDominated && solver_.isExact();
        const auto table = isLong ? node_.table->withoutDominated(node_.rows) : nullptr;
        if (!table) {
            if (Panel::suits(node_, batch.size()))
                return tryWithPanel(std::move(batch));
            putInOrder(batch);
            return tryEach(batch, nullptr);
        }
        const Thinned thinned{node_.movedTo(table.get()), table->guesses().columnsFrom(node_.guesses())};
        std::erase_if(
            batch, [&](const BoundedGuess& bounded) { return thinned.columns[bounded.guess] == noColumn; });
        putInOrder(batch);
        tryEach(batch, nullptr, &thinned);
    }

    /// A few guesses go first, since a lower cost sifts out more of the others.
    void tryWithPanel(std::vector<BoundedGuess> batch) {
        const Panel panel(node_, batch.size());
        std::vector<BoundedGuess> first(std::min(batch.size(), tuning_.guessesBeforeSifting));
        std::ranges::partial_sort_copy(batch, first);
        tryEach(first, &panel);
        if (isSettled(best_))
            return;
        std::erase_if(batch, [&](const BoundedGuess& bounded) { return bounded <= first.back(); });
        panel.sift(batch, best_);
        panel.siftByKin(batch, best_);
        putInOrder(batch);
        tryEach(batch, &panel);
    }

    void putInOrder(std::vector<BoundedGuess>& batch) const {
        if (unevenness_)
            std::ranges::stable_sort(
                batch, {}, [&](const BoundedGuess& bounded) { return (*unevenness_)[bounded.guess]; });
        else
            std::ranges::sort(batch);
        // The order matters less and less, and neighbours in the dictionary share their cache lines.
        constexpr std::size_t firstRun = 64;
        constexpr std::size_t growth = 8;
        for (std::size_t start = firstRun; start < batch.size() && hasManyReplies(); start *= growth)
            std::ranges::sort(std::span(batch).first(std::min(batch.size(), growth * start)).subspan(start),
                              {}, &BoundedGuess::guess);
    }

    void tryEach(std::span<const BoundedGuess> batch, const Panel* panel, const Thinned* thinned = nullptr) {
        const Node& node = thinned != nullptr ? thinned->node : node_;
        const bool keepsScans = batch.size() >= tuning_.leastGuessesToKeepScanned && hasManyReplies() &&
                                node.size() <= tuning_.mostRowsToKeepScanned;
        std::optional<ScannedSets::Log> log;
        if (keepsScans)
            log.emplace();
        std::atomic<std::size_t> next = 0;
        const auto work = [&](std::size_t /*thread*/) {
            auto scanned = log ? std::optional(ScannedSets(node, *log)) : std::nullopt;
            for (std::size_t index = next++; index < batch.size(); index = next++) {
                if (batch[index].lowerBound < best_)
                    tryGuess(batch[index].guess, {.panel = panel, .scanned = scanned ? &*scanned : nullptr},
                             thinned);
                // The square root reflects that the earlier guesses take longer to refute.
                if (progress_ != nullptr && !isStopped())
                    progress_->otherGuesses =
                        std::sqrt(static_cast<double>(index) / static_cast<double>(batch.size()));
            }
        };
        const bool worthSharing =
            node_.isWorthSharing() && (isLarge() || batch.size() >= tuning_.manyGuesses);
        ThreadPool& pool = solver_.context_.pool;
        pool.forEach(worthSharing ? std::min<std::size_t>(pool.size(), batch.size()) : 1, work);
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
    std::span<Cost> tried_; ///< See `NodeProgress::boundsOfTried`.
};

} // namespace codebreaker::search
