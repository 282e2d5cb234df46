// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(CODEBREAKER_KERNELS_MANY_REPLIES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CODEBREAKER_KERNELS_MANY_REPLIES_INL_H
#undef CODEBREAKER_KERNELS_MANY_REPLIES_INL_H
#else
#define CODEBREAKER_KERNELS_MANY_REPLIES_INL_H
#endif

#include "core/search/kernels/part_sizes-inl.h"
#include "core/search/kernels/sorting-inl.h"

#include "core/search/scratch.h"

// Scans for games with too many replies to give each a counter in a vector.
HWY_BEFORE_NAMESPACE();
namespace codebreaker::search::kernels::HWY_NAMESPACE {

/// Comparing all pairs of rows grows with their square, so beyond this many sorting them is faster. Sorting
/// grows a little faster than the rows, and for one plane a histogram overtakes it here.
inline constexpr std::size_t mostRowsToCompare = 20;
inline constexpr std::size_t mostRowsToSort = 2048;

/// More caps than this are scanned by sorting too.
inline constexpr std::size_t mostCapsToCompare = 16;

/// How many of the `earlier` rows have the reply of `row`, in each of `Vectors` vectors.
template <std::size_t Planes, std::size_t Vectors>
HWY_INLINE std::array<Bytes, Vectors> countEarlierEquals(const std::uint8_t* block, Row row,
                                                         std::span<const Row> earlier) {
    constexpr std::size_t rowBytes = Planes * blockWidth;
    const std::uint8_t* own = block + row * rowBytes;
    auto counts = zeros<Vectors>();
    for (const Row other : earlier) {
        const std::uint8_t* theirs = block + other * rowBytes;
        for (std::size_t v = 0; v < Vectors; ++v) {
            const std::size_t lane = v * byteLanes;
            auto isEqual = load(own + lane) == load(theirs + lane);
            if constexpr (Planes == 2)
                isEqual = hn::And(isEqual, load(own + blockWidth + lane) == load(theirs + blockWidth + lane));
            counts[v] -= hn::VecFromMask(ByteTag(), isEqual); // a true mask is -1
        }
    }
    return counts;
}

/// A row is beyond a cap just when at least that many earlier rows share its reply. So the excess needs no
/// counter for any reply, and takes the same time however many replies there are.
template <std::size_t Planes>
HWY_INLINE void compareRows(Block block, std::span<const Row> rows, std::span<const int> caps,
                            std::uint8_t* repeats, std::uint8_t (*beyond)[blockWidth]) {
    constexpr std::size_t vectors = std::min<std::size_t>(blockWidth / byteLanes, 4);
    for (std::size_t first = 0; first < blockWidth; first += vectors * byteLanes) {
        auto repeated = zeros<vectors>();
        for (std::size_t index = 0; index < rows.size(); ++index) {
            for (std::size_t line = 0; first == 0 && line < Planes * blockWidth; line += 64)
                hwy::Prefetch(block.bytes + block.toNext + rows[index] * Planes * blockWidth + line);
            const auto equals =
                countEarlierEquals<Planes, vectors>(block.bytes + first, rows[index], rows.first(index));
            for (std::size_t v = 0; v < vectors; ++v)
                repeated[v] += hn::Min(equals[v], splat(1));
            for (std::size_t cap = 0; cap < caps.size() && static_cast<std::size_t>(caps[cap]) <= index;
                 ++cap) {
                for (std::size_t v = 0; v < vectors; ++v) {
                    std::uint8_t* sum = beyond[cap] + first + v * byteLanes;
                    store(load(sum) + hn::Min(hn::SaturatedSub(equals[v], splat(caps[cap] - 1)), splat(1)),
                          sum);
                }
            }
        }
        for (std::size_t v = 0; v < vectors; ++v)
            store(repeated[v], repeats + first + v * byteLanes);
    }
}

template <std::size_t Planes>
ScanSummary scanByComparing(const Replies& replies, std::span<const Row> rows, std::span<const int> caps,
                            Excess* HWY_RESTRICT excesses) {
    // The excess over the cap 1 is the number of repeats, which is counted anyway.
    const bool hasFirstCap = !caps.empty() && caps[0] == 1;
    const std::span<const int> laterCaps = caps.subspan(hasFirstCap ? 1 : 0);
    const Shorts size = splatShorts(static_cast<int>(rows.size()));
    Extremes extremes;
    HWY_ALIGN std::uint8_t repeats[blockWidth];
    HWY_ALIGN std::uint8_t beyond[mostCapsToCompare][blockWidth];
    for (std::size_t index = 0; index < replies.blocks; ++index, excesses += blockWidth) {
        for (std::size_t cap = 0; cap < laterCaps.size(); ++cap)
            std::fill_n(beyond[cap], blockWidth, std::uint8_t{0});
        compareRows<Planes>(blockOf(replies, index), rows, laterCaps, repeats, beyond);
        for (std::size_t lane = 0; lane < blockWidth; lane += shortLanes) {
            Shorts excess = hasFirstCap ? loadWidened(repeats + lane) : splatShorts(0);
            for (std::size_t cap = 0; cap < laterCaps.size(); ++cap)
                excess += loadWidened(beyond[cap] + lane);
            store(excess, excesses + lane);
            extremes.add(excess, size - loadWidened(repeats + lane));
        }
    }
    return extremes.summary();
}

/// Sorts the replies to each guess. A row is then beyond a cap just when it equals the row so many places
/// before it. `Lane` has a byte for each plane.
template <typename Lane>
class SortingScan {
public:
    explicit SortingScan(std::span<const Row> rows)
        : count_(rows.size()), padded_((count_ + groupSize - 1) / groupSize * groupSize), offsets_(padded_),
          space_(std::bit_ceil(padded_) * width + lineBytes),
          sorted_(space_.data() +
                  (lineBytes - reinterpret_cast<std::uintptr_t>(space_.data()) % lineBytes) / sizeof(Lane)) {
        for (std::size_t index = 0; index < padded_; ++index)
            offsets_[index] = rows[std::min(index, count_ - 1)] * rowBytes;
        std::fill(sorted_ + padded_ * width, sorted_ + std::bit_ceil(padded_) * width,
                  std::numeric_limits<Lane>::max());
    }

    HWY_INLINE ScanSummary run(const Replies& replies, std::span<const int> caps, Excess* excesses) {
        const Shorts size = splatShorts(static_cast<int>(count_));
        Extremes extremes;
        for (std::size_t index = 0; index < replies.blocks; ++index) {
            const Block block = blockOf(replies, index);
            NextBlock next{block.bytes + block.toNext, offsets_.data(), offsets_.data() + count_};
            for (std::size_t lane = 0; lane < blockWidth; lane += width, excesses += width) {
                sortColumns(block, lane, next);
                HWY_ALIGN std::uint16_t repeats[width] = {};
                addBeyond(1, repeats);
                for (std::size_t first = 0; first < width; first += shortLanes)
                    store(caps[0] == 1 ? load(repeats + first) : splatShorts(0), excesses + first);
                for (const int cap : caps.subspan(caps[0] == 1 ? 1 : 0))
                    addBeyond(cap, excesses);
                for (std::size_t first = 0; first < width; first += shortLanes)
                    extremes.add(load(excesses + first), size - load(repeats + first));
            }
        }
        return extremes.summary();
    }

private:
    static constexpr std::size_t width = lanesOf<Lane>;
    static constexpr std::size_t lineBytes = 64;
    static constexpr std::size_t rowBytes = sizeof(Lane) * blockWidth;
    using Tag = std::conditional_t<sizeof(Lane) == 1, ByteTag, ShortTag>;
    using Vector = hn::Vec<Tag>;

    /// Each call asks for one more row of the next block. Asking for all at once would stall.
    struct NextBlock {
        const std::uint8_t* bytes;
        const std::size_t* offset;
        const std::size_t* end;

        HWY_INLINE void operator()() {
            if (offset == end)
                return;
            for (std::size_t line = 0; line < rowBytes; line += lineBytes)
                hwy::Prefetch(bytes + *offset + line);
            ++offset;
        }
    };

    static HWY_INLINE Vector loadReplies(const std::uint8_t* low) {
        if constexpr (sizeof(Lane) == 1)
            return load(low);
        else
            return loadWidened(low) | hn::ShiftLeft<8>(loadWidened(low + blockWidth));
    }

    /// Only the last group has places beyond the rows, and those get the greatest value.
    template <bool IsLast, std::size_t... Index>
    HWY_INLINE void sortGroup(const std::uint8_t* lanes, std::size_t first,
                              std::index_sequence<Index...> /*all*/) {
        const Vector greatest = hn::Set(Tag(), std::numeric_limits<Lane>::max());
        const std::size_t* offsets = &offsets_[first];
        Lane* to = &sorted_[first * width];
        std::array values{
            (IsLast && first + Index >= count_ ? greatest : loadReplies(lanes + offsets[Index]))...};
        sortInRegisters<Input::Unsorted>(values);
        (store(std::get<Index>(values), to + Index * width), ...);
    }

    HWY_INLINE void sortColumns(Block block, std::size_t lane, NextBlock& next) {
        for (std::size_t first = 0; first < count_; first += groupSize) {
            next();
            if (first + groupSize <= count_)
                sortGroup<false>(block.bytes + lane, first, std::make_index_sequence<groupSize>());
            else
                sortGroup<true>(block.bytes + lane, first, std::make_index_sequence<groupSize>());
        }
        mergeGroups(sorted_, padded_, next);
    }

    /// Counts in runs that are too short to overflow a lane.
    HWY_INLINE void addBeyond(std::size_t cap, std::uint16_t* sums) const {
        constexpr std::size_t longestRun = std::numeric_limits<Lane>::max();
        const Lane* sorted = sorted_;
        for (std::size_t start = cap; start < count_; start += longestRun) {
            Vector equals = hn::Zero(Tag());
            const std::size_t end = std::min(count_, start + longestRun);
            HWY_UNROLL(4)
            for (std::size_t row = start; row < end; ++row)
                equals -=
                    hn::VecFromMask(Tag(), load(sorted + row * width) == load(sorted + (row - cap) * width));
            HWY_ALIGN Lane counts[width];
            store(equals, counts);
            for (std::size_t first = 0; first < width; first += shortLanes)
                store(hn::SaturatedAdd(load(sums + first), loadWidened(counts + first)), sums + first);
        }
    }

    std::size_t count_;
    std::size_t padded_;                ///< To whole groups.
    Scratch<std::size_t, 256> offsets_; ///< Of each row in a block.
    Scratch<Lane, 256 * width + lineBytes> space_;
    Lane* sorted_; ///< In `space_`, at the start of a cache line.
};

template <typename Lane>
ScanSummary scanBySorting(const Replies& replies, std::span<const Row> rows, std::span<const int> caps,
                          Excess* excesses) {
    return SortingScan<Lane>(rows).run(replies, caps, excesses);
}

inline ScanSummary scanAnyReplies(const Replies& replies, std::span<const Row> rows,
                                  std::span<const int> caps, Excess* excesses) {
    if (replies.replyCount <= mostFewReplies)
        return scanBlocks(replies, rows, caps, excesses);
    const std::size_t planes = planesFor(replies.replyCount);
    if (rows.size() <= mostRowsToCompare && caps.size() <= mostCapsToCompare)
        return planes == 1 ? scanByComparing<1>(replies, rows, caps, excesses)
                           : scanByComparing<2>(replies, rows, caps, excesses);
    if (rows.size() > mostRowsToSort * planes)
        return scanByHistogram(replies, rows, {caps}, excesses);
    return planes == 1 ? scanBySorting<std::uint8_t>(replies, rows, caps, excesses)
                       : scanBySorting<std::uint16_t>(replies, rows, caps, excesses);
}

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
