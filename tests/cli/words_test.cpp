#include "core/text/files/files.h"
#include "core/text/lists/builtin_lists.h"
#include "tests/cli/program.h"
#include "tests/support/rows.h"
#include "tests/support/suite.h"
#include "tests/support/typed_games.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace codebreaker::test {

class WordsTest : public QObject {
    Q_OBJECT

    QString listFlag(const QString& name, const QString& words) {
        writeFile(folder_.filePath(name), words.toUtf8());
        return " --" + name + u' ' + folder_.filePath(name);
    }

    QString family() {
        return " --game words" + listFlag("secrets", "batch catch hatch latch match") +
               listFlag("guesses", "climb natch");
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void reference_data() { addJsonRows("lists.jsonl"); }
    void reference() {
        QFETCH(const QJsonObject, row);
        QString flags = row["flags"].toString();
        for (const char* list : {"secrets", "guesses"})
            flags += row.contains(list) ? listFlag(list, row[list].toString()) : QString();
        for (const QString& turn : row["turns"].toVariant().toStringList())
            flags += " --turn \"" + turn + u'"';
        const QJsonObject json = runCli("advise --json " + flags).json();
        QCOMPARE(json["status"], "proven");
        for (const char* key : {"turns", "candidates", "total", "wins"})
            QCOMPARE(json[key], row[key]);
        QVERIFY(!row.contains("best") || row["best"].toArray().contains(json["guess"]));
    }

    void theBooksGiveTheFirstTwoTurnsWithNoSearch_data() {
        QTest::addColumn<QString>("status");
        for (int slots = 4; slots <= 8; ++slots) {
            for (const char* mode : {"", " --hard"})
                QTest::addRow("--slots %d%s", slots, mode) << (slots <= 6 && *mode != 0 ? "found" : "proven");
        }
    }

    void theBooksGiveTheFirstTwoTurnsWithNoSearch() {
        QFETCH(const QString, status);
        if (englishRows().empty())
            QSKIP("This build has no English words.");
        const QString command = QString("advise --json --time 0 --game words ") + QTest::currentDataTag();
        const QJsonObject opening = runCli(command).json();
        QVERIFY2(opening.contains("total"), "The book does not fit this version of SCOWL.");
        QCOMPARE(opening["status"].toString(), status);
        const QString guess = opening["guess"].toString();
        QVERIFY(runCli(command + " --turn \"" + guess + u' ' + QString(guess.size(), u'B') + u'"')
                    .json()
                    .contains("total"));
    }

    void namesTheListAndWhatLiesBeyondIt() {
        const Finished likely =
            runCli("advise" + family() + R"( --turn "climb YBBBB" --turn "hatch BGGGG" --lacks n)");
        QCOMPARE(likely.status, 1);
        const Finished last = runCli("advise" + family() + R"( --turn "climb YBBBB")");
        VERIFY_HOLDS(last.out, "Proven for the 5 words of “secrets”");
        VERIFY_HOLDS(last.out, "1 rarer word fits too.");
        QVERIFY(!last.out.contains("certain"));

        const Finished beyond =
            runCli("advise --json" + family() + R"( --turn "climb YBBBB" --turn "hatch BGGGG")");
        QCOMPARE(beyond.json()["guess"], "natch");
        VERIFY_HOLDS(beyond.json()["assumptions"].toArray().first().toString(),
                     "No word on the list of secrets fits");
        VERIFY_HOLDS(beyond.err, "warning");
    }

    void refusesWithTheReason_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("--game terminal") << "needs the words on its screen. Name its file with --secrets.";
        QTest::newRow("--game equations --slots 9") << "5 to 8 slots";
        QTest::newRow("--game primes --distinct") << "do not combine";
        QTest::newRow("--game primes --symbols 012") << "do not combine with --symbols";
        QTest::newRow("--hard") << "needs the scoring “marks”";
        QTest::newRow("--refused 012") << "come from lists";
        QTest::newRow("--secrets /no/such/file") << "/no/such/file";
        QTest::newRow(R"(--game primes --hard --turn "10007 GBBBY" --guess 12343)")
            << "must hold “7”, which was marked in turn 1";
        QTest::newRow(R"(--game primes --hard --turn "10007 GBBBY" --guess 72343)")
            << "place 1 must hold “1”";
    }
    void refusesWithTheReason() {
        QFETCH(const QString, reason);
        const Finished run = runCli(QString("advise ") + QTest::currentDataTag());
        QCOMPARE(run.status, 2);
        VERIFY_HOLDS(run.err, reason);
    }

    void aStrategyReplaysWithoutItsListsAndKeepsToHardMode() {
        const QString path = folder_.filePath("tree.json");
        const QJsonObject solved =
            runCli("solve --json --goal worst" + family() + R"( --turn "natch BGGGG" --out )" + path).json();
        QCOMPARE(solved["guess"], "climb");
        QVERIFY(QFile::remove(folder_.filePath("secrets")));
        QCOMPARE(runCli("verify --json " + path).json()["total"], solved["total"]);
        QVERIFY(contentsOf(path).contains(R"("YYBBB")"));

        writeFile(path, contentsOf(path).replace(R"("goal":)", R"("hard":true,"goal":)"));
        const Finished hard = runCli("verify " + path);
        QCOMPARE(hard.status, 1);
        VERIFY_HOLDS(hard.err, "In hard mode");
    }

    void playsAndReviews() {
        const Finished played = runCli("play" + family(), "batch\nBGGGG\nyybbb\nlatch ggggg\n");
        VERIFY_HOLDS(played.out, "Turn 2: climb  YYBBB");
        VERIFY_HOLDS(played.out, "Won: the secret is latch.");
        const QJsonObject review =
            runCli("review --json" + family() + " -", "batch BGGGG\nclimb YYBBB\nlatch GGGGG").json();
        QCOMPARE(review["status"], "won");
        QCOMPARE(review["review"].toArray().first()["best"], "climb");
    }

    void playsTurnsAsTheWindowReadsThem() {
        const Finished played = runCli("play" + family(), "batc bgggg\nbatchbgggg\n");
        VERIFY_HOLDS(played.err, "“batc”");
        VERIFY_HOLDS(played.out, "Turn 1: batch  BGGGG");
    }

    void aTerminalGivesTheChanceOfGettingIn() {
        const QJsonObject json =
            runCli("advise --json --game terminal --not FIRED --secrets -", "#$SPIES..;TRIED[]FIRED%%WASTE")
                .json();
        QCOMPARE(json["candidates"], 3);
        QCOMPARE(json["wins"], 3);
    }
};

CODEBREAKER_SUITE(WordsTest)

} // namespace codebreaker::test

#include "words_test.moc"
