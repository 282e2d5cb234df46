// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(CODEBREAKER_KERNELS_PART_SIZES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CODEBREAKER_KERNELS_PART_SIZES_INL_H
#undef CODEBREAKER_KERNELS_PART_SIZES_INL_H
#else
#define CODEBREAKER_KERNELS_PART_SIZES_INL_H
#endif

#include "core/search/kernels/bit_counters-inl.h"
#include "core/search/kernels/scan-inl.h"

// Scans of few replies that need the sizes of the parts, and not just their number.
HWY_BEFORE_NAMESPACE();
namespace codebreaker::search::kernels::HWY_NAMESPACE {

/// Replies are counted in planes of eight.
struct alignas(64) BlockSizes {
    std::uint8_t of[(mostFewReplies + 7) / 8 * 8][blockWidth];
};

/// Bit j of vector i becomes bit i of vector j, in each lane. `Distance` is halved down to 1.
template <int Distance = 4>
HWY_INLINE void transposeBits(std::array<Bytes, 8>& bits) {
    const Bytes low = splat(0xFF / ((1 << Distance) + 1));
    HWY_UNROLL(8)
    for (std::size_t index = 0; index < 8; ++index) {
        if ((index & Distance) != 0)
            continue;
        const Bytes swapped = (hn::ShiftRight<Distance>(bits[index]) ^ bits[index + Distance]) & low;
        bits[index + Distance] ^= swapped;
        bits[index] ^= hn::ShiftLeft<Distance>(swapped);
    }
    if constexpr (Distance > 1)
        transposeBits<Distance / 2>(bits);
}

/// Counts the replies of one or two planes in one vector of lanes. Each reply has one bit of a lane, and so a
/// counter of its own. `placeOf` gives a row's replies as places in `bitInPlane`, with the top bit set for
/// those of other planes. `sizes` is where the first reply's go.
template <int Planes, typename PlaceOf>
HWY_INLINE void countPlanes(std::span<const Row> rows, PlaceOf placeOf, std::uint8_t* sizes) {
    auto places = zeros<8>();
    auto lower = zeros<8>();
    auto upper = zeros<8>();
    const auto addPlaces = [&]() HWY_ATTR {
        addEight(lower, [&](std::size_t index) HWY_ATTR { return bitInPlane[0].orZero(places[index]); });
        if constexpr (Planes == 2)
            addEight(upper, [&](std::size_t index) HWY_ATTR { return bitInPlane[1].orZero(places[index]); });
    };
    const std::size_t odd = rows.size() % 8;
    HWY_UNROLL(8)
    for (std::size_t index = 0; index < 8; ++index)
        places[index] = index < odd ? placeOf(rows[index]) : splat(0x80);
    addPlaces();
    for (std::size_t start = odd; start < rows.size(); start += 8) {
        HWY_UNROLL(8)
        for (std::size_t index = 0; index < 8; ++index)
            places[index] = placeOf(rows[start + index]);
        addPlaces();
    }
    const auto write = [&](std::array<Bytes, 8>& counter, std::size_t first) HWY_ATTR {
        transposeBits(counter);
        for (std::size_t reply = 0; reply < 8; ++reply)
            store(counter[reply], sizes + (first + reply) * blockWidth);
    };
    write(lower, 0);
    if constexpr (Planes == 2)
        write(upper, 8);
}

/// At most `byteLimit` rows.
HWY_NOINLINE HWY_FLATTEN inline void countSizes(const Replies& replies, std::size_t index,
                                                std::span<const Row> rows, BlockSizes& sizes) {
    const Block block = blockOf(replies, index);
    const auto fetch = [&](std::size_t offset) HWY_ATTR {
        hwy::Prefetch(block.bytes + block.toNext + offset);
        return load(block.bytes + offset);
    };
    if (replies.arePacked) {
        for (std::size_t lane = 0; lane < packedWidth; lane += byteLanes) {
            countPlanes<2>(
                rows, [&](Row row) HWY_ATTR { return fetch(row * packedWidth + lane) & splat(0xF); },
                sizes.of[0] + lane);
            countPlanes<2>(
                rows,
                [&](Row row)
                    HWY_ATTR { return hn::ShiftRight<4>(load(block.bytes + row * packedWidth + lane)); },
                sizes.of[0] + packedWidth + lane);
        }
        return;
    }
    for (int first = 0; first < replies.replyCount; first += 16) {
        for (std::size_t lane = 0; lane < blockWidth; lane += byteLanes) {
            const auto placeOf = [&](Row row) HWY_ATTR {
                return hn::SaturatedAdd(fetch(row * blockWidth + lane) - splat(first), splat(0x70));
            };
            if (replies.replyCount - first > 8)
                countPlanes<2>(rows, placeOf, sizes.of[first] + lane);
            else
                countPlanes<1>(rows, placeOf, sizes.of[first] + lane);
        }
    }
}

/// At most `byteLimit` rows, so each cap's excess fits a byte.
inline ScanSummary scanSizes(const Replies& replies, std::span<const Row> rows, std::span<const int> caps,
                             Excess* HWY_RESTRICT excesses) {
    Extremes extremes;
    BlockSizes sizes; // countSizes fills what is read
    HWY_ALIGN std::uint8_t parts[blockWidth];
    HWY_ALIGN std::uint8_t over[blockWidth];
    const auto sumAbove = [&](int cap, std::uint8_t* sums) HWY_ATTR {
        constexpr std::size_t vectors = blockWidth / byteLanes;
        auto sum = zeros<vectors>();
        for (int reply = 0; reply < replies.replyCount; ++reply) {
            for (std::size_t v = 0; v < vectors; ++v)
                sum[v] += hn::SaturatedSub(load(sizes.of[reply] + v * byteLanes), splat(std::min(cap, 255)));
        }
        for (std::size_t v = 0; v < vectors; ++v)
            store(sum[v], sums + v * byteLanes);
    };
    const Shorts size = splatShorts(static_cast<int>(rows.size()));
    for (std::size_t block = 0; block < replies.blocks; ++block, excesses += blockWidth) {
        countSizes(replies, block, rows, sizes);
        sumAbove(1, parts);
        std::fill_n(excesses, blockWidth, 0);
        for (const int cap : caps) {
            if (cap > 1)
                sumAbove(cap, over);
            for (std::size_t lane = 0; lane < blockWidth; lane += shortLanes)
                store(load(excesses + lane) + loadWidened((cap > 1 ? over : parts) + lane), excesses + lane);
        }
        for (std::size_t lane = 0; lane < blockWidth; lane += shortLanes)
            extremes.add(load(excesses + lane), size - loadWidened(parts + lane));
    }
    return extremes.summary();
}

/// Any number of rows.
inline ScanSummary scanWideSizes(const Replies& replies, std::span<const Row> rows, std::span<const int> caps,
                                 Excess* HWY_RESTRICT excesses) {
    Extremes extremes;
    BlockSizes some; // countSizes fills what is read
    HWY_ALIGN std::uint16_t sizes[mostFewReplies][blockWidth];
    for (std::size_t block = 0; block < replies.blocks; ++block, excesses += blockWidth) {
        for (std::size_t start = 0; start < rows.size(); start += byteLimit) {
            countSizes(replies, block, rows.subspan(start, std::min(byteLimit, rows.size() - start)), some);
            for (int reply = 0; reply < replies.replyCount; ++reply) {
                for (std::size_t lane = 0; lane < blockWidth; lane += shortLanes) {
                    const Shorts before = start == 0 ? splatShorts(0) : load(sizes[reply] + lane);
                    store(hn::SaturatedAdd(before, loadWidened(some.of[reply] + lane)), sizes[reply] + lane);
                }
            }
        }
        for (std::size_t lane = 0; lane < blockWidth; lane += shortLanes) {
            Shorts parts = splatShorts(0);
            Shorts excess = splatShorts(0);
            for (int reply = 0; reply < replies.replyCount; ++reply) {
                const Shorts size = load(sizes[reply] + lane);
                parts += hn::Min(size, splatShorts(1));
                for (const int cap : caps)
                    excess = hn::SaturatedAdd(excess, hn::SaturatedSub(size, splatShorts(cap)));
            }
            store(excess, excesses + lane);
            extremes.add(excess, parts);
        }
    }
    return extremes.summary();
}

inline ScanSummary scanBlocks(const Replies& replies, std::span<const Row> rows, std::span<const int> caps,
                              Excess* excesses) {
    if (caps.size() != 1 || caps[0] != 1 || replies.replyCount > mostRepliesInPlanes ||
        rows.size() > mostExcess)
        return (rows.size() > byteLimit ? scanWideSizes : scanSizes)(replies, rows, caps, excesses);
    if (replies.arePacked)
        return scanParts<2, true>(replies, rows, excesses);
    return withPlanes(replies.replyCount,
                      [&](auto planes) HWY_ATTR { return scanParts<planes>(replies, rows, excesses); });
}

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
