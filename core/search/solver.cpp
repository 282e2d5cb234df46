#include "core/search/solver.h"

#include "core/search/conditions.h"
#include "core/search/guess_order.h"
#include "core/search/small_sets.h"

#include <cmath>

namespace codebreaker::search {
namespace {

/// A search with a width still tries every guess in sets of up to this size, where that is cheap and gains
/// most. The greedy search, of width 1, gives the player's first strategy and must be quick above all.
constexpr int mostRowsAtFullWidth = 20;
constexpr int mostRowsAtFullWidthIfGreedy = 8;

} // namespace

/// Tries the guesses of one node. Each gets the best cost so far as its budget. It returns the best cost,
/// which is the node's own budget if every guess was refuted.
class Solver::GuessLoop {
public:
    GuessLoop(Solver& solver, const Node& node, Cost lowerBound, Cost budget, NodeProgress* progress)
        : solver_(solver), node_(node), tuning_(node.context().tuning),
          goodEnough_(solver.ignoresTotals_ ? std::max(lowerBound, missCost - 1) : lowerBound),
          budget_(budget), progress_(progress), best_(budget) {}

    Cost tryBestLooking(std::size_t width) {
        for (const Column guess : bestLookingGuesses(node_, width))
            tryGuess(node_, guess);
        return best_;
    }

    /// One guess goes first and alone, so that its cost rules out most others before they are even listed.
    Cost tryAll(GuessBounds& bounds) {
        std::optional<ExcessScan> unevenness;
        if (isLarge())
            unevenness.emplace(scanUnevenness(node_));
        const Column first = unevenness ? evenestGuess(node_, *unevenness) : bounds.mostPromising();
        tryGuess(node_, first, progress_);

        for (std::size_t start = 0; start < node_.guesses().size() && !isSettled(best_) && !isStopped();
             start += tuning_.guessesPerBatch) {
            auto batch = bounds.guessesBelow(best_, {start, start + tuning_.guessesPerBatch});
            std::erase_if(batch, [&](const BoundedGuess& bounded) { return bounded.guess == first; });
            if (batch.size() >= tuning_.manyGuesses)
                keepLeaders(node_, batch);
            tryBatch(std::move(batch), unevenness);
        }
        return best_;
    }

private:
    bool isLarge() const { return node_.size() >= tuning_.leastRowsToOrderByEvenness; }
    bool isStopped() const { return solver_.context_.stopped(); }
    bool isSettled(Cost best) const { return best <= goodEnough_ && best < budget_; }

    void tryGuess(const Node& node, Column guess, NodeProgress* progress = nullptr) {
        Cost best = best_;
        if (isSettled(best))
            return;
        const Cost cost = solver_.solveGuess(node, guess, best, progress);
        // An atomic minimum, since another thread may have found a better guess meanwhile.
        while (cost < best && !best_.compare_exchange_weak(best, cost)) {
        }
    }

    /// With many guesses to refute, it first pays to drop those that are dominated, here and from every scan
    /// below. A search with a width keeps them, so that its choices depend on the set alone.
    void tryBatch(std::vector<BoundedGuess> batch, const std::optional<ExcessScan>& unevenness) {
        const bool isLong =
            batch.size() * node_.rows.size() >= tuning_.leastRepliesToDropDominated && !solver_.width_;
        const auto thinned = isLong ? node_.table->withoutDominated(node_.rows) : nullptr;
        const auto columns =
            thinned ? thinned->guesses().columnsFrom(node_.guesses()) : std::vector<Column>();
        if (thinned)
            std::erase_if(batch,
                          [&](const BoundedGuess& bounded) { return columns[bounded.guess] == noColumn; });
        if (unevenness)
            std::ranges::stable_sort(
                batch, {}, [&](const BoundedGuess& bounded) { return (*unevenness)[bounded.guess]; });
        else
            std::ranges::sort(batch);
        for (BoundedGuess& bounded : thinned ? std::span(batch) : std::span<BoundedGuess>())
            bounded.guess = columns[bounded.guess];
        tryEach(node_.movedTo(thinned.get()), batch);
    }

    void tryEach(const Node& node, const std::vector<BoundedGuess>& batch) {
        const auto tryAt = [&](std::size_t index) {
            if (batch[index].lowerBound < best_)
                tryGuess(node, batch[index].guess);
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
    std::atomic<Cost> best_;
};

Solver::Solver(Context& context, TranspositionTable& transpositions, std::optional<std::size_t> width)
    : context_(context), transpositions_(transpositions), width_(width),
      mostRowsAtFullWidth_(width == 1U ? mostRowsAtFullWidthIfGreedy : mostRowsAtFullWidth) {}

Cost Solver::solve(const Node& node, Cost budget, NodeProgress* progress) {
    // One or two candidates are simply guessed in turn, which meets the capacity bound.
    Subproblem problem{node, node.capacity().lowerBound(node.size(), node.limit), node.size() <= 2};
    if (!problem.isSolved && isSmallSet(node))
        problem.tighten(boundFromCandidates(node));
    if (!problem.isSolved)
        probe(problem);
    expand(problem, budget, progress);
    return problem.lowerBound;
}

bool Solver::canWinInTime(const Node& node) {
    Solver lenient(context_, transpositions_, width_);
    lenient.ignoresTotals_ = true;
    return lenient.solve(node, missCost) < missCost && !context_.stopped();
}

void Solver::probe(Subproblem& problem) const {
    const Node& node = problem.node;
    if (ignoresTotals_ && !node.limit.exists()) {
        problem.isSolved = true; // nothing can be missed, and nothing else matters
        return;
    }
    const Conditions conditions{node.limit, widthAt(node), ignoresTotals_, context_.candidatesOnly};
    problem.key = conditions.keyFor(context_.model.keyOf(node.secrets()));
    if (context_.restrictsGuesses())
        problem.key += node.guesses().restrictionKey(node.restrictingTurn());
    if (const auto known = transpositions_.find(problem.key)) {
        problem.tighten(*known);
        problem.wasScanned = true;
    }
}

void Solver::scan(Subproblem& problem) {
    const bool narrows =
        problem.node.restrictingGuess && problem.node.size() >= context_.tuning.leastRowsToScanLegalOnly;
    // One scan would not repay storing the table.
    const auto legal =
        narrows ? problem.node.table->legalAfter(problem.node.rows, *problem.node.restrictingTurn(),
                                                 ReplyTable::Storage::Never)
                : nullptr;
    problem.guessBounds =
        std::make_unique<GuessBounds>(narrows ? problem.node.movedTo(legal.get()) : problem.node);
    problem.tighten(problem.guessBounds->ofNode());
    problem.wasScanned = true;
    store(problem);
    if (legal || problem.node.guesses().size() > context_.tuning.mostGuessesInKeptBounds)
        problem.guessBounds.reset();
}

void Solver::expand(Subproblem& problem, Cost budget, NodeProgress* progress) {
    if (problem.isSolved || problem.lowerBound >= budget || context_.stopped())
        return;
    const auto ownTable = problem.node.ownTable();
    const auto node = [&] { return problem.node.movedTo(ownTable.get()); };
    const auto width = widthAt(problem.node);

    // Bounds that refer to the node's own table must go with it, so the subproblem cannot keep those.
    std::unique_ptr<GuessBounds> ownBounds;
    const bool needsOwnBounds =
        ownTable && !(problem.guessBounds && problem.guessBounds->appliesTo(*ownTable));
    auto& bounds = needsOwnBounds ? ownBounds : problem.guessBounds;
    if (!width && !bounds) {
        bounds = std::make_unique<GuessBounds>(node());
        problem.tighten(bounds->ofNode());
    }
    if (!problem.isSolved && problem.lowerBound < budget && !context_.stopped()) {
        expandedNodes_.fetch_add(1, std::memory_order_relaxed);
        GuessLoop loop(*this, node(), problem.lowerBound, budget, progress);
        problem.lowerBound = width ? loop.tryBestLooking(*width) : loop.tryAll(*bounds);
        problem.isSolved = problem.lowerBound < budget;
    }
    store(problem);
}

void Solver::store(const Subproblem& problem) {
    if (!context_.stopped())
        transpositions_.store(problem.key, problem.node.rows.size(),
                              {problem.lowerBound, problem.isSolved, problem.node.mostParts});
}

} // namespace codebreaker::search
