#include "core/advisor.h"
#include "core/text/files/files.h"
#include "core/text/storage/strategy_file.h"
#include "tests/core/requests.h"
#include "tests/support/suite.h"

#include <QTest>

namespace codebreaker::test {

/// The strategies behind the totals that the manual claims as new.
class RecordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replay_data() {
        QTest::addColumn<int>("candidates");
        QTest::addColumn<int>("total");
        QTest::newRow("4x9") << 6561 << 34666;
        QTest::newRow("4x10") << 10000 << 55632;
        QTest::newRow("5x6") << 7776 << 36721;
        QTest::newRow("5x7") << 16807 << 85645;
        QTest::newRow("4x11") << 14641 << 85414;
        QTest::newRow("4x12") << 20736 << 126470;
        QTest::newRow("7x3") << 2187 << 8715;
        QTest::newRow("5x8-candidates-only") << 32768 << 179929;
        QTest::newRow("6x5") << 15625 << 73795;
        QTest::newRow("7x4") << 16384 << 75774;
        QTest::newRow("primes") << 8363 << 28858;
        QTest::newRow("equations") << 17723 << 53512;
    }

    void replay() {
        QFETCH(const int, candidates);
        QFETCH(const int, total);
        const QString path =
            QStringLiteral(TEST_DATA_DIR "/../../resources/records/%1.json").arg(QTest::currentDataTag());
        const Outcome outcome = codebreaker::replay(readStrategy(readFile(path, 2 << 20)));
        QCOMPARE(outcome.candidates(), candidates);
        QCOMPARE(outcome.total(), total);
    }

    void exactOnlyRecordIsTheOptimum() {
        const Outcome outcome = codebreaker::replay(
            readStrategy(readFile(TEST_DATA_DIR "/../../resources/records/4x6-exact-only.json", 1 << 20)));
        QCOMPARE(outcome.candidates(), 1296);
        QCOMPARE(outcome.total(), 8859);
        const Advice advice = Advisor().advise(requestOf("--slots 4 --symbols 012345 --scoring exact-only"));
        QCOMPARE(advice.status, Status::Proven);
        QCOMPARE(advice.outcome.total(), outcome.total());
    }

    void superMastermindStartsFromItsBook() {
        Request request = requestOf("--game super-mastermind");
        request.effort = {.time = std::chrono::milliseconds(0)};
        const Advice advice = Advisor().advise(request);
        QCOMPARE(advice.status, Status::Found);
        QVERIFY(advice.outcome.total() <= 178304);
        QCOMPARE(playedTotal(request.position, *advice.strategy), advice.outcome.total());
    }
};

CODEBREAKER_SUITE(RecordsTest)

} // namespace codebreaker::test

#include "records_test.moc"
