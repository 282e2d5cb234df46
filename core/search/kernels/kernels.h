#pragma once

#include "core/search/code_set.h"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>

namespace codebreaker::search {

/// The model's number for a reply.
using ReplyId = std::uint16_t;

} // namespace codebreaker::search

/// The loops that take nearly all the time of a search. Each runs down rows of replies with one guess to a
/// vector lane, in the best instruction set that the processor has.
namespace codebreaker::search::kernels {

/// Guesses are stored in blocks of this many, so that a row of a block is two cache lines.
inline constexpr std::size_t blockWidth = 128;

constexpr std::size_t blocksFor(std::size_t guesses) {
    return (guesses + blockWidth - 1) / blockWidth;
}

/// Up to this many replies, each can have a counter in a vector. Games with more take other kernels.
inline constexpr int mostFewReplies = 70;

/// Up to this many, the parts of a guess are counted with a bit for each reply, which is faster still.
inline constexpr int mostRepliesInPlanes = 40;

/// A row of a block is one *plane* of a byte for each guess. With more than 256 replies, the high bytes
/// follow in a second plane.
constexpr std::size_t planesFor(int replyCount) {
    return replyCount > 256 ? 2 : 1;
}

/// The reply whose low byte is here.
constexpr ReplyId replyAt(const std::uint8_t* low, std::size_t planes) {
    return static_cast<ReplyId>(planes == 1 ? low[0] : low[0] | low[blockWidth] << 8);
}

/// Up to this many replies, a row can be *packed* into half the bytes, so that twice the rows fit the cache.
/// The first half of its lanes take the low four bits, and the others the high four.
inline constexpr int mostRepliesToPack = 16;
inline constexpr std::size_t packedWidth = blockWidth / 2;

/// Packs whole rows.
void pack(std::span<const std::uint8_t> replies, std::uint8_t* packed);

/// A view of replies that are stored as `[block][row][plane][lane]`.
struct Replies {
    const std::uint8_t* bytes;
    std::size_t blocks;
    std::size_t rows;
    int replyCount;
    bool arePacked = false; ///< Only `scan` takes these, and only with no weights.
};

/// By how much the parts of a guess's partition exceed some caps: the sum, over all parts and caps, of
/// max(0, size - cap). With the caps of a `Capacity`, it counts the guesses that the parts must go on to
/// take. With weights, a part exceeds a cap by the weight of all but its `cap` heaviest rows.
using Excess = std::uint16_t;

/// An excess saturates here. It is then too low, so a lower bound that is made from it still holds.
inline constexpr int mostExcess = std::numeric_limits<Excess>::max();

/// The excess over these caps is the *repeats*: the rows, less the parts.
inline constexpr std::array justRepeats{1};

/// What a scan measures.
struct Measure {
    std::span<const int> caps; ///< They ascend. The single cap 1 is several times faster.
    /// Of the scanned rows, in their order, and so descending. Empty if each weighs 1.
    std::span<const Weight> weights{};
    /// The weight that an excess of 1 stands for. Less is rounded down. It must be so large that no excess
    /// with weights can saturate.
    Weight unit = 1;
};

/// Over all the guesses of a scan.
struct ScanSummary {
    int leastExcess;
    int mostParts;

    /// Takes in the summary of further guesses.
    void operator+=(ScanSummary other) {
        *this = {std::min(leastExcess, other.leastExcess), std::max(mostParts, other.mostParts)};
    }
};

/// Writes each guess's excess on `rows`.
ScanSummary scan(const Replies& replies, std::span<const Row> rows, const Measure& measure, Excess* excesses);

/// The same with no vectors, for large sets in games with many replies or with weights.
ScanSummary scanByHistogram(const Replies& replies, std::span<const Row> rows, const Measure& measure,
                            Excess* excesses);

/// `candidates` has a set's rows as its guesses too, and some other guess gives each row the reply in
/// `partOf`. For each row, this writes into how many parts it divides its own part. Both arrays are padded to
/// whole blocks. Returns a bit for each reply whose part has a row that makes the `needed` parts.
std::uint64_t divideOwnParts(const Replies& candidates, const std::uint8_t* partOf,
                             const std::uint8_t* needed, std::uint8_t* parts);

/// Sets in blocks. A block is some *lines*, and a line has a bit for each set. The first lines hold the
/// binary digits of a counter for each, from the lowest up.
struct SetLines {
    static constexpr std::size_t bytes = 64;
    static constexpr std::size_t sets = 8 * bytes;
    static constexpr std::size_t mostBlocks = 8;
    static constexpr std::uint32_t digits = 9;
    static constexpr int mostAdded = 255; ///< A counter may start at this, and rise by as much.
};

/// Adds each set's bits in the `lines`, which come in eights, to a copy of its counter. Returns the set with
/// the highest, among those that exceed `mostAdded` and have their bit in an `eligible` line.
std::optional<std::size_t> findHighestCount(std::span<const std::uint8_t* const> blocks,
                                            std::span<const std::uint32_t> lines,
                                            std::array<std::uint32_t, 2> eligible);

/// Appends each index, from `first` on, of an excess from `least` to `most`. It reads whole blocks.
void select(std::span<const Excess> excesses, std::size_t first, Excess least, Excess most,
            std::vector<std::uint32_t>& indices);

/// Groups rows by their replies to one guess, in a game with few replies. The replies must be padded to a
/// multiple of 64 with a number that is no reply. Writes `members[reply][chunk]`, with a bit for each of 64
/// rows, and the `sizes` of the parts.
void groupByReply(std::span<const std::uint8_t> replies, int replyCount, std::uint64_t* members,
                  std::uint32_t* sizes);

} // namespace codebreaker::search::kernels
