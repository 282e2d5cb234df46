#pragma once

#include "core/advice.h"
#include "core/models/game_model.h"
#include "core/search/guess_tree.h"

#include <functional>

namespace codebreaker::planning {

/// Puts a request to a solver, and translates the answer into a `Strategy`. The solver knows only costs and
/// turn limits: the goal and a forced first guess are dealt with here.
class RootSearch {
public:
    using Offer = std::function<void(Strategy)>;

    /// The table holds the candidates.
    RootSearch(const Request& request, const GameModel& model, const search::ReplyTable& table);

    /// A complete strategy at the least effort. Nothing if the search was stopped.
    std::optional<Strategy> first(search::Solver& solver) const;

    /// Offers each better strategy that the solver finds, branch by branch, so that a stop loses little.
    void improve(search::Solver& solver, Strategy known, const Offer& offer);

    /// The optimal strategy, by a solver of full width. Nothing if the search was stopped. See `Plan` for
    /// `bestForItsWorst`, which may be null.
    std::optional<Strategy> prove(search::Solver& solver, const Strategy* bestForItsWorst);

    /// A rough share of `prove` that is done. Safe to call from any thread.
    double shareProven() const;

    /// Raises a lower bound on the total towards `target`, by a solver of full width. Nothing if it was
    /// stopped.
    std::optional<std::int64_t> raiseLowerBound(search::Solver& solver, std::int64_t target) const;

private:
    search::Node rootUnder(search::TurnLimit limit) const;
    search::Cost costOf(const Strategy& strategy, search::TurnLimit limit) const;
    search::Partition partitionBy(Code guess) const;
    search::Cost solve(search::Solver& solver, search::TurnLimit limit, search::Cost budget) const;
    Strategy translate(const search::GuessTree& tree) const;
    std::optional<Strategy> build(search::Solver& solver, search::TurnLimit limit,
                                  search::NodeProgress* progress = nullptr) const;
    bool canWinIn(search::Solver& solver, search::TurnLimit limit) const;
    search::TurnLimit limitFor(search::Solver& solver, std::optional<int> knownToSuffice) const;

    const Request& request_;
    const GameModel& model_;
    const search::ReplyTable& table_;
    search::NodeProgress progress_;
};

} // namespace codebreaker::planning
