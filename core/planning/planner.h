#pragma once

#include "core/planning/plan_cache.h"
#include "core/planning/reporter.h"
#include "core/planning/root_search.h"

namespace codebreaker::planning {

/// Whether the proof for so many candidates is worth trying before any other search.
bool isProofQuick(const Request& request, std::size_t candidates);

/// Takes a plan as far as the request's time allows: an estimate, then complete strategies from ever wider
/// search, then the proof.
class Planner {
public:
    /// There is at least one candidate, and they ascend. All advice starts from what is `known` of them.
    Planner(const Request& request, const GameModel& model, std::vector<search::CodeId> candidates,
            Advice known, Plan plan, const search::Tuning& tuning = {});

    /// Takes a strategy that finds some of the candidates and nothing else, if it finds them all and is
    /// better than the one in hand.
    void offer(std::shared_ptr<const Strategy> strategy);

    /// The time limit counts from `start`.
    void run(search::TranspositionTable& transpositions, Clock::time_point start, const std::stop_token& stop,
             const ProgressListener& onProgress);

    const Plan& plan() const { return plan_; }
    const Advice& advice() const { return advice_; }

private:
    void estimate(search::Context& context);
    void searchStrategies(search::Context& context, search::TranspositionTable& transpositions);
    bool findFirstStrategy(const RootSearch& root, search::Context& context,
                           search::TranspositionTable& transpositions);
    void prove(RootSearch& root, search::Solver& exact, std::optional<Clock::duration> length);
    void raiseLowerBound(const RootSearch& root, search::Solver& exact, Clock::duration length);
    void improve(RootSearch& root, search::Solver& solver);
    void widen(RootSearch& root, search::Context& context, search::TranspositionTable& transpositions);
    void adopt(std::shared_ptr<const Strategy> strategy);
    void publish();

    const Request& request_;
    const GameModel& model_;
    std::vector<search::CodeId> candidates_;
    search::Cost weight_; ///< Of all the candidates.
    Plan plan_;
    search::Tuning tuning_;
    Advice advice_;
    Reporter* reporter_ = nullptr; ///< While it runs.
};

} // namespace codebreaker::planning
