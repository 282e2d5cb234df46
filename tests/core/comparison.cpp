#include "tests/core/comparison.h"

#include "core/planning/planner.h"
#include "tests/core/scene.h"

#include <QTest>

namespace codebreaker::test {

Advice adviseAsIfLarge(Request request, const std::vector<Code>& candidates,
                       search::TranspositionTable& table) {
    request.effort.threads = 3;
    const auto model = modelFor(request.position, request.guess);
    planning::Planner planner(request, *model, idsOf(*model, candidates), {}, {},
                              {.leastRowsToShare = 4,
                               .leastRowsToDropGuesses = 4,
                               .leastRowsToGather = 3,
                               .leastRowsForSquare = 4,
                               .leastRowsToOrderByEvenness = 6,
                               .leastRowsToOrderRefutations = 9,
                               .guessesToOrderByEvenness = 3,
                               .leastRowsToScanLeadersOnly = 4,
                               .leastSymmetriesToScanLeadersOnly = 2,
                               .manyGuesses = 2,
                               .mostGuessesInKeptBounds = 100,
                               .guessesPerBatch = 128,
                               .repliesPerRun = 1024,
                               .leastRepliesToDropDominated = 1,
                               .leastRowsToScreen = 3,
                               .leastGuessesToScreen = 1,
                               .leastRowsToScanLegalOnly = 5,
                               .leastGuessesToKeepScanned = 2,
                               .leastRowsToMatchScanned = 3,
                               .leastRowsPerReplyToDeepen = 0,
                               .leastGuessesForPanel = 3,
                               .leastGuessesPerRowForPanel = 0,
                               .guessesBeforeSifting = 1,
                               .leastGuessesForFinest = 3,
                               .leastKinForFinest = 2,
                               .leastRowsPerPartForFinest = 0,
                               .guessesPerFinestBlock = 3,
                               .kinPerFinestBlock = 1,
                               .blocksPerFinestBlock = 2});
    planner.run(table, planning::Clock::now(), {}, {});
    return planner.advice();
}

void compareWithNaive(const Request& request, const Advice& advice, const NaiveSolver::Answer& answer,
                      const std::vector<Code>& candidates) {
    QCOMPARE(advice.status, Status::Proven);
    QCOMPARE(advice.candidates, std::ssize(candidates));
    QCOMPARE(advice.outcome.weightedTotal(), answer.result.total);
    QCOMPARE(advice.outcome.weight() - advice.outcome.weightWithin(answer.turns), answer.result.misses);
    QVERIFY(std::ranges::binary_search(answer.guesses, advice.guess));
    // The likeliest candidate comes first, and then the most familiar word.
    const Rules& rules = request.position.rules;
    const auto preference = [&](Code guess) {
        return std::pair(std::ranges::binary_search(candidates, guess) ? -rules.weightOf(guess) : 0,
                         rules.lists ? rules.lists->ratingOf(guess).obscurity : 0);
    };
    QVERIFY(preference(advice.guess) == preference(std::ranges::min(answer.guesses, {}, preference)));
    QCOMPARE(advice.guessIsCandidate, std::ranges::binary_search(candidates, advice.guess));
    if (request.objective.goal == Goal::Worst)
        QCOMPARE(advice.outcome.worst(), answer.turns);
}

} // namespace codebreaker::test
