// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(CODEBREAKER_KERNELS_SCAN_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CODEBREAKER_KERNELS_SCAN_INL_H
#undef CODEBREAKER_KERNELS_SCAN_INL_H
#else
#define CODEBREAKER_KERNELS_SCAN_INL_H
#endif

#include "core/search/kernels/lanes-inl.h"

#include <hwy/cache_control.h>

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace codebreaker::search::kernels::HWY_NAMESPACE {

inline constexpr std::size_t byteLimit = 255;

/// The bit of each of 16 replies in the first of two planes, and in the second.
inline constexpr std::array bitInPlane{Lookup([](int place) { return place < 8 ? 1 << place : 0; }),
                                       Lookup([](int place) { return place < 8 ? 0 : 1 << (place - 8); })};

HWY_INLINE Bytes countBits(Bytes bits) {
    static constexpr Lookup inNibble([](int nibble) { return std::popcount(static_cast<unsigned>(nibble)); });
    return inNibble(bits & splat(0xF)) + inNibble(hn::ShiftRight<4>(bits));
}

/// A set's rows are scattered over a block, so the processor needs telling which ones come next.
struct Block {
    const std::uint8_t* bytes;
    std::size_t toNext; ///< 0 in the last one.
};

HWY_INLINE Block blockOf(const Replies& replies, std::size_t index) {
    const std::size_t size =
        replies.rows * (replies.arePacked ? packedWidth : planesFor(replies.replyCount) * blockWidth);
    return {replies.bytes + index * size, index + 1 < replies.blocks ? size : 0};
}

inline void packRows(std::span<const std::uint8_t> replies, std::uint8_t* HWY_RESTRICT packed) {
    for (std::size_t row = 0; row < replies.size(); row += blockWidth, packed += packedWidth) {
        for (std::size_t lane = 0; lane < packedWidth; lane += byteLanes)
            store(load(&replies[row + lane]) | hn::ShiftLeft<4>(load(&replies[row + packedWidth + lane])),
                  packed + lane);
    }
}

/// `lane` should be a constant if the row is packed.
template <bool IsPacked>
HWY_INLINE Bytes repliesOf(const std::uint8_t* row, std::size_t lane) {
    if (!IsPacked)
        return load(row + lane);
    return lane < packedWidth ? load(row + lane) & splat(0xF)
                              : hn::ShiftRight<4>(load(row + lane - packedWidth));
}

class Extremes {
public:
    HWY_INLINE Extremes() : least_(splatShorts(0xFFFF)), most_(splatShorts(0)) {}

    HWY_INLINE void add(Shorts excess, Shorts parts) {
        least_ = hn::Min(least_, excess);
        most_ = hn::Max(most_, parts);
    }

    HWY_INLINE ScanSummary summary() const {
        return {hn::GetLane(hn::MinOfLanes(ShortTag(), least_)),
                hn::GetLane(hn::MaxOfLanes(ShortTag(), most_))};
    }

private:
    Shorts least_;
    Shorts most_;
};

/// A bit for each reply that has occurred in each lane, eight to a plane.
template <int Planes, std::size_t Vectors>
class SeenReplies {
public:
    /// Sets no bit, even if it is joined with a reply.
    static constexpr int noReply = 0xC0;

    HWY_INLINE SeenReplies() : seen_(zeros<Vectors * Planes>()) {}

    /// Some processors join three values as fast as two.
    HWY_INLINE void add(std::size_t vector, Bytes reply, Bytes other) {
        HWY_UNROLL(5)
        for (int plane = 0; plane < Planes; ++plane)
            seen_[vector * Planes + plane] =
                hn::Or3(seen_[vector * Planes + plane], bitOf(reply, plane), bitOf(other, plane));
    }

    HWY_INLINE void writeCounts(std::uint8_t* counts) const {
        for (std::size_t v = 0; v < Vectors; ++v) {
            Bytes count = splat(0);
            for (int plane = 0; plane < Planes; ++plane)
                count += countBits(seen_[v * Planes + plane]);
            store(count, counts + v * byteLanes);
        }
    }

private:
    /// Two planes share a lookup's 16 places. Replies before and after those get the top bit, and so find 0.
    static HWY_INLINE Bytes bitOf(Bytes reply, int plane) {
        const Bytes place = reply - splat(plane / 2 * 16);
        const bool hasLaterReplies = plane / 2 < (Planes - 1) / 2;
        return bitInPlane[plane % 2].orZero(hasLaterReplies ? hn::SaturatedAdd(place, splat(0x70)) : place);
    }

    std::array<Bytes, Vectors * Planes> seen_;
};

/// For the lanes from `first` on.
template <int Planes, std::size_t Vectors, bool ArePacked>
HWY_INLINE void countParts(Block block, std::size_t first, std::span<const Row> rows, std::uint8_t* parts) {
    constexpr std::size_t width = ArePacked ? packedWidth : blockWidth;
    SeenReplies<Planes, Vectors> seen;
    // An odd row out is paired with itself.
    for (std::size_t index = 0; index < rows.size(); index += 2) {
        const std::uint8_t* row = block.bytes + rows[index] * width;
        const std::uint8_t* other = block.bytes + rows[std::min(index + 1, rows.size() - 1)] * width;
        for (std::size_t line = first; line < std::min(width, first + Vectors * byteLanes); line += 64) {
            hwy::Prefetch(row + line + block.toNext);
            hwy::Prefetch(other + line + block.toNext);
        }
        for (std::size_t v = 0, lane = first; v < Vectors; ++v, lane += byteLanes)
            seen.add(v, repliesOf<ArePacked>(row, lane), repliesOf<ArePacked>(other, lane));
    }
    seen.writeCounts(parts + first);
}

/// Passes the number of planes for so many replies as a constant.
template <typename Function>
HWY_INLINE auto withPlanes(int replyCount, Function function) {
    static_assert(mostRepliesInPlanes == 40);
    if (replyCount <= 16)
        return function(std::integral_constant<int, 2>{});
    if (replyCount <= 24)
        return function(std::integral_constant<int, 3>{});
    if (replyCount <= 32)
        return function(std::integral_constant<int, 4>{});
    return function(std::integral_constant<int, 5>{});
}

/// The excess above the cap 1 is the size less the number of parts.
template <int Planes, bool ArePacked = false>
ScanSummary scanParts(const Replies& replies, std::span<const Row> rows, Excess* HWY_RESTRICT excesses) {
    constexpr std::size_t vectors = std::min<std::size_t>(blockWidth / byteLanes, Planes <= 2 ? 4 : 2);
    const Shorts size = splatShorts(static_cast<int>(rows.size()));
    Extremes extremes;
    HWY_ALIGN std::uint8_t parts[blockWidth];
    for (std::size_t index = 0; index < replies.blocks; ++index, excesses += blockWidth) {
        const Block block = blockOf(replies, index);
        HWY_UNROLL(2)
        for (std::size_t lane = 0; lane < blockWidth; lane += vectors * byteLanes)
            countParts<Planes, vectors, ArePacked>(block, lane, rows, parts);
        for (std::size_t lane = 0; lane < blockWidth; lane += shortLanes) {
            const Shorts count = loadWidened(parts + lane);
            store(size - count, excesses + lane);
            extremes.add(size - count, count);
        }
    }
    return extremes.summary();
}

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
