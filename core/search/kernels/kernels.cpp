#include "core/search/kernels/kernels.h"

#include "core/search/kernels/targets.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/search/kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/search/kernels/many_replies-inl.h"
#include "core/search/kernels/overlap-inl.h"
#include "core/search/kernels/own_parts-inl.h"
#include "core/search/kernels/pick-inl.h"
#include "core/search/kernels/weighted-inl.h"

#if HWY_ONCE
#include <cassert>

namespace codebreaker::search::kernels {

HWY_EXPORT(packRows);
HWY_EXPORT(scanAnyReplies);
HWY_EXPORT(scanWeighted);
HWY_EXPORT(divideOwn);
HWY_EXPORT(findHighest);
HWY_EXPORT(selectRange);
HWY_EXPORT(groupReplies);

void pack(std::span<const std::uint8_t> replies, std::uint8_t* packed) {
    assert(replies.size() % blockWidth == 0);
    HWY_DYNAMIC_DISPATCH(packRows)(replies, packed);
}

ScanSummary scan(const Replies& replies, std::span<const Row> rows, const Measure& measure,
                 Excess* excesses) {
    assert(!replies.arePacked || (replies.replyCount <= mostRepliesToPack && measure.weights.empty()));
    if (!measure.weights.empty())
        return HWY_DYNAMIC_DISPATCH(scanWeighted)(replies, rows, measure, excesses);
    return HWY_DYNAMIC_DISPATCH(scanAnyReplies)(replies, rows, measure.caps, excesses);
}

std::uint64_t divideOwnParts(const Replies& candidates, const std::uint8_t* partOf,
                             const std::uint8_t* needed, std::uint8_t* parts) {
    return HWY_DYNAMIC_DISPATCH(divideOwn)(candidates, partOf, needed, parts);
}

std::optional<std::size_t> findHighestCount(std::span<const std::uint8_t* const> blocks,
                                            std::span<const std::uint32_t> lines,
                                            std::array<std::uint32_t, 2> eligible) {
    assert(blocks.size() <= SetLines::mostBlocks && lines.size() % 8 == 0);
    return HWY_DYNAMIC_DISPATCH(findHighest)(blocks, lines, eligible);
}

void select(std::span<const Excess> excesses, std::size_t first, Excess least, Excess most,
            std::vector<std::uint32_t>& indices) {
    HWY_DYNAMIC_DISPATCH(selectRange)(excesses, first, least, most, indices);
}

void groupByReply(std::span<const std::uint8_t> replies, int replyCount, std::uint64_t* members,
                  std::uint32_t* sizes) {
    HWY_DYNAMIC_DISPATCH(groupReplies)(replies, replyCount, members, sizes);
}

} // namespace codebreaker::search::kernels
#endif
