#include "core/planning/root_search.h"

#include "core/game/scoring.h"

#include <map>

namespace codebreaker::planning {

using namespace search;

namespace {

/// The cost of a strategy, as the solver counts it.
Cost costOf(const Strategy& strategy, TurnLimit limit) {
    const auto turnsLeft = limit.exists() ? std::optional(limit.turns()) : std::nullopt;
    const Rank rank = rankOf(outcomeOf(strategy), Goal::Average, turnsLeft);
    return rank.misses * missCost + rank.total;
}

} // namespace

RootSearch::RootSearch(const Request& request, const GameModel& model, const ReplyTable& table)
    : request_(request), model_(model), table_(table) {}

/// It scores the guess itself, since the table may hold only some other guess of its class.
RootSearch::Parts RootSearch::partsAfter(Code guess) const {
    std::map<Reply, std::vector<Row>> parts;
    for (const Row row : table_.allRows()) {
        if (const Code secret = model_.codeOf(table_.secret(row)); secret != guess)
            parts[score(request_.position.rules, guess, secret)].push_back(row);
    }
    return {std::make_move_iterator(parts.begin()), std::make_move_iterator(parts.end())};
}

/// `Node::root` drops a limit that useful guesses cannot exceed. A forced guess may be useless, so this keeps
/// it.
Node RootSearch::childOf(Code guess, std::span<const Row> part, TurnLimit limit) const {
    Node root = Node::root(table_);
    root.limit = limit;
    return root.child(model_.idOf(guess), part);
}

Cost RootSearch::solve(Solver& solver, TurnLimit limit, Cost budget, NodeProgress* progress) const {
    if (!request_.guess)
        return solver.solve(Node::root(table_, limit), budget, progress);
    const Parts parts = partsAfter(*request_.guess);
    const auto size = std::ssize(table_.allRows());
    std::atomic<Cost> sum = size;
    std::atomic<std::int64_t> solved = 0;
    const auto solvePart = [&](std::size_t index) {
        const std::span<const Row> rows = parts[index].second;
        const Cost before = sum += limit.isLastTurn() ? std::ssize(rows) * missCost : 0;
        if (before >= budget || table_.context().stopped())
            return;
        const Cost cost = solver.solve(childOf(*request_.guess, rows, limit),
                                       budget == infiniteCost ? infiniteCost : budget - before);
        if (table_.context().stopped())
            return;
        sum += cost;
        if (progress != nullptr)
            progress->firstGuess =
                static_cast<double>(solved += std::ssize(rows)) / static_cast<double>(size);
    };
    // With no budget the parts do not depend on each other.
    table_.context().pool.forEach(parts.size(), solvePart,
                                  budget == infiniteCost && Node::root(table_).isWorthSharing());
    return table_.context().stopped() ? std::max<Cost>(sum, budget) : sum.load();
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

std::optional<Strategy> RootSearch::build(Solver& solver, TurnLimit limit) const {
    if (table_.context().stopped())
        return std::nullopt;
    Strategy strategy;
    if (request_.guess) {
        const Parts parts = partsAfter(*request_.guess);
        std::atomic<std::size_t> unfound = 0;
        strategy.branches.resize(parts.size());
        const auto buildBranch = [&](std::size_t index) {
            const auto& [reply, rows] = parts[index];
            strategy.branches[index] = {
                reply, translate(buildGuessTree(solver, childOf(*request_.guess, rows, limit)))};
            unfound += rows.size();
        };
        table_.context().pool.forEach(parts.size(), buildBranch, Node::root(table_).isWorthSharing());
        strategy.guess = *request_.guess;
        strategy.canWin = unfound < table_.allRows().size();
    } else {
        strategy = translate(buildGuessTree(solver, Node::root(table_, limit)));
    }
    return table_.context().stopped() ? std::nullopt : std::optional(std::move(strategy));
}

bool RootSearch::canWinIn(Solver& solver, TurnLimit limit) const {
    if (!request_.guess)
        return solver.canWinInTime(Node::root(table_, limit));
    return std::ranges::all_of(partsAfter(*request_.guess), [&](const auto& part) {
        return !limit.isLastTurn() && solver.canWinInTime(childOf(*request_.guess, part.second, limit));
    });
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

void RootSearch::improve(Solver& solver, Strategy known, const Offer& offer) const {
    const TurnLimit limit = limitFor(solver, outcomeOf(known).worst());
    // The parts and the branches are both in order of reply.
    auto branch = known.branches.begin();
    for (const auto& [reply, rows] : partsAfter(known.guess)) {
        const Node node = childOf(known.guess, rows, limit);
        Strategy& next = (branch++)->next;
        const Cost cost = costOf(next, node.limit);
        if (table_.context().stopped())
            return;
        if (solver.solve(node, cost) >= cost)
            continue;
        Strategy better = translate(buildGuessTree(solver, node));
        if (!table_.context().stopped() && costOf(better, node.limit) < cost) {
            next = std::move(better);
            offer(known);
        }
    }
    const Cost cost = costOf(known, limit);
    if (!request_.guess && solve(solver, limit, cost) < cost) {
        if (auto better = build(solver, limit))
            offer(std::move(*better));
    }
}

std::optional<Strategy> RootSearch::prove(Solver& solver, const Strategy* bestForItsWorst) {
    const bool mustWinInTime = request_.objective.goal == Goal::Worst;
    const auto knownWorst = mustWinInTime && bestForItsWorst != nullptr
                                ? std::optional(outcomeOf(*bestForItsWorst).worst())
                                : std::nullopt;
    const TurnLimit limit = limitFor(solver, knownWorst);
    if (limit.turns() == knownWorst && !table_.context().stopped())
        return *bestForItsWorst;
    solve(solver, limit, mustWinInTime ? missCost : infiniteCost, &progress_);
    return build(solver, limit);
}

double RootSearch::shareProven() const {
    constexpr double usualShareOfFirstGuess = 0.4;
    // With no repeats, every opening is like every other.
    const bool hasOneOpening =
        request_.position.turns.empty() && !request_.position.rules.allowsRepeats(Role::Guess);
    // Under the worst-case goal the first guess has a budget, and its parts then report no progress.
    const bool firstGuessReports = request_.guess || request_.objective.goal == Goal::Average;
    const double weight = !firstGuessReports                ? 0
                          : request_.guess || hasOneOpening ? 1
                                                            : usualShareOfFirstGuess;
    return weight * progress_.firstGuess + (1 - weight) * progress_.otherGuesses;
}

/// Solving one part after another would bring nothing until nearly all were done. So each is asked for a
/// share of the gap, the largest last, which takes what the others could not give.
Cost RootSearch::raiseBoundsOfParts(Solver& solver, Cost target) const {
    Parts parts = partsAfter(*request_.guess);
    std::ranges::sort(parts, {}, [](const auto& part) { return part.second.size(); });
    Cost sum = std::ssize(table_.allRows());
    Cost rowsLeft = 0;
    std::vector<Cost> bounds;
    for (const auto& [reply, rows] : parts) {
        sum += bounds.emplace_back(solver.solve(childOf(*request_.guess, rows, noLimit), 0));
        rowsLeft += std::ssize(rows);
    }
    for (std::size_t index = 0; index < parts.size() && sum < target; ++index) {
        const std::span<const Row> rows = parts[index].second;
        const Cost share = shareOf(target - sum, std::ssize(rows), rowsLeft);
        sum += solver.solve(childOf(*request_.guess, rows, noLimit), bounds[index] + share) - bounds[index];
        rowsLeft -= std::ssize(rows);
    }
    return sum;
}

/// With no turn limit, because a bound on misses and total together is no bound on the total.
std::optional<std::int64_t> RootSearch::raiseLowerBound(Solver& solver, std::int64_t target) const {
    const Cost bound = request_.guess ? raiseBoundsOfParts(solver, target) : solve(solver, noLimit, target);
    return table_.context().stopped() ? std::nullopt : std::optional(bound);
}

} // namespace codebreaker::planning
