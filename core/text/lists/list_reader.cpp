#include "core/text/lists/list_reader.h"

#include "core/text/files/files.h"
#include "core/text/files/size_limits.h"
#include "core/text/log/encodings.h"
#include "core/text/notation/folding.h"
#include "core/text/tr.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <map>

namespace codebreaker {
namespace {

bool partsWords(char32_t character) {
    constexpr std::u32string_view signs = U",;[]\"'`“”‘’„«»、";
    return QChar::isSpace(character) ||
           (!QChar::isLetterOrNumber(character) && signs.find(character) != signs.npos);
}

/// Calls `visit` with a view of each word.
void forEachWord(QStringView text, const auto& visit) {
    // Excel starts a file with such a line to name its separator.
    if (text.startsWith(u"sep=") && text.size() > 5 && text[5].isSpace())
        text = text.mid(5);
    const bool isAscii =
        std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; });
    std::u32string plain = isAscii ? text.toString().toStdU32String() : plainForms(text);
    std::ranges::transform(plain, plain.begin(), foldCase);
    for (auto start = plain.begin(); start != plain.end();) {
        const auto end = std::find_if(start, plain.end(), partsWords);
        if (end != start)
            visit(std::u32string_view(start, end));
        start = end == plain.end() ? end : end + 1;
    }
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
std::vector<LogText> likelyDecodings(const QByteArray& bytes) {
    constexpr qsizetype longestTriedWhole = 1 << 20;
    const auto ranked = [](std::vector<LogText> texts) {
        for (LogText& some : texts)
            some.sense = wordLikeness(some.text);
        std::ranges::stable_sort(texts, std::greater{}, &LogText::sense);
        return texts;
    };
    if (bytes.size() > longestTriedWhole && !bytes.contains('\0')) {
        auto starts = ranked(decodings(bytes.left(bytes.lastIndexOf('\n', longestTriedWhole) + 1)));
        if (starts.size() > 1) {
            QStringDecoder decoder(qPrintable(starts[0].encoding), QStringDecoder::Flag::Stateless);
            starts[0].text = decoder(bytes);
            if (!decoder.hasError())
                return starts;
        }
    }
    return ranked(decodings(bytes));
}

/// Most lists are in order already.
void sortDistinct(Words& words) {
    if (!std::ranges::is_sorted(words))
        std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
}

QString describeLengths(const std::map<std::size_t, int>& counts) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::pair<std::size_t, int>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater{}, &std::pair<std::size_t, int>::second);
    QStringList parts;
    for (const auto& [length, count] : std::span(commonest).first(std::min(mostNamed, commonest.size())))
        parts << Text::tr("%L1 of length %2").arg(count).arg(length);
    return parts.join(Text::tr(", ", "between the items of a list")) +
           QString(counts.size() > mostNamed ? "…" : "");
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
    const LogText& likeliest = texts.front();
    if (texts.size() == 1)
        return {name, likeliest.text};
    return {name, likeliest.text,
            Text::tr("“%1” does not show its encoding. It is taken as %2.")
                .arg(excerpt(name), likeliest.encoding)};
}

ListText readListFile(const QString& path) {
    return decodeList(QFileInfo(path).fileName(), readFile(path, maxListBytes));
}

Words splitWords(QStringView text) {
    Words words;
    forEachWord(text, [&](std::u32string_view word) { words.emplace_back(word); });
    return words;
}

Words wordsOf(const ListText& list, std::optional<int> length) {
    const QString name = excerpt(list.name);
    std::map<std::size_t, int> counts;
    Words words;
    forEachWord(list.text, [&](std::u32string_view word) {
        ++counts[word.size()];
        const bool isWanted = length ? std::ssize(word) == *length : counts.size() == 1;
        if (isWanted)
            words.emplace_back(word);
        // One word more than the limit shows that a list is too long.
        if (std::ssize(words) > 2 * maxListWords) {
            sortDistinct(words);
            words.resize(std::min<std::size_t>(words.size(), maxListWords + 1));
        }
    });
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

} // namespace codebreaker
