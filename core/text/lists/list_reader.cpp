#include "core/text/lists/list_reader.h"

#include "core/text/files/code_pages.h"
#include "core/text/files/decodings.h"
#include "core/text/files/files.h"
#include "core/text/files/size_limits.h"
#include "core/text/lists/list_layouts.h"
#include "core/text/notation/folding.h"
#include "core/text/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>
#include <map>
#include <set>

namespace codebreaker {
namespace {

bool partsWords(QChar character) {
    return character.isSpace() ||
           (!character.isLetterOrNumber() && QStringView(u",;[]\"'`“”‘’„«»、").contains(character));
}

int charactersIn(QStringView word) {
    return static_cast<int>(std::ranges::count_if(word, [](QChar unit) { return !unit.isLowSurrogate(); }));
}

/// Numbers may stand among the words, as they do when those are numbered. A dictionary may have nearly as
/// many forms with an apostrophe as without.
bool isListOfLetters(const std::vector<ListEntry>& entries) {
    qsizetype letters = 0;
    qsizetype numbers = 0;
    qsizetype codes = 0;
    for (const ListEntry& entry : entries) {
        if (isLetters(entry.word))
            ++letters;
        else if (!hasLetter(entry.word))
            ++numbers;
        else if (std::ranges::none_of(entry.word, partsWords))
            ++codes;
    }
    return letters > 0 && letters >= 2 * codes && 2 * letters >= numbers;
}

/// How much the start of a text looks like words. A wrong encoding mixes scripts, or accents every Latin
/// letter, or turns small letters into capitals.
int wordLikeness(const QString& text) {
    constexpr qsizetype sample = 5000;
    int likeness = 0;
    for (const QString& word : text.left(sample).simplified().split(u' ')) {
        const auto isOwnLetter = [&](QChar letter) {
            return letter.isLetter() && letter.script() == word[0].script();
        };
        const auto accents =
            std::ranges::count_if(word, [](QChar letter) { return letter.unicode() > 0x7F; });
        if (!word.isEmpty() && std::ranges::all_of(word, isOwnLetter) &&
            (word[0].script() != QChar::Script_Latin || 2 * accents <= word.size()))
            likeness += word.back().isLower() ? 3 : 2;
    }
    return likeness;
}

/// The likeliest first. A long list is judged by its start, and only the first of the texts is then whole.
std::vector<Decoding> likelyDecodings(const QByteArray& bytes) {
    constexpr qsizetype longestTriedWhole = 1 << 20;
    const auto ranked = [](std::vector<Decoding> texts) {
        for (Decoding& some : texts)
            some.sense = wordLikeness(some.text);
        std::ranges::stable_sort(texts, std::greater{}, &Decoding::sense);
        return texts;
    };
    if (bytes.size() > longestTriedWhole && !bytes.contains('\0')) {
        auto starts = ranked(decodings(bytes.left(bytes.lastIndexOf('\n', longestTriedWhole) + 1)));
        if (const auto whole = starts.size() > 1 ? decode(bytes, starts[0].encoding) : std::nullopt) {
            starts[0].text = *whole;
            return starts;
        }
    }
    return ranked(decodings(bytes));
}

/// Most lists are in order already, or are two such lists in a row.
void sortDistinct(Words& words) {
    const auto rest = std::ranges::is_sorted_until(words);
    if (!std::is_sorted(rest, words.end()))
        std::sort(rest, words.end());
    std::ranges::inplace_merge(words, rest);
    words.erase(std::ranges::unique(words).begin(), words.end());
}

QString describeLengths(const std::map<int, int>& counts) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::pair<int, int>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater{}, &std::pair<int, int>::second);
    QStringList parts;
    for (const auto& [length, count] : std::span(commonest).first(std::min(mostNamed, commonest.size())))
        parts << Text::tr("%L1 of length %2").arg(count).arg(length);
    return parts.join(Text::tr(", ", "between the items of a list")) +
           QString(counts.size() > mostNamed ? "…" : "");
}

/// The columns one after another, or the whole text if it has no addresses.
QString unwrapped(const QString& screen) {
    static const QRegularExpression address(R"(0[xX][0-9A-Fa-f]{4}[ \t]*(\S*?)(?=0[xX][0-9A-Fa-f]{4}|\s|$))");
    static const QRegularExpression lineEnd(R"(\R)");
    QStringList columns;
    for (const QString& line : screen.split(lineEnd)) {
        qsizetype column = 0;
        for (const QRegularExpressionMatch& match : address.globalMatch(line)) {
            columns.resize(std::max(columns.size(), column + 1));
            columns[column++] += match.captured(1);
        }
    }
    return columns.empty() ? screen : columns.join(QString());
}

} // namespace

ListText decodeList(const QString& name, const QByteArray& bytes) {
    if (bytes.size() > maxListBytes)
        throw InputError(Text::tr("A list may be at most %1 MiB long.").arg(maxListBytes >> 20));
    // DOS ended a text file with this character.
    const auto texts =
        likelyDecodings(bytes.endsWith('\x1A') && !bytes.contains('\0') ? bytes.chopped(1) : bytes);
    if (texts.empty())
        throw InputError(Text::tr("“%1” is not a text file, or not in any encoding that Codebreaker knows.")
                             .arg(excerpt(name)));
    const Decoding& likeliest = texts.front();
    if (texts.size() == 1)
        return {name, likeliest.text};
    return {name, likeliest.text,
            Text::tr("“%1” does not show its encoding. It is taken as %2.")
                .arg(excerpt(name), likeliest.encoding)};
}

ListText readListFile(const QString& path) {
    return decodeList(QFileInfo(path).fileName(), readFile(path, maxListBytes));
}

std::map<int, int> WordList::lengths() const {
    std::map<int, int> counts;
    for (const ListEntry& entry : structure.entries)
        ++counts[charactersIn(entry.word)];
    return counts;
}

WordList readList(const ListText& list) {
    if (*list.parsed)
        return **list.parsed;
    WordList read{list.name, (list.hasWeights ? layouts::readWeights : readStructure)(list.name, list.text)};
    std::vector<ListEntry>& entries = read.structure.entries;
    const bool wantsLetters = isListOfLetters(entries);
    const auto isNoWord = [&](const ListEntry& entry) {
        return wantsLetters ? !isLetters(entry.word) : std::ranges::any_of(entry.word, partsWords);
    };
    QList<QStringView> leftOut;
    for (const ListEntry& entry : entries) {
        if (isNoWord(entry))
            leftOut << entry.word;
        else if (hasTurkishCase(entry.word))
            read.isTurkish = true;
    }
    std::erase_if(entries, isNoWord);

    const QString name = excerpt(list.name);
    const QStringList& remarks = read.structure.remarks;
    if (!list.assumption.isEmpty())
        read.assumptions << list.assumption;
    if (!remarks.empty())
        read.assumptions << Text::tr("Left out of “%1” as titles or remarks: %2.")
                                .arg(name, countWithExamples({remarks.begin(), remarks.end()}));
    if (!leftOut.empty())
        read.assumptions
            << Text::tr("Left out of “%1” as no words: %2.").arg(name, countWithExamples(leftOut));
    return list.parsed->emplace(std::move(read));
}

Words wordsOf(const WordList& list, std::optional<int> length, bool isTurkish) {
    const QString name = excerpt(list.name);
    const std::map<int, int> counts = list.lengths();
    Words words;
    for (const ListEntry& entry : list.structure.entries) {
        if (length ? charactersIn(entry.word) == *length : counts.size() == 1)
            words.push_back(inSmallLetters(entry.word.toString().toStdU32String(), isTurkish));
        // One word more than the limit shows that a list is too long.
        if (std::ssize(words) > 2 * maxListWords) {
            sortDistinct(words);
            words.resize(std::min<std::size_t>(words.size(), maxListWords + 1));
        }
    }
    sortDistinct(words);
    if (counts.empty())
        throw InputError(Text::tr("“%1” has no words.").arg(name));
    if (!length && counts.size() > 1)
        throw ListsIncomplete(
            Text::tr("“%1” has words of different lengths: %2.").arg(name, describeLengths(counts)),
            ListsIncomplete::Need::Length);
    if (words.empty())
        throw InputError(Text::tr("“%1” has no word of length %2. It has %3.")
                             .arg(name, QString::number(length.value_or(0)), describeLengths(counts)));
    if (std::ssize(words) > maxListWords)
        throw InputError(Text::tr("“%2” has more than %L1 words.").arg(maxListWords).arg(name));
    return words;
}

Words wordsOf(const ListText& list, std::optional<int> length) {
    const WordList read = readList(list);
    return wordsOf(read, length, read.isTurkish);
}

ListWeights weightsOf(const WordList& list, std::optional<int> length, bool isTurkish) {
    std::map<std::u32string, double> byWord;
    double heaviest = 0;
    bool areExact = true;
    for (const ListEntry& entry : list.structure.entries) {
        if (length && charactersIn(entry.word) != *length)
            continue;
        byWord[inSmallLetters(entry.word.toString().toStdU32String(), isTurkish)] = entry.weight;
        heaviest = std::max(heaviest, entry.weight);
        areExact = areExact && entry.weight <= maxWeight && entry.weight == std::round(entry.weight);
    }
    ListWeights weights;
    for (const auto& [word, weight] : byWord) {
        const double scaled = areExact ? weight : weight / heaviest * maxWeight;
        weights.ratings.push_back({word, std::max(1, static_cast<int>(std::lround(scaled)))});
    }
    if (!areExact)
        weights.assumptions
            << Text::tr("The weights of “%2” were scaled and rounded to whole numbers from 1 to %L1.")
                   .arg(maxWeight)
                   .arg(excerpt(list.name));
    return weights;
}

Words splitWords(QStringView text) {
    const QString plain = plainListText(text);
    Words words;
    for (const QStringView word : splitAt(plain, partsWords))
        words.push_back(inSmallLetters(word.toString().toStdU32String(), false));
    return words;
}

Words passwordsOnScreen(QStringView screen, std::optional<int> length) {
    std::map<std::size_t, Words> byLength;
    std::set<std::u32string> seen;
    const bool isTurkish = hasTurkishCase(screen);
    std::u32string word;
    for (const char32_t character : plainForms(unwrapped(screen.toString())) + U' ') {
        if (QChar::isLetter(character))
            word += character;
        else if (word.size() >= 2 && seen.insert(inSmallLetters(word, isTurkish)).second)
            byLength[word.size()].push_back(inSmallLetters(word, isTurkish));
        if (!QChar::isLetter(character))
            word.clear();
    }
    if (length)
        return byLength[*length];
    // A tie goes to the longer words, since noise makes short ones.
    const auto commonest = std::ranges::max_element(
        byLength, {}, [](const auto& entry) { return std::pair(entry.second.size(), entry.first); });
    return commonest == byLength.end() ? Words() : commonest->second;
}

WordList readScreen(const ListText& screen, std::optional<int> length) {
    const Words passwords = passwordsOnScreen(screen.text, length);
    QStringList rows;
    for (const std::u32string& password : passwords)
        rows << toQString(password);
    WordList list{screen.name, structureOfRows(rows), {}, hasTurkishCase(screen.text)};
    if (!screen.assumption.isEmpty())
        list.assumptions << screen.assumption;
    if (passwords.empty())
        return list;

    const int slots = static_cast<int>(passwords.front().size());
    QStringList strays;
    for (const int other : {slots - 1, slots + 1}) {
        for (const std::u32string& word : passwordsOnScreen(screen.text, other))
            strays << toQString(word);
    }
    if (!strays.empty())
        list.assumptions << Text::tr("Left out as a letter too long or too short: %1.")
                                .arg(countWithExamples({strays.begin(), strays.end()}));
    return list;
}

} // namespace codebreaker
