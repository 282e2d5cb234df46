#include "core/search/panel.h"
#include "core/search/solver.h"
#include "tests/core/requests.h"
#include "tests/core/scene.h"
#include "tests/support/suite.h"

#include <QTest>
#include <hwy/targets.h>

#include <map>

namespace codebreaker::test {

using namespace search;

/// The quick refutations, in sets that are too large for the naive solver. `ExactnessTest` has the small
/// ones.
class PanelTest : public QObject {
    Q_OBJECT

    static void addGames() {
        QTest::addColumn<int>("mostCandidates");
        QTest::newRow("--game mastermind-7") << 120;
        QTest::newRow("--game bulls-and-cows --no-leading-zero") << 140;
        QTest::newRow("--slots 4 --symbols 01234 --scoring per-slot --blanks") << 100;
        QTest::newRow("--slots 5 --symbols 01234") << 150;
        QTest::newRow("--slots 6 --symbols 012") << 150;
        QTest::newRow("--slots 7 --symbols 012") << 200;
    }

    static Position largePosition(std::mt19937& random) {
        QFETCH(const int, mostCandidates);
        for (const Rules rules = requestOf(QTest::currentDataTag()).position.rules;;) {
            Position position = randomPosition(rules, mostCandidates, random);
            if (2 * std::ssize(findCandidates(position)) > mostCandidates)
                return position;
        }
    }

    static int partsOf(const Node& node, Column guess, std::span<const Row> rows) {
        std::uint64_t seen = 0;
        node.table->forEachReply(guess, rows, [&](ReplyId reply) { seen |= std::uint64_t{1} << reply; });
        return std::popcount(seen);
    }

    /// The guess, and then for each part the best second guess if every later one won at once.
    static Cost boundAfterTwo(const Node& node, Column guess) {
        Partition partition(node, guess);
        Cost sum = node.size();
        for (int index = 0; index < partition.branchCount(); ++index) {
            const Node part = node.child(partition.guess(), partition.part(index));
            int most = ExcessScan(part, kernels::justRepeats).mostParts();
            for (const Column candidate : part.candidateColumns())
                most = std::max(most, 1 + partsOf(node, candidate, part.rows));
            sum += 3 * part.size() - most;
        }
        return sum;
    }

    static std::vector<BoundedGuess> everyGuess(const Node& node) {
        std::vector<BoundedGuess> guesses;
        for (Column guess = 0; guess < node.guesses().size(); ++guess)
            guesses.push_back({0, guess});
        return guesses;
    }

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void refutesNoGuessThatTwoTurnsLeaveOpen_data() { addGames(); }

    void refutesNoGuessThatTwoTurnsLeaveOpen() {
        std::mt19937 random(3);
        Scene scene(largePosition(random));
        scene.context.tuning.leastRowsPerPartForFinest = 0;
        scene.context.tuning.leastKinForFinest = 2;
        Node node = scene.root;
        node.mostParts = GuessBounds(node).ofNode().mostParts;
        std::vector<Cost> bounds;
        for (Column guess = 0; guess < node.guesses().size(); ++guess)
            bounds.push_back(boundAfterTwo(node, guess));

        const Cost budget = std::ranges::min(bounds) + 2;
        std::vector<BoundedGuess> open = everyGuess(node);
        std::erase_if(open, [&](const BoundedGuess& bounded) { return bounds[bounded.guess] >= budget; });
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            std::vector<BoundedGuess> left = everyGuess(node);
            const Panel panel(node, left.size());
            panel.sift(left, budget);
            panel.siftByKin(left, budget);
            QVERIFY(4 * left.size() < bounds.size());
            for (const auto& [none, guess] : open) {
                const auto found = std::ranges::find(left, guess, &BoundedGuess::guess);
                QVERIFY2(found != left.end() && found->lowerBound <= bounds[guess], hwy::TargetName(target));
            }
        }
    }

    void changesNoCost_data() { addGames(); }

    void changesNoCost() {
        std::mt19937 random(5);
        const auto costUnder = [](const Position& position, const Tuning& tuning, TurnLimit limit) {
            Scene scene(position);
            scene.context.tuning = tuning;
            TranspositionTable table(Scene::plenty);
            return Solver(scene.context, table).solve(Node::root(scene.table, limit));
        };
        const Tuning plain{.leastRowsPerReplyToDeepen = 1000, .leastGuessesForPanel = 1'000'000};
        const Tuning eager{.leastRowsPerReplyToDeepen = 0,
                           .leastGuessesForPanel = 2,
                           .leastGuessesPerRowForPanel = 0,
                           .leastGuessesForFinest = 24,
                           .leastKinForFinest = 2,
                           .leastRowsPerPartForFinest = 1};
        for (const TurnLimit limit : {noLimit, noLimit, TurnLimit(4), TurnLimit(3), TurnLimit(2)}) {
            const Position position = largePosition(random);
            QCOMPARE(costUnder(position, eager, limit), costUnder(position, plain, limit));
        }
    }

    void kinShareTheirCoarseReplies_data() { addGames(); }

    void kinShareTheirCoarseReplies() {
        std::mt19937 random(7);
        const Scene scene(largePosition(random));
        std::map<std::uint64_t, std::vector<int>> byKin;
        for (Column guess = 0; guess < scene.root.guesses().size(); ++guess) {
            std::vector<int> coarse;
            scene.table.forEachReply(guess, scene.root.rows, [&](ReplyId reply) {
                coarse.push_back(scene.model->coarseReplyOf(reply));
            });
            const std::uint64_t kin = scene.model->kinOf(scene.root.guesses()[guess]).value();
            QCOMPARE(byKin.try_emplace(kin, coarse).first->second, coarse);
        }
        QVERIFY(2 * byKin.size() < scene.root.guesses().size());
    }
};

CODEBREAKER_SUITE(PanelTest)

} // namespace codebreaker::test

#include "panel_test.moc"
