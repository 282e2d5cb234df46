#include "core/search/guess_tree.h"

#include "core/search/guess_order.h"
#include "core/search/partition.h"

namespace codebreaker::search {
namespace {

/// In a smaller set some candidate is usually optimal, and trying them in turn is faster than a scan.
constexpr int leastRowsToOrderCandidates = 16;

/// The best of the guesses that a solver of this width tries.
Column chooseAmongBestLooking(Solver& solver, const Node& node, std::size_t width) {
    const std::vector<Column> guesses = bestLookingGuesses(node, width);
    if (guesses.size() < 2)
        return guesses.empty() ? node.table->columnOf(node.rows[0]) : guesses[0];
    Column best = guesses[0];
    Cost least = infiniteCost;
    for (const Column guess : guesses) {
        if (const Cost cost = solver.solveGuess(node, guess, least); cost < least) {
            least = cost;
            best = guess;
        }
    }
    return best;
}

/// The order among equally good guesses. The least is the one to give.
struct Preference {
    Cost unlikeliness; ///< Minus its weight for a candidate, and 0 for any other guess.
    int obscurity;
    Cost unevenness;
    Column guess;

    friend auto operator<=>(const Preference&, const Preference&) = default;
};

/// Thousands of guesses may tie, and the first is usually optimal, so they are not all put in order.
std::optional<Column> findPreferred(const Node& node, std::span<const Column> guesses, bool areCandidates,
                                    const auto& isOptimal) {
    if (guesses.empty())
        return std::nullopt;
    const ExcessScan unevenness = scanUnevenness(node, guesses);
    const Model& model = node.context().model;
    std::vector<Preference> queue;
    queue.reserve(guesses.size());
    for (const Column guess : guesses) {
        const CodeId code = node.guesses()[guess];
        queue.push_back(
            {areCandidates ? -model.weightOf(code) : 0, model.obscurityOf(code), unevenness[guess], guess});
    }
    std::ranges::make_heap(queue, std::greater{});
    for (; !queue.empty() && !node.context().stopped(); queue.pop_back()) {
        std::ranges::pop_heap(queue, std::greater{});
        if (isOptimal(queue.back().guess))
            return queue.back().guess;
    }
    return std::nullopt;
}

/// The optimal guess that is preferred. In a small set, candidates are taken in dictionary order, which
/// agrees with all of `Preference` but the unevenness.
Column chooseOptimal(Solver& solver, Node node, NodeProgress* earlier) {
    NodeProgress afresh;
    NodeProgress& progress = earlier != nullptr ? *earlier : afresh;
    const Cost least = solver.solve(node, infiniteCost, &progress);
    const auto isOptimal = [&](Column guess) { return solver.solveGuess(node, guess, least + 1) == least; };

    const std::vector<Column> candidates = node.candidateColumns();
    if (node.context().stopped())
        return candidates[0];
    if (node.size() < leastRowsToOrderCandidates) {
        if (const auto found = std::ranges::find_if(candidates, isOptimal); found != candidates.end())
            return *found;
    }

    GuessBounds bounds(node);
    node.mostParts = bounds.ofNode().mostParts;
    std::vector<BoundedGuess> guesses = bounds.guessesBelow(least + 1);
    if (const std::span tried = progress.boundsOfTried; !tried.empty())
        std::erase_if(guesses, [&](const BoundedGuess& bounded) { return tried[bounded.guess] > least; });
    keepLeaders(node, guesses);
    if (guesses.size() == 1)
        return guesses[0].guess;

    std::vector<Column> likely;
    std::vector<Column> probes;
    for (const auto& [bound, guess] : guesses)
        (std::ranges::binary_search(candidates, guess) ? likely : probes).push_back(guess);
    auto found = findPreferred(node, likely, true, isOptimal);
    if (!found)
        found = findPreferred(node, probes, false, isOptimal);
    assert(found || node.context().stopped()); // some guess reaches the least cost
    return found.value_or(candidates[0]);
}

GuessTree leafOf(CodeId secret) {
    return {secret, true, secret};
}

} // namespace

GuessTree buildGuessTree(Solver& solver, const Node& node, NodeProgress* progress) {
    const CodeId first = node.table->secret(node.rows[0]);
    if (node.size() == 1 || node.context().stopped())
        return leafOf(first);
    if (node.size() == 2)
        return {first, true, first, {leafOf(node.table->secret(node.rows[1]))}};

    const auto ownTable = node.ownTable();
    const Node own = node.movedTo(ownTable.get());
    assert(progress == nullptr || !ownTable);
    const auto width = solver.widthAt(own);
    const Column guess =
        width ? chooseAmongBestLooking(solver, own, *width) : chooseOptimal(solver, own, progress);
    if (node.context().stopped())
        return leafOf(first);

    Partition partition(own, guess);
    return buildGuessTreeAfter(solver, own, partition);
}

GuessTree buildGuessTreeAfter(Solver& solver, const Node& node, Partition& partition,
                              NodeProgress* progress) {
    GuessTree tree{partition.guess(), partition.canWin(), node.table->secret(node.rows[0])};
    tree.branches.resize(partition.branchCount());
    PartProgress solved(progress, partition);
    const auto buildBranch = [&](std::size_t index) {
        const Node part = node.child(tree.guess, partition.part(static_cast<int>(index)));
        tree.branches[index] = buildGuessTree(solver, part);
        solved.count(part);
    };
    node.context().pool.forEach(tree.branches.size(), buildBranch, node.isWorthSharing());
    return tree;
}

} // namespace codebreaker::search
