#pragma once

#include "core/game/rules.h"
#include "core/search/kernels/kernels.h"

namespace codebreaker {

/// Numbers the replies of a game, so that the win comes last.
///
/// - Counts: matches * (matches + 1) / 2 + exact, where the matches are the exact and the misplaced together.
///   Standard scoring never has all but one symbol exact and the last one misplaced, so there the win takes
///   that number.
/// - One number: itself. A total that wins is one more than a total that does not.
/// - Marks: a byte for every five slots, in base 3.
struct ReplyCoding {
    static constexpr int slotsPerByte = 5;

    explicit ReplyCoding(const Rules& rules);

    search::ReplyId idOf(Reply reply) const;

    /// For the scorings with two counts.
    static constexpr int matchesOf(search::ReplyId id) {
        int matches = 0;
        while ((matches + 1) * (matches + 2) / 2 <= id)
            ++matches;
        return matches;
    }

    int slots;
    int symbols;
    Scoring scoring;
    int count;
};

} // namespace codebreaker
