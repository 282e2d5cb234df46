#include "core/text/notation/folding.h"

#include <algorithm>

namespace codebreaker {
namespace {

bool isInvisible(char32_t character) {
    const bool selectsVariant = character >= U'\uFE00' && character <= U'\uFE0F';
    const bool isKeycapFrame = character == U'\u20E3';
    return selectsVariant || isKeycapFrame || QChar::category(character) == QChar::Other_Format;
}

bool isPower(QChar character) {
    return character.unicode() >= u'²' && QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").contains(character);
}

/// A piece ends before a power, or else where nothing can join on to it, so that a letter keeps its accent.
qsizetype lengthOfPiece(QStringView text) {
    constexpr qsizetype usual = 256;
    constexpr char16_t firstMark = u'\u0300';
    for (qsizetype length = 0; length < text.size(); ++length) {
        const QChar next = text[length];
        const bool mayJoin = next.isLowSurrogate() || (next.unicode() >= firstMark && length < 2 * usual);
        if (isPower(next) || (length >= usual && (!mayJoin || length > 2 * usual)))
            return length;
    }
    return text.size();
}

/// Qt's time is quadratic in the characters that expand, so it gets a piece at a time. A piece that would
/// swell several times over is whole phrases in single characters, no part of any turn, and stays as it is.
QString normalised(QStringView text) {
    constexpr qsizetype mostGrowth = 3;
    QString result;
    while (!text.isEmpty()) {
        const qsizetype length = std::max<qsizetype>(1, lengthOfPiece(text));
        const QString piece = text.left(length).toString();
        const QString plain = isPower(piece[0]) ? piece : piece.normalized(QString::NormalizationForm_KC);
        result += plain.size() <= mostGrowth * length ? plain : piece;
        text = text.mid(length);
    }
    return result;
}

char32_t smallLetter(char32_t character, bool isTurkish) {
    if (character >= U'a' && character <= U'z')
        return character; // most letters of most lists, which saves a look-up
    if (isTurkish && character == U'I')
        return U'ı';
    if (isTurkish && character == U'İ')
        return U'i';
    return foldCase(character);
}

char32_t baseLetter(char32_t letter) {
    constexpr std::u32string_view hebrewFinals = U"ךםןףץ";
    constexpr std::u32string_view lettersOfTheirOwn = U"ñйїў";
    if (hebrewFinals.find(letter) != hebrewFinals.npos)
        return letter + 1;
    if (!QChar::isLetter(letter) || QChar::decompositionTag(letter) != QChar::Canonical ||
        lettersOfTheirOwn.find(letter) != lettersOfTheirOwn.npos)
        return letter;
    // Hangul and kana come apart too, but not into accents.
    const std::u32string parts = QChar::decomposition(letter).toStdU32String();
    const bool isAccented = parts.back() >= U'\u0300' && parts.back() <= U'\u036F';
    return isAccented ? baseLetter(foldCase(parts.front())) : letter;
}

} // namespace

std::u32string plainForms(QStringView text) {
    std::u32string plain = normalised(text).toStdU32String();
    std::erase_if(plain, isInvisible);
    for (char32_t& character : plain) {
        if (QChar::isDigit(character))
            character = U'0' + QChar::digitValue(character);
    }
    return plain;
}

char32_t foldCase(char32_t character) {
    return QChar::toCaseFolded(character);
}

char32_t foldLetter(const Spelling& spelling, char32_t character) {
    const char32_t small = smallLetter(character, spelling.isTurkish);
    return spelling.foldsAccents ? baseLetter(small) : small;
}

bool hasTurkishCase(QStringView text) {
    return text.contains(u'ı') || text.contains(u'İ');
}

std::u32string inSmallLetters(std::u32string word, bool isTurkish) {
    if (word.ends_with(U'Σ'))
        word.back() = U'ς';
    for (char32_t& character : word) {
        if (character != U'ς')
            character = smallLetter(character, isTurkish);
    }
    return word;
}

QString toQString(std::u32string_view text) {
    return QString::fromUcs4(text.data(), std::ssize(text));
}

QString toQString(char32_t character) {
    return QString::fromUcs4(&character, 1);
}

} // namespace codebreaker
