#include "core/search/solver.h"

#include "core/search/conditions.h"
#include "core/search/guess_loop.h"
#include "core/search/part_loop.h"
#include "core/search/small_sets.h"

namespace codebreaker::search {
namespace {

/// A search with a width still tries every guess in sets of up to this size, where that is cheap and gains
/// most. The greedy search, of width 1, gives the player's first strategy and must be quick above all.
constexpr int mostRowsAtFullWidth = 20;
constexpr int mostRowsAtFullWidthIfGreedy = 8;

} // namespace

Solver::Solver(Context& context, TranspositionTable& transpositions, std::optional<std::size_t> width)
    : context_(context), transpositions_(transpositions), width_(width),
      mostRowsAtFullWidth_(width == 1U ? mostRowsAtFullWidthIfGreedy : mostRowsAtFullWidth) {}

// The search is three functions. `solve` bounds a set without trying a guess, `expand` tries the guesses of a
// set, and `addUpParts` adds up the parts of one guess, for which it calls `expand` again. Each goes from
// cheap bounds to dear ones, and stops as soon as its bound is exact or has reached its budget.

Cost Solver::solve(const Node& node, Cost budget, NodeProgress* progress) {
    assert(node.size() > 0 && std::ranges::is_sorted(node.rows));

    // Step 1. Bound the set by its size and weights. One or two candidates are guessed in turn, the heavier
    // first, which meets that bound.
    Subproblem problem{node, node.lowerBound(node.capacity()), node.size() <= 2};

    // Step 2. In a small set, see whether a candidate tells the others apart.
    if (!problem.isSolved && isSmallSet(node))
        problem.tighten(boundFromCandidates(node));

    // Step 3. Look the set up in the transposition table.
    if (!problem.isSolved)
        lookUp(problem);

    expand(problem, {budget, progress});
    return problem.lowerBound;
}

void Solver::expand(Subproblem& problem, const Task& task) {
    const auto isOpen = [&] {
        return !problem.isSolved && problem.lowerBound < task.budget && !context_.stopped();
    };
    if (!isOpen())
        return;

    // Step 4. Move the set to a reply table of its own, if that drops guesses or gathers its rows.
    const auto ownTable = problem.node.ownTable();
    const auto node = [&] { return problem.node.movedTo(ownTable.get()); };

    // Step 5. Bound every guess in one scan. A subproblem may be expanded again with a higher budget, so it
    // keeps these bounds. It cannot if they refer to the own table, which ends with this call.
    const bool canKeepBounds =
        !ownTable || (problem.guessBounds && problem.guessBounds->appliesTo(*ownTable));
    std::unique_ptr<GuessBounds> boundsForThisCall;
    auto& bounds = canKeepBounds ? problem.guessBounds : boundsForThisCall;
    const auto width = widthAt(problem.node);
    if (!width && !bounds) {
        bounds = std::make_unique<GuessBounds>(node());
        problem.tighten(bounds->ofNode());
    }

    if (isOpen()) {
        expandedNodes_.fetch_add(1, std::memory_order_relaxed);
        // The caller's progress goes by the columns of the caller's table.
        GuessLoop guesses(*this, node(), problem.lowerBound,
                          {task.budget, ownTable ? nullptr : task.progress, task.depth});
        if (width) {
            // A search with a width tries the few best-looking guesses in place of steps 6 and 7.
            guesses.tryBestLooking(*width);
        } else {
            // Step 6. Try one promising guess alone, since its cost rules out most others by their bounds.
            guesses.tryMostPromising(*bounds);
            // Step 7. Try the others, on all threads. Nearly all are refuted.
            guesses.tryTheRest(*bounds);
        }
        if (task.depth == fullDepth) {
            // No strategy beats a proven lower bound.
            assert(guesses.best() >= problem.lowerBound || width_ || ignoresTotals_ || context_.stopped());
            problem.lowerBound = guesses.best();
            problem.isSolved = problem.lowerBound < task.budget;
        } else {
            problem.lowerBound = std::max(problem.lowerBound, guesses.best());
        }
    }

    if (problem.lowerBound < task.budget)
        problem.depthExhausted = task.depth;

    // Step 8. Keep what is now known of the set.
    store(problem);
}

Cost Solver::addUpParts(const Node& node, Partition& partition, const Task& task) {
    assert(!node.restrictingGuess);
    PartLoop parts(*this, node, partition, task);

    // Step 9. Bound each part as in steps 1 and 2, and by what other guesses of the node have left.
    if (task.panel != nullptr ? parts.refutedByPanel(*task.panel) : parts.refutedWithoutScans())
        return parts.sum();

    if (ignoresTotals_) {
        parts.lookForAMiss(); // totals do not matter, so no bound on them would refute the guess
    } else if (task.budget == infiniteCost) {
        parts.solveEach(task.progress); // nothing can refute the guess, so every part must be solved
    } else {
        // Step 10. Look each part up as in step 3, and scan it as in step 5.
        if (parts.refutedByScans())
            return parts.sum();
        // Step 11. Expand the parts, each by a share of what is missing to the budget.
        parts.expandInRounds(task.depth);
    }
    return parts.sum();
}

Cost Solver::tryGuess(const Node& node, Column guess, const Task& task) {
    if (context_.stopped())
        return infiniteCost;
    Partition partition(node, guess);
    // A guess that cannot win is a probe, and not every guess is allowed as one.
    assert(partition.canWin() || (node.guesses().isProbe(guess) && !context_.candidatesOnly));
    return partition.isUseless() ? infiniteCost : addUpParts(node, partition, task);
}

Cost Solver::solveAfter(const Node& node, Partition& partition, Cost budget) {
    return addUpParts(node, partition, {budget});
}

Cost Solver::solveGuess(const Node& node, Column guess, Cost budget) {
    return tryGuess(node, guess, {budget});
}

bool Solver::canWinInTime(const Node& node, Partition* forced) {
    Solver lenient(context_, transpositions_, width_);
    lenient.ignoresTotals_ = true;
    const Cost cost =
        forced != nullptr ? lenient.solveAfter(node, *forced, missCost) : lenient.solve(node, missCost);
    return cost < missCost && !context_.stopped();
}

void Solver::lookUp(Subproblem& problem) const {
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
        problem.wasScanned = true; // a set is stored only once it has been scanned or expanded
    }
}

void Solver::scan(Subproblem& problem, ScannedSets* scanned) {
    const Node& node = problem.node;
    // In hard mode the table may still hold guesses that the last reply has made illegal. A larger set is
    // scanned without them, in a table that is not stored, since one scan would not repay that.
    std::unique_ptr<ReplyTable> legal;
    if (node.restrictingGuess && node.size() >= context_.tuning.leastRowsToScanLegalOnly) {
        legal = node.table->legalAfter(node.rows, *node.restrictingTurn(), ReplyTable::Storage::Never);
        problem.guessBounds = std::make_unique<GuessBounds>(node.movedTo(legal.get()));
    } else {
        problem.guessBounds = std::make_unique<GuessBounds>(node);
    }
    problem.tighten(problem.guessBounds->ofNode());
    problem.wasScanned = true;
    if (scanned != nullptr && !context_.stopped())
        scanned->add(legal ? node : node.movedTo(nullptr), *problem.guessBounds);
    store(problem);
    if (legal || node.guesses().size() > context_.tuning.mostGuessesInKeptBounds)
        problem.guessBounds.reset();
}

void Solver::store(const Subproblem& problem) {
    if (!context_.stopped())
        transpositions_.store(problem.key, problem.node.rows.size(),
                              {problem.lowerBound, problem.isSolved, problem.node.mostParts});
}

} // namespace codebreaker::search
