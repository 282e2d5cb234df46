// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(CODEBREAKER_KERNELS_OWN_PARTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CODEBREAKER_KERNELS_OWN_PARTS_INL_H
#undef CODEBREAKER_KERNELS_OWN_PARTS_INL_H
#else
#define CODEBREAKER_KERNELS_OWN_PARTS_INL_H
#endif

#include "core/search/kernels/scan-inl.h"

// Tries every candidate as the second guess in its own part, for all parts at once. Going part by part would
// read fewer replies, but its short loops are so hard to predict that it takes twice as long.
HWY_BEFORE_NAMESPACE();
namespace codebreaker::search::kernels::HWY_NAMESPACE {

/// For the candidates from `first` on.
template <int Planes, std::size_t Vectors>
HWY_NOINLINE void divideOwnLanes(const Replies& candidates, std::size_t first, const std::uint8_t* partOf,
                                 std::uint8_t* parts) {
    const std::uint8_t* lanes = blockOf(candidates, first / blockWidth).bytes + first % blockWidth;
    SeenReplies<Planes, Vectors> seen;
    // For each part, what hides a reply from the candidates of all others. Looking it up beats comparing.
    HWY_ALIGN std::uint8_t hidden[8 * Planes][Vectors * byteLanes];
    for (int part = 0; part < candidates.replyCount; ++part) {
        for (std::size_t lane = 0; lane < Vectors * byteLanes; lane += byteLanes)
            store(hn::IfThenZeroElse(load(partOf + first + lane) == splat(part), splat(seen.noReply)),
                  hidden[part] + lane);
    }
    const auto ownReplies = [&](std::size_t row, std::size_t v) HWY_ATTR {
        return load(lanes + row * blockWidth + v * byteLanes) | load(hidden[partOf[row]] + v * byteLanes);
    };
    for (std::size_t row = 0; row < candidates.rows; row += 2) {
        const std::size_t other = std::min(row + 1, candidates.rows - 1);
        for (std::size_t v = 0; v < Vectors; ++v)
            seen.add(v, ownReplies(row, v), ownReplies(other, v));
    }
    seen.writeCounts(parts + first);
}

inline std::uint64_t divideOwn(const Replies& candidates, const std::uint8_t* partOf,
                               const std::uint8_t* needed, std::uint8_t* parts) {
    withPlanes(candidates.replyCount, [&](auto planes) HWY_ATTR {
        for (std::size_t first = 0; first < candidates.rows; first += 2 * byteLanes) {
            if (first + byteLanes < candidates.rows)
                divideOwnLanes<planes, 2>(candidates, first, partOf, parts);
            else
                divideOwnLanes<planes, 1>(candidates, first, partOf, parts);
        }
    });
    std::uint64_t reached = 0;
    for (int reply = candidates.replyCount - 1; reply >= 0; --reply) {
        Bytes most = splat(0);
        for (std::size_t first = 0; first < candidates.rows; first += byteLanes)
            most =
                hn::Max(most, hn::IfThenElseZero(load(partOf + first) == splat(reply), load(parts + first)));
        const bool isReached = !hn::AllFalse(ByteTag(), hn::Max(most, splat(needed[reply])) == most);
        reached = 2 * reached + (isReached ? 1 : 0);
    }
    return reached;
}

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
