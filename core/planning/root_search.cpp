#include "core/planning/root_search.h"

#include "core/game/scoring.h"

#include <cassert>
#include <numeric>

namespace codebreaker::planning {

using namespace search;

RootSearch::RootSearch(const Request& request, const GameModel& model, const ReplyTable& table)
    : request_(request), model_(model), table_(table) {}

/// Useful guesses find n candidates within n turns, so `Node::root` drops a limit of n or more. A forced
/// guess may waste a turn, and then such a limit still counts.
Node RootSearch::rootUnder(TurnLimit limit) const {
    Node root = Node::root(table_, limit);
    if (request_.guess)
        root.limit = limit;
    return root;
}

/// As the solver counts it.
Cost RootSearch::costOf(const Strategy& strategy, TurnLimit limit) const {
    const auto turnsLeft = limit.exists() ? std::optional(limit.turns()) : std::nullopt;
    const Rank rank = rankOf(outcomeOf(strategy, request_.position.rules), Goal::Average, turnsLeft);
    return rank.misses * missCost + rank.total;
}

Partition RootSearch::partitionBy(Code guess) const {
    return Partition::ofAnyGuess(Node::root(table_), model_.idOf(guess));
}

Cost RootSearch::solve(Solver& solver, TurnLimit limit, Cost budget) const {
    if (!request_.guess)
        return solver.solve(rootUnder(limit), budget);
    Partition forced = partitionBy(*request_.guess);
    return solver.solveAfter(rootUnder(limit), forced, budget);
}

Strategy RootSearch::translate(const GuessTree& tree) const {
    Strategy strategy{model_.codeOf(tree.guess), tree.canWin, {}};
    strategy.branches.reserve(tree.branches.size());
    for (const GuessTree& branch : tree.branches) {
        if (table_.context().stopped())
            break;
        const Reply reply = score(request_.position.rules, strategy.guess, model_.codeOf(branch.someSecret));
        strategy.branches.push_back({reply, translate(branch)});
    }
    std::ranges::sort(strategy.branches, {}, &Strategy::Branch::reply);
    return strategy;
}

std::optional<Strategy> RootSearch::build(Solver& solver, TurnLimit limit, NodeProgress* progress) const {
    if (table_.context().stopped())
        return std::nullopt;
    Strategy strategy;
    if (request_.guess) {
        Partition forced = partitionBy(*request_.guess);
        strategy = translate(buildGuessTreeAfter(solver, rootUnder(limit), forced, progress));
    } else {
        strategy = translate(buildGuessTree(solver, rootUnder(limit), progress));
    }
    return table_.context().stopped() ? std::nullopt : std::optional(std::move(strategy));
}

bool RootSearch::canWinIn(Solver& solver, TurnLimit limit) const {
    if (!request_.guess)
        return solver.canWinInTime(rootUnder(limit));
    Partition forced = partitionBy(*request_.guess);
    return solver.canWinInTime(rootUnder(limit), &forced);
}

/// The limit to play under. For the worst-case goal it is the least that the solver can keep to.
TurnLimit RootSearch::limitFor(Solver& solver, std::optional<int> knownToSuffice) const {
    if (request_.objective.goal == Goal::Average)
        return TurnLimit(request_.position.turnsLeft());
    int turns = 1;
    while (turns != knownToSuffice && !table_.context().stopped() && !canWinIn(solver, TurnLimit(turns)))
        ++turns;
    return TurnLimit(turns);
}

std::optional<Strategy> RootSearch::first(Solver& solver) const {
    return build(solver, TurnLimit(request_.position.turnsLeft()));
}

void RootSearch::improve(Solver& solver, Strategy known, const Offer& offer) {
    const TurnLimit limit = limitFor(solver, outcomeOf(known).worst());
    // With one more than the known cost, a proof learns that cost exactly, and need not find it again.
    const Cost margin = solver.isExact() ? 1 : 0;
    NodeProgress* const progress = solver.isExact() ? &progress_ : nullptr;
    Partition partition = partitionBy(known.guess);
    PartProgress solved(progress, partition);
    std::vector<int> smallestFirst(partition.branchCount());
    std::iota(smallestFirst.begin(), smallestFirst.end(), 0);
    std::ranges::stable_sort(smallestFirst, {}, [&](int index) { return partition.sizeOf(index); });
    for (const int index : smallestFirst) {
        const Node node = rootUnder(limit).child(partition.guess(), partition.part(index));
        const Reply reply =
            score(request_.position.rules, known.guess, model_.codeOf(table_.secret(node.rows[0])));
        const auto branch = std::ranges::find(known.branches, reply, &Strategy::Branch::reply);
        assert(branch != known.branches.end());
        Strategy& next = branch->next;
        const Cost cost = costOf(next, node.limit);
        if (table_.context().stopped())
            return;
        const Cost least = solver.solve(node, cost + margin);
        solved.count(node);
        if (least >= cost)
            continue;
        Strategy better = translate(buildGuessTree(solver, node));
        if (!table_.context().stopped() && costOf(better, node.limit) < cost) {
            next = std::move(better);
            offer(known);
        }
    }
    const Cost cost = costOf(known, limit);
    if (!request_.guess && solver.solve(rootUnder(limit), cost + margin, progress) < cost) {
        if (auto better = build(solver, limit, progress))
            offer(std::move(*better));
    }
}

std::optional<Strategy> RootSearch::prove(Solver& solver, const Strategy* bestForItsWorst) {
    // A book may know the best total for some worst case. If no shorter worst case is possible, that is the
    // optimum.
    const bool mustWinInTime = request_.objective.goal == Goal::Worst;
    const auto knownWorst = mustWinInTime && bestForItsWorst != nullptr
                                ? std::optional(outcomeOf(*bestForItsWorst).worst())
                                : std::nullopt;
    const TurnLimit limit = limitFor(solver, knownWorst);
    if (knownWorst && limit.turns() == *knownWorst && !table_.context().stopped())
        return *bestForItsWorst;
    // A budget that allows no miss refutes other guesses sooner.
    if (mustWinInTime && !request_.guess)
        solver.solve(rootUnder(limit), missCost, &progress_);
    auto optimum = build(solver, limit, &progress_);
    assert(!optimum || costOf(*optimum, limit) == solve(solver, limit, infiniteCost) ||
           table_.context().stopped());
    return optimum;
}

double RootSearch::shareProven() const {
    // With no repeats, every opening is like every other.
    const bool hasOneOpening =
        request_.position.turns.empty() && !request_.position.rules.allowsRepeats(Role::Guess);
    if (request_.guess)
        return progress_.firstGuess;
    // Under the worst-case goal the first guess has a budget, and its parts then report no progress.
    if (request_.objective.goal == Goal::Worst)
        return progress_.otherGuesses;
    // Refuting the other guesses usually takes a little longer than solving the first.
    const double shareOfFirstGuess = hasOneOpening ? 1 : 0.4;
    return shareOfFirstGuess * progress_.firstGuess + (1 - shareOfFirstGuess) * progress_.otherGuesses;
}

/// With no turn limit, because a bound on misses and total together is no bound on the total.
std::optional<std::int64_t> RootSearch::raiseLowerBound(Solver& solver, std::int64_t target) const {
    const Cost bound = solve(solver, noLimit, target);
    return table_.context().stopped() ? std::nullopt : std::optional(bound);
}

} // namespace codebreaker::planning
