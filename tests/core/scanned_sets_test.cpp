#include "core/search/sample.h"
#include "core/search/solver.h"
#include "tests/core/requests.h"
#include "tests/core/scene.h"
#include "tests/support/suite.h"

#include <QTest>
#include <hwy/targets.h>

namespace codebreaker::test {

using namespace search;

/// The bounds from like sets, where those are too large for the naive solver. `ExactnessTest` has the small
/// ones.
class ScannedSetsTest : public QObject {
    Q_OBJECT

    static void addGames() {
        QTest::addColumn<QString>("turn");
        QTest::newRow("--game words") << "slate BBYBB";
        QTest::newRow("--game words --hard") << "crane BBYBB";
        QTest::newRow("--game words --slots 4") << "tale BYBB";
        QTest::newRow("--game words --slots 6 --candidates-only") << "salter BBBBYB";
        QTest::newRow("--game primes") << "12953 BYBBY";
    }

    static Request request() {
        QFETCH(const QString, turn);
        return requestOf(QTest::currentDataTag(), {turn});
    }

    static GuessBounds scanOf(const Node& part, std::unique_ptr<ReplyTable>& legal) {
        if (part.restrictingGuess)
            legal = part.table->legalAfter(part.rows, *part.restrictingTurn(), ReplyTable::Storage::Never);
        return GuessBounds(part.movedTo(legal.get()));
    }

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void boundsNoPartAboveItsOwnScan_data() { addGames(); }

    void boundsNoPartAboveItsOwnScan() {
        const Scene scene(request().position);
        ScannedSets scanned(scene.root);
        const auto targets = hwy::SupportedAndGeneratedTargets();
        std::size_t raised = 0;
        for (const Column guess :
             sampleOf(std::span<const Row>(firstRows(scene.root.guesses().size())), 400)) {
            Partition partition(scene.root, guess);
            for (int index = 0; index < partition.branchCount(); ++index) {
                const Node part = scene.root.child(partition.guess(), partition.part(index));
                if (part.size() < 10)
                    continue;
                std::unique_ptr<ReplyTable> legal;
                const GuessBounds own = scanOf(part, legal);
                const auto bound = scanned.boundOf(part);
                scanned.add(part, own);
                if (!bound)
                    continue;
                QVERIFY(bound->lower <= own.ofNode().lower && bound->mostParts >= own.ofNode().mostParts);
                raised += bound->lower > part.lowerBound(part.capacity()) ? 1 : 0;
                if (guess % 8 == 0) {
                    const Cost expected = scanned.boundOf(part).value().lower;
                    hwy::SetSupportedTargetsForTest(targets[raised % targets.size()]);
                    QCOMPARE(scanned.boundOf(part).value().lower, expected);
                    hwy::SetSupportedTargetsForTest(0);
                }
            }
        }
        QVERIFY(raised > 100);
    }

    void changesNoCost_data() { addGames(); }

    void changesNoCost() {
        const Request asked = request();
        const auto model = modelFor(asked.position);
        const auto costWith = [&](std::size_t leastGuesses, TurnLimit limit) {
            Context context(*model, asked.objective.candidatesOnly, 2, Scene::plenty);
            context.tuning.leastGuessesToKeepScanned = leastGuesses;
            const ReplyTable replies(context, idsOf(*model, findCandidates(asked.position)),
                                     ReplyTable::Storage::IfThereIsRoom);
            TranspositionTable table(Scene::plenty);
            return Solver(context, table).solve(Node::root(replies, limit));
        };
        for (const TurnLimit limit : {TurnLimit(5), TurnLimit(3)})
            QCOMPARE(costWith(2, limit), costWith(1'000'000, limit));
    }

    void triesNoRefutedGuessAgain() {
        Scene scene(requestOf("--game words", {"slate BBBBB"}).position);
        TranspositionTable table(Scene::plenty);
        NodeProgress progress;
        Solver first(scene.context, table);
        const Cost least = first.solve(scene.root, infiniteCost, &progress);
        QVERIFY(std::ranges::count(progress.boundsOfTried, least) > 0);

        TranspositionTable empty(Scene::plenty);
        Solver again(scene.context, empty);
        QCOMPARE(again.solve(scene.root, infiniteCost, &progress), least);
        QVERIFY(again.expandedNodes() < first.expandedNodes());
    }
};

CODEBREAKER_SUITE(ScannedSetsTest)

} // namespace codebreaker::test

#include "scanned_sets_test.moc"
