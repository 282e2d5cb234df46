// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(CODEBREAKER_KERNELS_PICK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CODEBREAKER_KERNELS_PICK_INL_H
#undef CODEBREAKER_KERNELS_PICK_INL_H
#else
#define CODEBREAKER_KERNELS_PICK_INL_H
#endif

#include "core/search/kernels/lanes-inl.h"

#include <bit>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace codebreaker::search::kernels::HWY_NAMESPACE {

template <typename Tag>
HWY_INLINE std::uint64_t bitsOf(Tag tag, hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    static_assert(std::endian::native == std::endian::little);
    // Reading more than was just written would stall the processor.
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes.data(), (hn::MaxLanes(tag) + 7) / 8);
    return bits;
}

/// How many are picked is hard to predict, so indices are written four at a time, and the spare ones are
/// overwritten.
HWY_INLINE std::uint32_t* writeIndices(std::uint64_t picked, std::size_t start, std::uint32_t* to) {
    std::uint32_t* const end = to + hwy::PopCount(picked);
    while (picked != 0) {
        for (int spare = 0; spare < 4; ++spare, picked &= picked - 1)
            *to++ = static_cast<std::uint32_t>(start + std::countr_zero(picked));
    }
    return end;
}

inline void selectRange(std::span<const Excess> excesses, std::size_t first, Excess least, Excess most,
                        std::vector<std::uint32_t>& indices) {
    constexpr std::size_t bits = 64;
    constexpr std::size_t chunksPerRun = 32;
    std::array<std::uint64_t, chunksPerRun> picked;
    std::array<std::uint32_t, bits * chunksPerRun + 4> run;
    for (std::size_t start = first; start < excesses.size(); start += bits * chunksPerRun) {
        const std::size_t count = std::min(excesses.size() - start, bits * chunksPerRun);
        std::uint32_t nonzero = 0;
        for (std::size_t chunk = 0; chunk * bits < count; ++chunk) {
            std::uint64_t mask = 0;
            HWY_UNROLL(4)
            for (std::size_t lane = 0; lane < bits; lane += shortLanes) {
                const Shorts above = load(excesses.data() + start + chunk * bits + lane) - splatShorts(least);
                mask |= bitsOf(ShortTag(), hn::Min(above, splatShorts(most - least)) == above) << lane;
            }
            picked[chunk] = mask;
            nonzero |= (mask != 0 ? 1U : 0U) << chunk;
        }
        if (count % bits != 0)
            picked[count / bits] &= (std::uint64_t{1} << count % bits) - 1;
        std::uint32_t* end = run.data();
        for (; nonzero != 0; nonzero &= nonzero - 1) {
            const int chunk = std::countr_zero(nonzero);
            end = writeIndices(picked[chunk], start + chunk * bits, end);
        }
        indices.insert(indices.end(), run.data(), end);
    }
}

inline void groupReplies(std::span<const std::uint8_t> replies, int replyCount,
                         std::uint64_t* HWY_RESTRICT members, std::uint32_t* HWY_RESTRICT sizes) {
    const std::size_t chunks = replies.size() / 64;
    std::fill_n(sizes, replyCount, 0);
    // Most sets have a chunk or two, so the longer loop goes inside.
    for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
        Bytes wanted = splat(0);
        for (int reply = 0; reply < replyCount; ++reply, wanted += splat(1)) {
            std::uint64_t bits = 0;
            for (std::size_t lane = 0; lane < 64; lane += byteLanes)
                bits |= bitsOf(ByteTag(), load(&replies[chunk * 64 + lane]) == wanted) << lane;
            members[reply * chunks + chunk] = bits;
            sizes[reply] += static_cast<std::uint32_t>(hwy::PopCount(bits));
        }
    }
}

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
