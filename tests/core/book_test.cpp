#include "core/advisor.h"
#include "core/book/shelf.h"
#include "core/game/builtin_games.h"
#include "core/game/candidates.h"
#include "core/game/code_space.h"
#include "tests/core/requests.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace codebreaker::test {

class BookTest : public QObject {
    Q_OBJECT

    static Rules rulesOf(const QString& flags) { return requestOf(flags).position.rules; }

    static Shelf::Findings lookUp(const QString& flags, const QStringList& turns = {}) {
        const Request request = requestOf(flags, turns);
        return Shelf(request.position.rules).lookUp(request);
    }

    static std::string crystalText() {
        return std::string(*std::ranges::find_if(shippedBookTexts(), [](std::string_view text) {
            return Book::read(text, rulesOf("--game crystal")).has_value();
        }));
    }

private Q_SLOTS:
    void replaysToTheKnownTotal_data() {
        QTest::addColumn<int>("total");
        QTest::newRow("--game crystal") << 206;
        QTest::newRow("--game mastermind") << 5625;
        QTest::newRow("--game mastermind-7") << 11228;
        QTest::newRow("--game mastermind-8") << 20471;
        QTest::newRow("--game bulls-and-cows") << 26274;
        QTest::newRow("--game baseball") << 2337;
        QTest::newRow("--game bagels") << 3575;
        QTest::newRow("--game lock") << 5242;
        QTest::newRow("--game bulls-and-cows --no-leading-zero") << 23283;
        QTest::newRow("--slots 4 --symbols 1234567890 --distinct --no-leading-zero") << 23283;
        QTest::newRow("--game lock --slots 4") << 55632;
        QTest::newRow("--slots 5 --symbols RGBYOP") << 36721;
    }

    void replaysToTheKnownTotal() {
        QFETCH(const int, total);
        const auto entry = lookUp(QTest::currentDataTag()).answer;
        QVERIFY(entry && entry->proven);
        QCOMPARE(playedTotal(requestOf(QTest::currentDataTag()).position, entry->strategy), total);
    }

    void provesTheBestOpeningOfListsOfNumbers() {
        for (const auto& [flags, total] : {std::pair{"--game primes", 28858},
                                           {"--game equations --slots 7", 20458},
                                           {"--game equations", 53512}}) {
            const auto entry = lookUp(flags).answer;
            QVERIFY2(entry && entry->proven, flags);
            QCOMPARE(outcomeOf(entry->strategy).total(), total);
        }
    }

    void hasEveryKindOfOpeningOfTheLargeGames() {
        for (const char* turn : {"11111 1A0B", "21222 0A1B", "33443 1A1B", "81883 0A2B", "57758 1A1B",
                                 "12324 0A3B", "87654 1A2B"})
            QVERIFY2(lookUp("--game super-mastermind", {turn}).answer, turn);
        QVERIFY(lookUp("--game bulls-and-cows --slots 5", {"90517 1A2B"}).answer);
    }

    void provesTheWorstCaseOfEverySmallGame() {
        for (const BuiltinGame& game : builtinGames()) {
            const Request request{.position = {game.rules, {}}, .objective = {Goal::Worst}};
            const auto entry = Shelf(game.rules).lookUp(request).answer;
            QCOMPARE(entry && entry->proven, countCodes(game.rules, Role::Guess) <= 5040);
        }
    }

    /// Some of these positions can be won sooner than the book's own strategy wins them.
    void playsLaterTurnsForTheirOwnWorstCase() {
        const Request start = requestOf("--game mastermind --goal worst");
        const Rules& rules = start.position.rules;
        int shortened = 0;
        for (const Code opening : {Code{0, 0, 1, 2}, Code{3, 3, 3, 3}}) {
            for (const auto& [reply, part] : partition(rules, findCandidates(start.position), opening)) {
                Request request = start;
                request.position.turns = {{opening, reply}};
                if (request.position.claimsWin())
                    continue;
                const Outcome searched = Advisor().advise(request).outcome;
                request.effort.useBook = true;
                const Outcome advised = Advisor().advise(request).outcome;
                QCOMPARE(advised.worst(), searched.worst());
                QCOMPARE(advised.total(), searched.total());
                shortened +=
                    outcomeOf(Shelf(rules).lookUp(request).answer->strategy).worst() > searched.worst() ? 1
                                                                                                        : 0;
            }
        }
        QVERIFY(shortened > 0);
    }

    void answersAnyOpeningAsFreshSearchDoes_data() { replaysToTheKnownTotal_data(); }

    void answersAnyOpeningAsFreshSearchDoes() {
        const Rules rules = rulesOf(QTest::currentDataTag());
        const Shelf shelf(rules);
        const CodeSpace codes(rules, Role::Guess);
        std::mt19937 random(3);
        std::vector<Code> openings{codes[0], codes[codes.size() - 1]};
        while (openings.size() < 6)
            openings.push_back(codes[static_cast<std::int64_t>(random() % codes.size())]);

        for (const Code opening : openings) {
            for (const auto& [reply, part] : partition(rules, codes.all(), opening)) {
                const Position position{rules, {{opening, reply}}};
                if (position.claimsWin())
                    continue;
                const auto entry = shelf.lookUp({.position = position}).answer;
                QVERIFY2(entry && entry->proven, describe(position));
                const std::int64_t total = playedTotal(position, entry->strategy);
                QCOMPARE(outcomeOf(entry->strategy).total(), total);
                if (part.size() <= 300 && random() % 3 == 0)
                    QCOMPARE(Advisor()
                                 .advise({.position = position, .effort = {.useBook = false}})
                                 .outcome.total(),
                             total);
            }
        }
    }

    void isBoundToItsRulesAndGoal() {
        QVERIFY(lookUp("--slots 4 --symbols RGBYOP").answer);
        QVERIFY(lookUp("--game mastermind --max-turns 10").answer);
        for (const char* flags :
             {"--game mastermind --max-turns 5", "--game mastermind --scoring per-slot",
              "--game mastermind --candidates-only", "--game mastermind --distinct",
              "--game bulls-and-cows --guess-repeats", "--game super-mastermind --goal worst"})
            QVERIFY2(!lookUp(flags).answer, flags);
    }

    void startsTheSearchUnderOtherGoals() {
        QVERIFY(!lookUp("--game mastermind --max-turns 5").starts.empty());
        QVERIFY(lookUp("--game mastermind --candidates-only").starts.empty());

        Request request = requestOf("--game super-mastermind --goal worst");
        request.effort = {.time = std::chrono::milliseconds(0)};
        const Advice advice = Advisor().advise(request);
        QCOMPARE(advice.status, Status::Found);
        std::set<std::pair<int, std::int64_t>> openings;
        for (const Strategy& start : lookUp("--game super-mastermind --goal worst").starts)
            openings.emplace(outcomeOf(start).worst(), outcomeOf(start).total());
        QVERIFY(openings.size() > 1);
        QCOMPARE(advice.outcome.worst(), openings.begin()->first);
        QCOMPARE(advice.outcome.total(), openings.begin()->second);
    }

    /// With no time limit, a search of this game would never end.
    void aBookOfTheBestFoundCanAnswerWithNoSearch() {
        Request request = requestOf("--game super-mastermind");
        request.effort = {.settlesForBook = true};
        QCOMPARE(Advisor().advise(request).status, Status::Found);

        request = requestOf("--game super-mastermind", {"11223 2A2B"});
        request.effort = {.settlesForBook = true};
        QCOMPARE(Advisor().advise(request).status, Status::Proven);
    }

    void knowsNothingOffItsOwnLines() {
        const auto findings = lookUp("--game mastermind", {"1123 0A1B", "1111 0A0B"});
        QVERIFY(!findings.answer && findings.starts.empty());
    }

    void givesNoEntryFromDamagedText() {
        const Rules rules = rulesOf("--game crystal");
        const std::string text = crystalText();
        const std::size_t first = text.find("proven:\n") + 8;
        const auto entryFrom = [&](const std::string& changed) {
            const auto book = Book::read(changed, rules);
            return book && book->find({});
        };
        const auto splice = [&](std::size_t at, std::size_t cut, const char* added) {
            return text.substr(0, at) + added + text.substr(at + cut);
        };
        QVERIFY(entryFrom(text));
        QVERIFY(!entryFrom(text.substr(0, first + 20)));
        QVERIFY(!entryFrom(splice(first, 1, "7")));
        QVERIFY(!entryFrom(splice(first + 4, 0, "001 ")));
        QVERIFY(!entryFrom(splice(text.find('1'), 1, "2")));
    }
};

CODEBREAKER_SUITE(BookTest)

} // namespace codebreaker::test

#include "book_test.moc"
