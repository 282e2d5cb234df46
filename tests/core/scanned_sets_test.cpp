#include "core/search/sample.h"
#include "core/search/solver.h"
#include "core/text/lists/list_rules.h"
#include "tests/core/naive_solver.h"
#include "tests/core/requests.h"
#include "tests/core/scene.h"
#include "tests/support/suite.h"

#include <QTest>
#include <hwy/targets.h>

#include <set>

namespace codebreaker::test {

using namespace search;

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

    static void forEachPart(const Node& node, const std::vector<Column>& guesses, int leastRows, auto visit) {
        for (const Column guess : guesses) {
            Partition partition(node, guess);
            for (int index = 0; index < partition.branchCount() && !QTest::currentTestFailed(); ++index) {
                if (partition.sizeOf(index) >= leastRows)
                    visit(partition.guess(), node.child(partition.guess(), partition.part(index)));
            }
        }
    }

    /// Words that differ in just two slots, so that even a small part of them is hard to tell apart.
    static Request rhymes(std::mt19937& random, bool hasWeights) {
        std::set<std::u32string> words;
        WordWeighing weighing;
        while (words.size() < 26) {
            std::u32string word = U"..xyz";
            for (char32_t& letter : std::span(word).first(2))
                letter = static_cast<char32_t>(U'a' + random() % 9);
            if (words.insert(word).second && hasWeights)
                weighing.ratings.push_back({word, static_cast<int>(1 + random() % 3)});
        }
        Rules rules = withLists({.scoring = Scoring::Marks}, {Words(words.begin(), words.end())});
        setWeighing(rules, weighing);
        return {.position = {rules}, .effort = {.useBook = false}};
    }

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void boundsNoPartAboveTheNaiveSolver() {
        std::mt19937 random(1);
        for (int kind = 0; kind < 4; ++kind) {
            Request request = rhymes(random, kind % 2 == 1);
            request.position.rules.hard = kind >= 2;
            const Scene scene(request.position);
            ScannedSets::Log log;
            ScannedSets scanned(scene.root, log);
            int met = 0;
            forEachPart(scene.root, scene.root.candidateColumns(), 3, [&](CodeId guess, const Node& part) {
                if (const auto bound = scanned.boundOf(part)) {
                    const Code played = scene.model->codeOf(guess);
                    const Code secret = scene.model->codeOf(part.table->secret(part.rows[0]));
                    request.position.turns = {
                        {played, NaiveSolver::reply(request.position.rules, played, secret)}};
                    const int least = NaiveSolver(request).solve().result.total;
                    QVERIFY(bound->lower <= least);
                    met += bound->lower == least ? 1 : 0;
                }
                std::unique_ptr<ReplyTable> legal;
                scanned.add(part, scanOf(part, legal));
            });
            QVERIFY(met > 0);
        }
    }

    void boundsNoPartAboveItsOwnScan_data() { addGames(); }

    void boundsNoPartAboveItsOwnScan() {
        const Scene scene(request().position);
        ScannedSets::Log log;
        ScannedSets scanned(scene.root, log);
        ScannedSets ofOtherThread(scene.root, log);
        const auto targets = hwy::SupportedAndGeneratedTargets();
        std::size_t raised = 0;
        const auto guesses = sampleOf(firstRows(scene.root.guesses().size()), 400);
        std::size_t added = 0;
        const auto check = [&](CodeId /*guess*/, const Node& part) {
            std::unique_ptr<ReplyTable> legal;
            const GuessBounds own = scanOf(part, legal);
            if (const auto bound = scanned.boundOf(part)) {
                QVERIFY(bound->lower <= own.ofNode().lower && bound->mostParts >= own.ofNode().mostParts);
                raised += bound->lower > part.lowerBound(part.capacity()) ? 1 : 0;
                hwy::SetSupportedTargetsForTest(targets[raised % targets.size()]);
                QCOMPARE(ofOtherThread.boundOf(part).value().lower, bound->lower);
                hwy::SetSupportedTargetsForTest(0);
            }
            scanned.add(part, own);
            added += own.mostYield() < part.weight() ? 1 : 0;
        };
        // Until new sets have taken the places of old ones.
        while (added < (kernels::SetLines::mostBlocks + 1) * kernels::SetLines::sets &&
               !QTest::currentTestFailed())
            forEachPart(scene.root, guesses, 10, check);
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
