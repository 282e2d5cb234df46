#pragma once

#include "core/advice.h"

#include <deque>

namespace codebreaker::planning {

/// How far the work on one request has come. A later request can go on from it.
struct Plan {
    std::shared_ptr<const Strategy> strategy; ///< The best complete one so far, if any.
    std::optional<Code> estimate;             ///< The best guess so far, until there is a strategy.
    std::size_t sampled = 0;                  ///< How many guesses the estimate was chosen from.
    bool proven = false;
    std::int64_t lowerBound = 0; ///< On the weighted total of the optimum.
    std::size_t width = 1;       ///< Of the widest search with a width that has finished.
    int idlePasses = 0;          ///< How many of the latest widths in a row found nothing better.
    /// The time that the widening has earned the proof. It outlasts a call, so that short calls starve
    /// neither.
    std::chrono::steady_clock::duration dueToProof{};

    /// A strategy that is optimal for the worst-case goal, unless some other has a shorter worst case.
    std::shared_ptr<const Strategy> bestForItsWorst{};
};

/// The latest plans of one game. They make advice never get worse, neither when a question is asked
/// again nor when its strategy is followed.
class PlanCache {
public:
    static constexpr std::size_t plansKept = 32;

    struct Entry {
        Request request; ///< Its effort does not matter.
        Plan plan;
    };

    void keep(const Request& request, const Plan& plan);

    /// The plan for this very question, or an empty one.
    Plan planFor(const Request& request) const;

    /// What remains of every strategy that the request's turns have followed. Where slips are allowed, a turn
    /// can leave more candidates than such a strategy finds.
    std::vector<std::shared_ptr<const Strategy>> strategiesFor(const Request& request) const;

    /// Oldest first.
    const std::deque<Entry>& entries() const { return entries_; }

private:
    std::deque<Entry> entries_;
};

} // namespace codebreaker::planning
