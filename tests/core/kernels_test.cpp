#include "core/game/code_space.h"
#include "core/search/excess_scan.h"
#include "core/search/partition.h"
#include "core/search/sample.h"
#include "tests/core/naive_solver.h"
#include "tests/core/requests.h"
#include "tests/core/scene.h"
#include "tests/support/suite.h"

#include <QTest>
#include <hwy/targets.h>

namespace codebreaker::test {

using namespace search;

/// Each kernel against plain counting, at the sizes where it changes method, on every vector target.
class KernelsTest : public QObject {
    Q_OBJECT

    Rules rules_;
    std::unique_ptr<const GameModel> model_;

    /// Sets the game, and returns a sample of its secrets.
    std::vector<CodeId> startGame(const QString& flags, std::size_t secrets) {
        rules_ = requestOf(flags).position.rules;
        model_ = modelFor({rules_, {}});
        return idsOf(*model_, sampleOf(CodeSpace(rules_, Role::Secret), secrets));
    }

    std::vector<int> partSizes(const Node& node, Column guess) const {
        std::map<Reply, int> byReply;
        node.secrets().forEach([&](CodeId secret) {
            ++byReply[NaiveSolver::reply(rules_, model_->codeOf(node.guesses()[guess]),
                                         model_->codeOf(secret))];
        });
        std::vector<int> sizes;
        sizes.reserve(byReply.size());
        for (const auto& [reply, size] : byReply)
            sizes.push_back(size);
        return sizes;
    }

    static int excessOf(const std::vector<int>& sizes, const std::vector<int>& caps) {
        int excess = 0;
        for (const int size : sizes) {
            for (const int cap : caps)
                excess += std::max(0, size - cap);
        }
        return excess;
    }

    static void checkScan(const Node& node, const std::vector<std::vector<int>>& sizes,
                          const std::vector<int>& caps) {
        const ExcessScan excesses(node, caps);
        Cost least = kernels::mostExcess;
        std::size_t mostParts = 0;
        std::vector<Column> nearLeast;
        for (Column guess = 0; guess < sizes.size(); ++guess) {
            QCOMPARE(excesses[guess], excessOf(sizes[guess], caps));
            least = std::min(least, excesses[guess]);
            mostParts = std::max(mostParts, sizes[guess].size());
            if (excesses[guess] > excesses.least() && excesses[guess] <= excesses.least() + 2)
                nearLeast.push_back(guess);
        }
        QCOMPARE(excesses.least(), least);
        QCOMPARE(excesses.mostParts(), mostParts);
        std::vector<Column> selected;
        excesses.select(least + 1, least + 2, selected);
        QCOMPARE(selected, nearLeast);
    }

    void checkPartition(const Node& node, Column guess, std::vector<int> sizes) const {
        Partition partition(node, guess);
        std::vector<int> found(partition.canWin() ? 1 : 0, 1);
        for (int index = 0; index < partition.branchCount(); ++index) {
            found.push_back(partition.sizeOf(index));
            QCOMPARE(partSizes(node.child(0, partition.part(index)), guess), std::vector{found.back()});
        }
        QVERIFY(std::ranges::is_permutation(found, sizes));
    }

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void countAsPlainLoopsDo_data() {
        QTest::addColumn<bool>("stored");
        QTest::newRow("--slots 3 --symbols 0123456789ABCDEF") << true;
        QTest::newRow("--slots 4 --symbols 012345") << true;
        QTest::newRow("--slots 4 --symbols 0123456") << false;
        QTest::newRow("--slots 4 --symbols 012345 --scoring per-slot") << true;
        QTest::newRow("--slots 4 --symbols 012345 --scoring exact-only") << false;
        QTest::newRow("--slots 5 --symbols 0123 --scoring per-slot") << false;
        QTest::newRow("--slots 6 --symbols 012345 --distinct") << true;
        QTest::newRow("--slots 7 --symbols 012") << false;
        QTest::newRow("--slots 10 --symbols 0123") << true;
        QTest::newRow("--slots 4 --symbols 012345 --scoring total-only") << true;
        QTest::newRow("--slots 10 --symbols 0123 --scoring marks-any") << false;
        QTest::newRow("--game primes") << true;
        QTest::newRow("--game equations --slots 7") << true;
        QTest::newRow("--game equations --slots 7 --scoring standard") << false;
    }

    void countAsPlainLoopsDo() {
        QFETCH(const bool, stored);
        const std::vector<CodeId> secrets = startGame(QTest::currentDataTag(), 600);
        Context context(*model_, false, 1, 1 << 24);
        const auto guesses = model_->listOf(sampleOf(secrets, 150));
        const auto storage = stored ? ReplyTable::Storage::IfThereIsRoom : ReplyTable::Storage::Never;
        const auto targets = hwy::SupportedAndGeneratedTargets();

        for (const std::size_t size : {3, 15, 16, 21, 32, 64, 65, 129, 255, 256, 600}) {
            std::vector<std::vector<int>> sizes;
            for (const auto target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                const ReplyTable table(context, secrets, guesses, storage);
                const std::vector<Row> rows = sampleOf(table.allRows(), size);
                const Node node = Node::root(table).child(0, rows);
                while (sizes.size() < guesses->size())
                    sizes.push_back(partSizes(node, static_cast<Column>(sizes.size())));
                checkScan(node, sizes, {1});
                checkScan(node, sizes, {1, 2, 14, 300});
                for (const Column guess : {70, 131}) // one in each half of a packed row
                    checkPartition(node, guess, sizes[guess]);
                QVERIFY2(!QTest::currentTestFailed(), hwy::TargetName(target));
            }
        }
    }

    void countLargeSetsWithManyReplies_data() {
        QTest::addColumn<int>("mostRowsToSort");
        QTest::newRow("--game primes") << 2048;
        QTest::newRow("--slots 6 --symbols 01234 --scoring marks") << 4096;
    }

    void countLargeSetsWithManyReplies() {
        QFETCH(const int, mostRowsToSort);
        for (const int size : {mostRowsToSort, mostRowsToSort + 1}) {
            const std::vector<CodeId> secrets = startGame(QTest::currentDataTag(), size);
            Context context(*model_, false, 1, 1 << 24);
            const ReplyTable table(context, secrets, model_->listOf(sampleOf(secrets, 5)),
                                   ReplyTable::Storage::IfThereIsRoom);
            const Node node = Node::root(table);
            std::vector<std::vector<int>> sizes;
            while (sizes.size() < table.guesses().size())
                sizes.push_back(partSizes(node, static_cast<Column>(sizes.size())));
            checkScan(node, sizes, {1, 2, 14, 300});
            checkScan(node, sizes, {3});
        }
    }

    void readCandidatesAsPlainScoringDoes() {
        const std::vector<CodeId> secrets = startGame("--game primes", Tuning{}.leastRowsForSquare);
        Context context(*model_, false, 1, 1 << 24);
        const ReplyTable table(context, secrets, ReplyTable::Storage::IfThereIsRoom);
        const std::vector<Row> rows = sampleOf(table.allRows(), 24);
        for (const Row guess : table.allRows()) {
            std::vector<ReplyId> scored(rows.size());
            table.guesses().score(table.columnOf(guess), table.secrets(rows), scored.data());
            std::vector<ReplyId> read;
            table.forEachReplyToCandidate(guess, rows, [&](ReplyId reply) { read.push_back(reply); });
            QCOMPARE(read, scored);
        }
    }

    /// A counter that wrapped would still be a lower bound, but one that went past the truth would not.
    void saturateAndNeverExceedTheTruth() {
        const std::vector<CodeId> secrets =
            startGame("--slots 6 --symbols 0123456789 --scoring exact-only", 140'000);
        Context context(*model_, false, 1, 0);
        const ReplyTable table(context, secrets, model_->listOf(sampleOf(secrets, 2)),
                               ReplyTable::Storage::Never);
        const Node node = Node::root(table);
        const std::vector<int> sizes = partSizes(node, 0);
        QVERIFY(std::ranges::max(sizes) > kernels::mostExcess);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QCOMPARE(ExcessScan(node, std::vector{1, 7})[0], kernels::mostExcess);
            for (const int cap : {45'000, 70'000, 100'000}) {
                const ExcessScan excesses(node, std::vector{cap});
                QVERIFY(excesses[0] <= excessOf(sizes, {cap}) &&
                        (cap > kernels::mostExcess || excesses[0] > 0));
                QVERIFY(excesses.mostParts() >= std::ssize(sizes));
            }
        }
    }
};

CODEBREAKER_SUITE(KernelsTest)

} // namespace codebreaker::test

#include "kernels_test.moc"
