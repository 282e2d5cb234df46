#include "core/advisor.h"
#include "core/game/code_space.h"
#include "core/models/pegs/symmetry.h"
#include "core/models/simplest_opening.h"
#include "tests/core/requests.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace codebreaker::test {

class EstimatesTest : public QObject {
    Q_OBJECT

    /// The first advice, which no clock has a part in.
    static Advice estimateOf(const Request& request) {
        std::stop_source stop;
        std::optional<Advice> first;
        Advisor().advise(request, stop.get_token(), [&](const Progress& progress) {
            if (stop.request_stop())
                first = progress.best;
        });
        return first.value();
    }

    static bool isWithinATenth(double estimate, double truth) {
        return std::abs(estimate - truth) < truth / 10;
    }

    /// Tries every order of the slots with every renaming of the symbols.
    static Code earliestImage(const Rules& rules, Code guess) {
        const pegs::SymmetryGroup group(rules);
        Code earliest = guess;
        pegs::Symmetry symmetry;
        do {
            do {
                if (!group.fixedSymbol || symmetry.symbolTo[*group.fixedSymbol] == *group.fixedSymbol)
                    earliest = std::min(earliest, symmetry.apply(guess, rules.slots));
            } while (group.nextOrder(symmetry));
        } while (std::ranges::next_permutation(std::span(symmetry.symbolTo).first(group.symbols)).found);
        return earliest;
    }

private Q_SLOTS:
    /// The totals and averages are those of results.md.
    void isNearTheKnownAverage_data() {
        QTest::addColumn<double>("average");
        QTest::newRow("--game bulls-and-cows") << 26274.0 / 5040;
        QTest::newRow("--slots 4 --symbols 0123456789") << 55632.0 / 10000;
        QTest::newRow("--slots 6 --symbols 0123") << 17281.0 / 4096;
        QTest::newRow("--game super-mastermind") << 178304.0 / 32768;
        QTest::newRow("--game words") << 10244.0 / 2911;
        QTest::newRow("--slots 6 --symbols 0123456789") << 6.5971;
    }
    void isNearTheKnownAverage() {
        QFETCH(const double, average);
        const Request request = requestOf(QTest::currentDataTag());
        const Advice advice = estimateOf(request);
        QCOMPARE(advice.status, Status::Estimate);
        QVERIFY2(isWithinATenth(advice.expected, average), QByteArray::number(advice.expected));
        QCOMPARE(estimateOf(request).expected, advice.expected);
    }

    void isNearTheProof_data() {
        QTest::addColumn<QStringList>("turns");
        QTest::newRow("--slots 6 --symbols 012345 --distinct") << QStringList{"012345 1A5B"};
        QTest::newRow("--slots 3 --symbols 0123 --scoring exact-only") << QStringList{};
        QTest::newRow("--slots 4 --symbols 01234 --scoring marks --hard") << QStringList{};
        QTest::newRow("--game bulls-and-cows") << QStringList{"0123 1A1B"};
        QTest::newRow("--game mastermind --guess 1111") << QStringList{};
        QTest::newRow("--game mastermind --candidates-only") << QStringList{};
    }
    void isNearTheProof() {
        QFETCH(const QStringList, turns);
        const Request request = requestOf(QTest::currentDataTag(), turns);
        const double estimate = estimateOf(request).expected;
        const double proven = Advisor().advise(request).expected;
        QVERIFY2(isWithinATenth(estimate, proven),
                 qPrintable(QString("%1, not %2").arg(estimate).arg(proven)));
    }

    /// A total cannot tell the 720 orders of six symbols apart, so they take 360.5 guesses on average.
    void countsAnagramsOneByOne() {
        QCOMPARE(estimateOf(requestOf("--slots 6 --symbols 012345 --distinct --scoring total-only")).expected,
                 360.5);
        const double withMore =
            estimateOf(requestOf("--slots 6 --symbols 0123456789 --distinct --scoring total-only")).expected;
        QVERIFY2(isWithinATenth(withMore, 365), QByteArray::number(withMore));
    }

    void ratesAPoorGuessLower() {
        const auto valueOf = [](const char* guess) {
            return estimateOf(requestOf(QString("--game super-mastermind --guess ") + guess)).expected;
        };
        QVERIFY(valueOf("11234") < valueOf("11112") && valueOf("11112") < valueOf("11111"));
    }

    void simplestOpeningIsTheEarliestImage() {
        for (const char* flags : {"--symbols 0123", "--symbols 01234 --distinct", "--symbols 012 --blanks",
                                  "--symbols 0123 --no-leading-zero", "--symbols 1230 --no-leading-zero",
                                  "--symbols 102 --no-leading-zero --blanks",
                                  "--symbols 0123 --distinct --no-leading-zero --blanks"}) {
            const Rules rules = requestOf(QString("--slots 4 ") + flags).position.rules;
            for (const Code guess : CodeSpace(rules, Role::Guess).all())
                QVERIFY2(simplestOpening(rules, guess) == earliestImage(rules, guess), flags);
        }
    }

    void opensInSimplestFormAtAnySize_data() {
        QTest::addColumn<QList<int>>("symbols");
        QTest::newRow("--slots 6 --symbols 0123456789 --distinct") << QList{0, 1, 2, 3, 4, 5};
        QTest::newRow("--slots 5 --symbols 0123456789ab --distinct --scoring marks --hard")
            << QList{0, 1, 2, 3, 4};
        QTest::newRow("--slots 6 --symbols 01234567 --no-leading-zero --scoring exact-only")
            << QList{1, 0, 0, 0, 0, 0};
    }
    void opensInSimplestFormAtAnySize() {
        QFETCH(const QList<int>, symbols);
        const Code guess = estimateOf(requestOf(QTest::currentDataTag())).guess;
        for (int slot = 0; slot < symbols.size(); ++slot)
            QCOMPARE(guess[slot], symbols[slot]);
    }

    void promisesOnlySimplestOpenings() {
        for (const char* flags : {"--slots 5 --symbols 0123456789 --no-leading-zero --blanks",
                                  "--slots 4 --symbols 01234 --scoring marks --hard"}) {
            const Position position = requestOf(flags).position;
            const std::vector<Code> guesses = promisingGuesses(position, {}, 5);
            QCOMPARE(std::set(guesses.begin(), guesses.end()).size(), 5);
            for (const Code guess : guesses)
                QVERIFY2(guess == simplestOpening(position.rules, guess) &&
                             !findFault(position.rules, guess, Role::Guess),
                         flags);
        }
    }
};

CODEBREAKER_SUITE(EstimatesTest)

} // namespace codebreaker::test

#include "estimates_test.moc"
