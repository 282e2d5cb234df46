#include "core/planning/planner.h"

#include "core/models/reply_coding.h"
#include "core/models/simplest_opening.h"
#include "core/planning/resources.h"
#include "core/search/estimator.h"

#include <cassert>

namespace codebreaker::planning {

using namespace search;
using namespace std::chrono_literals;

namespace {

/// Limits on `workOfProof`. Up to the first a proof mostly takes seconds at most, and is tried first. Beyond
/// the second it is out of reach, and time is better spent on widening.
constexpr double mostWorkOfQuickProof = 3e7;
constexpr double mostWorkOfProofInReach = 1.1e9;

/// How long a quick proof may hold up the first strategy, and then the widening.
constexpr auto proofBeforeAnyStrategy = 600ms;
constexpr auto proofBeforeWidening = 2000ms;

/// In guesses. The first sample takes milliseconds, and the largest seconds.
constexpr std::size_t firstSample = 512;
constexpr std::size_t largestSample = std::size_t{1} << 19;

/// Raising the lower bound only tells the player how far off the optimum may be, so it gets a small share of
/// the time. It goes in steps of a share of the gap: more steps would lose less to a stop, and repeat more
/// work.
constexpr int widenTimePerBoundTime = 4;
constexpr auto leastTimeToRaiseBound = 50ms;
constexpr int stepsPerGap = 16;

/// A proof in reach gets as long as the widening before it. Once that takes seconds it gains little more, and
/// the proof gets several times as long.
constexpr auto longWidening = 2s;
constexpr int proofTimePerLongWidening = 10;

/// A wider search would be no faster than the proof.
constexpr std::size_t widestSearch = 4096;

/// The candidates times the guesses. Games with many replies end sooner, and where only candidates are
/// guessed each turn leaves fewer guesses. Either makes a proof about ten times less work.
double workOfProof(const Request& request, std::size_t candidates) {
    const bool isEasier = ReplyCoding(request.position.rules).count > kernels::mostFewReplies ||
                          request.objective.candidatesOnly;
    return static_cast<double>(candidates) * static_cast<double>(guessCount(request, candidates)) /
           (isEasier ? 10 : 1);
}

Cost weightOf(const Model& model, std::span<const CodeId> secrets) {
    if (!model.hasWeights())
        return std::ssize(secrets);
    Cost sum = 0;
    for (const CodeId secret : secrets)
        sum += model.weightOf(secret);
    return sum;
}

} // namespace

bool isProofQuick(const Request& request, std::size_t candidates) {
    return workOfProof(request, candidates) <= mostWorkOfQuickProof;
}

Planner::Planner(const Request& request, const GameModel& model, std::vector<CodeId> candidates, Advice known,
                 Plan plan, const Tuning& tuning)
    : request_(request), model_(model), candidates_(std::move(candidates)),
      weight_(weightOf(model, candidates_)), plan_(std::move(plan)), tuning_(tuning),
      advice_(std::move(known)) {
    assert(!candidates_.empty() && std::ranges::is_sorted(candidates_));
    const auto size = static_cast<int>(candidates_.size());
    const Capacity capacity(model.replyCount(), model.replyCount(), size);
    const auto weightBeyond = [&](int heaviest) {
        return weightOf(model, std::span(candidates_).subspan(heaviest));
    };
    plan_.lowerBound = std::max(plan_.lowerBound, capacity.lowerBound(size, noLimit, weightBeyond));
    advice_.candidates = size;
    advice_.lowerBound = capacity.lowerBound(size, noLimit);
    if (plan_.strategy)
        adopt(plan_.strategy);
}

void Planner::offer(std::shared_ptr<const Strategy> strategy) {
    const auto rank = [&](const Outcome& outcome) {
        return rankOf(outcome, request_.objective.goal, request_.position.turnsLeft());
    };
    const Outcome outcome = outcomeOf(*strategy, request_.position.rules);
    if (outcome.candidates() == advice_.candidates && !plan_.proven &&
        (!plan_.strategy || rank(outcome) < rank(advice_.outcome)))
        adopt(std::move(strategy));
}

void Planner::adopt(std::shared_ptr<const Strategy> strategy) {
    advice_.status = plan_.proven ? Status::Proven : Status::Found;
    advice_.guess = strategy->guess;
    advice_.guessIsCandidate = strategy->canWin;
    advice_.outcome = outcomeOf(*strategy, request_.position.rules);
    advice_.expected = advice_.outcome.expected();
    advice_.strategy = plan_.strategy = std::move(strategy);
    assert(advice_.outcome.weight() == weight_ && advice_.outcome.weightedTotal() >= plan_.lowerBound);
    assert(request_.guess.value_or(advice_.guess) == advice_.guess);
    if (plan_.proven) {
        plan_.lowerBound = advice_.outcome.weightedTotal();
        advice_.lowerBound = advice_.outcome.total();
    }
    publish();
}

void Planner::publish() {
    // A bound on the weighted total is none on the total.
    if (!model_.hasWeights())
        advice_.lowerBound = plan_.lowerBound;
    const Cost won = advice_.guessIsCandidate ? model_.weightOf(model_.idOf(advice_.guess)) : 0;
    advice_.guessChance = static_cast<double>(won) / static_cast<double>(weight_);
    advice_.leastExpected = static_cast<double>(plan_.lowerBound) / static_cast<double>(weight_);
    if (reporter_ != nullptr && !plan_.proven)
        reporter_->improve(advice_);
}

void Planner::run(TranspositionTable& transpositions, Clock::time_point start, const std::stop_token& stop,
                  const ProgressListener& onProgress) {
    if (plan_.proven)
        return;
    const Resources resources = resourcesFor(request_, candidates_.size());
    advice_.obstacle = resources.obstacle;
    Context context(model_, request_.objective.candidatesOnly, resources.threads, resources.tableBytes);
    context.tuning = tuning_;
    Reporter reporter(stop, start, request_.effort.time, onProgress);
    reporter_ = &reporter;
    // With nobody to show it to, the estimate is needed only if a quick proof is cut short.
    const bool estimatesLast = !onProgress && isProofQuick(request_, candidates_.size());
    if (plan_.strategy)
        publish();
    else if (!estimatesLast)
        estimate(context);
    if (!reporter.isOver() && !resources.obstacle)
        searchStrategies(context, transpositions);
    if (estimatesLast && !plan_.strategy)
        estimate(context);
    reporter_ = nullptr;
}

/// The first sample cannot be stopped, so there is always advice. Larger ones follow while a complete
/// strategy is still far off.
void Planner::estimate(Context& context) {
    context.stop = reporter_->beginStage();
    const Estimator estimator(context, candidates_, request_.position.turnsLeft() == 1,
                              knownLeaderOf(request_.position, model_));
    context.stop = {}; // a stop may cut short the search for symmetries above, but not the first sample
    const auto accept = [&](const Estimate& estimate) {
        const double least = static_cast<double>(plan_.lowerBound) / static_cast<double>(weight_);
        plan_.estimate = advice_.guess = model_.codeOf(estimate.guess);
        advice_.status = Status::Estimate;
        advice_.guessIsCandidate = estimate.isCandidate;
        advice_.expected = std::max(estimate.expected, least);
        publish();
    };
    const auto known = request_.guess ? request_.guess : plan_.estimate;
    accept(estimator.judge(known ? model_.idOf(*known) : estimator.best(firstSample, 1).front()));

    if (request_.guess || isProofQuick(request_, candidates_.size()))
        return;
    context.stop = reporter_->beginStage();
    const std::size_t largest = std::min(largestSample, guessCount(request_, candidates_.size()));
    for (std::size_t size = 4 * std::max(plan_.sampled, firstSample); size <= largest; size *= 4) {
        const std::vector<CodeId> best = estimator.best(size, 1);
        if (context.stopped())
            return;
        plan_.sampled = size;
        const Estimate again = estimator.judge(best.front());
        if (again.expected < advice_.expected && !estimator.areAlike(again.guess, model_.idOf(advice_.guess)))
            accept(again);
    }
}

void Planner::searchStrategies(Context& context, TranspositionTable& transpositions) {
    context.stop = reporter_->beginStage();
    // A stored table of all the candidates pays only if many first guesses are tried. That is not so in an
    // opening of pegs, where symmetry leaves a handful, nor for a list with a forced guess. The parts get
    // tables of their own.
    const Rules& rules = request_.position.rules;
    const bool hasFewGuesses =
        rules.lists || rules.hard ? request_.guess.has_value() : request_.position.isOpening();
    const auto storage = hasFewGuesses ? ReplyTable::Storage::Never : ReplyTable::Storage::IfThereIsRoom;
    const ReplyTable table(context, candidates_, storage);
    if (context.stopped())
        return; // the table may lack guesses, and no later stage may use it
    RootSearch root(request_, model_, table);
    Solver exact(context, transpositions);
    // A quick proof makes every other strategy needless.
    const bool isQuick = isProofQuick(request_, candidates_.size());
    if (isQuick && !plan_.strategy)
        prove(root, exact, std::min(proofBeforeAnyStrategy, request_.effort.time.value_or(1h) / 2));
    if (!plan_.strategy && !findFirstStrategy(root, context, transpositions))
        return;
    if (isQuick && !plan_.proven)
        prove(root, exact, std::min(proofBeforeWidening, request_.effort.time.value_or(1h) / 2));

    // The proof and ever wider searches take turns, until widening has stopped paying. The proof loses little
    // by a pause, since what it has settled stays in the transposition table.
    const bool isProvable = workOfProof(request_, candidates_.size()) <= mostWorkOfProofInReach;
    while (!plan_.proven && !reporter_->isOver()) {
        if (plan_.width >= widestSearch || (isProvable && plan_.idlePasses >= 2))
            return prove(root, exact, std::nullopt);
        const auto start = Clock::now();
        if (plan_.dueToProof > 0s) {
            prove(root, exact, plan_.dueToProof);
            plan_.dueToProof -= Clock::now() - start;
            continue;
        }
        widen(root, context, transpositions);
        const auto spent = Clock::now() - start;
        raiseLowerBound(root, exact, spent / widenTimePerBoundTime + leastTimeToRaiseBound);
        if (isProvable)
            plan_.dueToProof = spent < longWidening ? spent : proofTimePerLongWidening * spent;
    }
}

bool Planner::findFirstStrategy(const RootSearch& root, Context& context,
                                TranspositionTable& transpositions) {
    context.stop = reporter_->beginStage();
    Solver greedy(context, transpositions, 1);
    auto strategy = root.first(greedy);
    if (strategy)
        adopt(std::make_shared<const Strategy>(std::move(*strategy)));
    return strategy.has_value();
}

void Planner::prove(RootSearch& root, Solver& exact, std::optional<Clock::duration> length) {
    exact.context().stop = reporter_->beginStage(length);
    const auto measuring = reporter_->measureBy([&root] { return root.shareProven(); });
    // A long proof starts from the best strategy: its costs are the budgets, and a solved branch is not lost
    // if the time runs out.
    if (plan_.strategy && !plan_.bestForItsWorst && !isProofQuick(request_, candidates_.size()))
        improve(root, exact);
    if (auto optimum = root.prove(exact, plan_.bestForItsWorst.get())) {
        plan_.proven = true;
        adopt(std::make_shared<const Strategy>(std::move(*optimum)));
    }
}

void Planner::improve(RootSearch& root, Solver& solver) {
    root.improve(solver, *plan_.strategy,
                 [&](Strategy better) { offer(std::make_shared<const Strategy>(std::move(better))); });
}

void Planner::raiseLowerBound(const RootSearch& root, Solver& exact, Clock::duration length) {
    exact.context().stop = reporter_->beginStage(length);
    const std::int64_t reached = advice_.outcome.weightedTotal();
    while (plan_.lowerBound < reached) {
        const std::int64_t target = plan_.lowerBound + 1 + (reached - plan_.lowerBound) / stepsPerGap;
        const auto bound = root.raiseLowerBound(exact, target);
        if (!bound)
            return;
        plan_.lowerBound = std::max(plan_.lowerBound, *bound);
        publish();
        if (*bound < target)
            return;
    }
}

/// Each width is two thirds more than the last, so that few passes are wasted and none takes far longer.
void Planner::widen(RootSearch& root, Context& context, TranspositionTable& transpositions) {
    context.stop = reporter_->beginStage();
    const std::size_t width = plan_.width + 1 + plan_.width * 2 / 3;
    const auto before = plan_.strategy;
    Solver solver(context, transpositions, width);
    improve(root, solver);
    if (context.stopped())
        return;
    plan_.width = width;
    plan_.idlePasses = plan_.strategy == before ? plan_.idlePasses + 1 : 0;
}

} // namespace codebreaker::planning
