// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(CODEBREAKER_KERNELS_OVERLAP_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CODEBREAKER_KERNELS_OVERLAP_INL_H
#undef CODEBREAKER_KERNELS_OVERLAP_INL_H
#else
#define CODEBREAKER_KERNELS_OVERLAP_INL_H
#endif

#include "core/search/kernels/bit_counters-inl.h"

#include <bit>

// Counts for many sets at once, with one bit of a vector for each.
HWY_BEFORE_NAMESPACE();
namespace codebreaker::search::kernels::HWY_NAMESPACE {

inline std::optional<std::size_t> findHighest(std::span<const std::uint8_t* const> blocks,
                                              std::span<const std::uint32_t> lines,
                                              std::array<std::uint32_t, 2> eligible) {
    constexpr std::size_t digits = SetLines::digits;
    HWY_ALIGN std::uint8_t counters[digits][SetLines::mostBlocks * SetLines::bytes];
    const std::size_t size = blocks.size() * SetLines::bytes;
    for (std::size_t at = 0; at < size; at += byteLanes) {
        const std::uint8_t* block = blocks[at / SetLines::bytes] + at % SetLines::bytes;
        auto counter = zeros<digits>();
        for (std::size_t digit = 0; digit < digits; ++digit)
            counter[digit] = load(block + digit * SetLines::bytes);
        for (std::size_t first = 0; first < lines.size(); first += 8)
            addEight(counter, [&](std::size_t index)
                                  HWY_ATTR { return load(block + lines[first + index] * SetLines::bytes); });
        counter.back() &=
            load(block + eligible[0] * SetLines::bytes) | load(block + eligible[1] * SetLines::bytes);
        for (std::size_t digit = 0; digit < digits; ++digit)
            store(counter[digit], &counters[digit][at]);
    }

    // From the top digit down, only the sets that have it stay, unless none has.
    const std::uint8_t* staying = counters[digits - 1];
    for (std::size_t digit = digits; digit-- > 0;) {
        Bytes any = splat(0);
        for (std::size_t at = 0; at < size; at += byteLanes) {
            const Bytes both = load(staying + at) & load(&counters[digit][at]);
            store(both, &counters[digit][at]);
            any |= both;
        }
        const bool isEmpty = hn::AllTrue(ByteTag(), any == splat(0));
        if (isEmpty && digit == digits - 1)
            return std::nullopt;
        staying = isEmpty ? staying : counters[digit];
    }
    std::size_t at = 0;
    while (hn::AllTrue(ByteTag(), load(staying + at) == splat(0)))
        at += byteLanes;
    at += hn::FindFirstTrue(ByteTag(), hn::Not(load(staying + at) == splat(0)));
    return 8 * at + std::countr_zero(staying[at]);
}

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
