#include "core/planning/checkpoint.h"
#include "core/planning/root_search.h"
#include "core/search/guess_tree.h"
#include "tests/core/requests.h"
#include "tests/core/scene.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"

#include <QTest>
#include <hwy/targets.h>

#include <sstream>

namespace codebreaker::test {

using namespace search;

class SearchTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t plenty = Scene::plenty;

    struct Bench : Scene {
        explicit Bench(const Position& position, int threads = 1, std::size_t bytes = plenty)
            : Scene(position, threads, bytes), transpositions(bytes), solver(context, transpositions) {}

        TranspositionTable transpositions;
        Solver solver;
    };

    static std::vector<CodeId> guessesOf(const GuessTree& tree) {
        std::vector<CodeId> guesses{tree.guess};
        for (const GuessTree& branch : tree.branches)
            std::ranges::copy(guessesOf(branch), std::back_inserter(guesses));
        return guesses;
    }

    static Position mastermind() { return requestOf("--game mastermind").position; }

    static Fingerprint keyAfter(const QString& flags, const QStringList& turns) {
        const Bench bench(requestOf(flags, turns).position);
        return bench.model->keyOf(bench.root.secrets());
    }

private Q_SLOTS:
    /// A change that is meant to leave the search as it is must leave this number as it is.
    void hasItsSignature() {
        Bench bench(mastermind());
        QCOMPARE(bench.solver.solve(bench.root), 5625);
        QCOMPARE(bench.solver.expandedNodes(), 464);
    }

    void buildsTheSameStrategyWithAnyThreadsAndMemory() {
        Bench usual(mastermind());
        const std::vector<CodeId> expected = guessesOf(buildGuessTree(usual.solver, usual.root));
        for (const auto& [threads, bytes] : {std::pair{2, plenty}, {7, plenty}, {3, std::size_t{100'000}}}) {
            Bench other(mastermind(), threads, bytes);
            QVERIFY(guessesOf(buildGuessTree(other.solver, other.root)) == expected);
        }
    }

    void returnsALowerBoundWhenTheBudgetIsTooSmall() {
        Bench bench(mastermind());
        const Cost bound = bench.solver.solve(bench.root, 5500);
        QVERIFY(bound >= 5500 && bound <= 5625);
        QCOMPARE(bench.solver.solve(bench.root, 5625), 5625);
        QCOMPARE(bench.solver.solve(bench.root, 5626), 5625);
    }

    void boundsAForcedGuessWithoutSolvingIt() {
        Request request = requestOf("--game mastermind-7");
        request.guess = Code{0, 0, 1, 1};
        Bench whole(request.position);
        const Cost least = whole.solver.solveGuess(
            whole.root, whole.table.guesses().columnsOf(std::array{whole.model->idOf(*request.guess)})[0]);

        Bench bench(request.position);
        const planning::RootSearch root(request, *bench.model, bench.table);
        const Cost near = least - least / 20;
        QVERIFY(root.raiseLowerBound(bench.solver, 0) < near);
        QVERIFY(root.raiseLowerBound(bench.solver, near) >= near);
        QVERIFY(10 * bench.solver.expandedNodes() < whole.solver.expandedNodes());
        QCOMPARE(root.raiseLowerBound(bench.solver, 2 * least), least);
    }

    void keepsNarrowSearchesOutOfAProof() {
        Bench bench(mastermind());
        QVERIFY(Solver(bench.context, bench.transpositions, 1).solve(bench.root) > 5625);
        QCOMPARE(bench.solver.solve(bench.root), 5625);
    }

    void keepsInterruptedWorkOutOfAProof() {
        Bench bench(mastermind(), 2);
        for (int nodes = 1; nodes < 200; nodes += 20) {
            std::stop_source stop;
            bench.context.stop = stop.get_token();
            const std::jthread interrupter([&](const std::stop_token& done) {
                while (bench.solver.expandedNodes() < nodes && !done.stop_requested())
                    std::this_thread::yield();
                stop.request_stop();
            });
            bench.solver.solve(bench.root);
        }
        bench.context.stop = {};
        QCOMPARE(bench.solver.solve(bench.root), 5625);
    }

    /// The stored sample is a finished search by release 1, so this also holds the keys as they were.
    void provesFromTheBoundsOfACheckpoint() {
        const Request request = requestOf("--slots 4 --symbols 01234");
        planning::GameCache loaded(request);
        std::istringstream in(contentsOf(dataPath("stored/checkpoint")).toStdString());
        QVERIFY(!planning::readCheckpoint(in, request.position.rules, loaded));
        Bench bench(request.position);
        Solver resumed(bench.context, loaded.transpositions);
        QCOMPARE(resumed.solve(bench.root), 2463);
        QCOMPARE(resumed.expandedNodes(), 0);
        QCOMPARE(bench.solver.solve(bench.root), 2463);
        QVERIFY(bench.solver.expandedNodes() > 0);
    }

    void resumesAnUnfinishedProofWithLessWork() {
        const Request request = requestOf("--game mastermind");
        planning::GameCache saved(request);
        Bench bench(request.position);
        QVERIFY(Solver(bench.context, saved.transpositions).solve(bench.root, 5620) < 5626);
        std::stringstream stream;
        planning::writeCheckpoint(saved, stream);
        planning::GameCache loaded(request);
        QVERIFY(!planning::readCheckpoint(stream, request.position.rules, loaded));
        Solver resumed(bench.context, loaded.transpositions);
        QCOMPARE(resumed.solve(bench.root), 5625);
        QCOMPARE(bench.solver.solve(bench.root), 5625);
        QVERIFY(resumed.expandedNodes() < bench.solver.expandedNodes());
        Solver unbroken(bench.context, saved.transpositions);
        QCOMPARE(unbroken.solve(bench.root), 5625);
        QCOMPARE(resumed.expandedNodes(), unbroken.expandedNodes());
    }

    void keysSymmetricSetsAlike() {
        const QString game = "--slots 4 --symbols 012345 --distinct";
        QVERIFY(keyAfter(game, {"0123 1A1B", "0245 0A2B"}) == keyAfter(game, {"1350 0A2B", "4230 1A1B"}));
        QVERIFY(keyAfter(game, {"0123 1A1B"}) != keyAfter(game, {"0123 1A2B"}));
    }

    void takesItsSymmetryFromTheRules_data() {
        QTest::addColumn<int>("openings");
        QTest::newRow("--game mastermind") << 5;
        QTest::newRow("--game bulls-and-cows") << 1;
        QTest::newRow("--game bulls-and-cows --guess-repeats") << 5;
        QTest::newRow("--game bulls-and-cows --no-leading-zero") << 2;
        QTest::newRow("--slots 6 --symbols 0123") << 9;
    }

    void takesItsSymmetryFromTheRules() {
        QFETCH(const int, openings);
        const Bench bench(requestOf(QTest::currentDataTag()).position, 1, 0);
        const auto classes = bench.root.guessClasses();
        int leaders = 0;
        for (std::int64_t index = 0; index < bench.model->guessCount(); ++index)
            leaders += classes->isLeader(bench.model->guessAt(index)) ? 1 : 0;
        QCOMPARE(leaders, openings);
    }

    void selectsTheLeadersWithVectors_data() {
        QTest::addColumn<QString>("turn");
        QTest::newRow("--game mastermind-8") << "1123 0A1B";
        QTest::newRow("--game mastermind-7") << "1234 0A0B";
        QTest::newRow("--game bulls-and-cows --no-leading-zero") << "1023 0A0B";
        QTest::newRow("--game bulls-and-cows") << "0123 1A1B";
        QTest::newRow("--slots 3 --symbols 0123456789ABCDEF") << "011 0A1B";
        QTest::newRow("--slots 4 --symbols 01234 --blanks") << "0011 0A0B";
        QTest::newRow("--slots 7 --symbols 012") << "0001122 2A3B";
    }

    void selectsTheLeadersWithVectors() {
        QFETCH(const QString, turn);
        const Bench bench(requestOf(QTest::currentDataTag(), {turn}).position, 1, 0);
        const auto classes = bench.root.guessClasses();
        const GuessList& guesses = bench.root.guesses();
        for (const Column step : {1, 3}) {
            std::vector<Column> columns = firstRows(guesses.size());
            std::erase_if(columns, [&](Column guess) { return guess % step != 0; });
            std::vector<Column> leaders = columns;
            std::erase_if(leaders,
                          [&](Column guess) { return classes->leaderOf(guesses[guess]) != guesses[guess]; });
            QVERIFY(leaders.size() < columns.size());
            for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                const std::vector<Column> selected = bench.root.leadersAmong(columns, *classes);
                hwy::SetSupportedTargetsForTest(0);
                QCOMPARE(selected, leaders);
            }
        }
    }

    void poolRunsNestedLoopsAndPassesOnFailures() {
        ThreadPool pool(4);
        std::vector<int> runs(50 * 50);
        pool.forEach(50, [&](std::size_t outer) {
            pool.forEach(50, [&](std::size_t inner) { ++runs[outer * 50 + inner]; });
        });
        QCOMPARE(runs, std::vector(runs.size(), 1));
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, pool.forEach(100, [](std::size_t step) {
            if (step % 7 == 6)
                throw std::bad_alloc();
        }));
    }
};

CODEBREAKER_SUITE(SearchTest)

} // namespace codebreaker::test

#include "search_test.moc"
