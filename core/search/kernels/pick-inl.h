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
    constexpr std::size_t wordsPerRun = 32;
    std::array<std::uint64_t, wordsPerRun> picked;
    std::array<std::uint32_t, bits * wordsPerRun + 4> run;
    for (std::size_t start = first; start < excesses.size(); start += bits * wordsPerRun) {
        const std::size_t count = std::min(excesses.size() - start, bits * wordsPerRun);
        std::uint32_t nonzero = 0;
        for (std::size_t word = 0; word * bits < count; ++word) {
            std::uint64_t mask = 0;
            HWY_UNROLL(4)
            for (std::size_t lane = 0; lane < bits; lane += wordLanes) {
                const Words above = load(excesses.data() + start + word * bits + lane) - splatWords(least);
                mask |= bitsOf(WordTag(), hn::Min(above, splatWords(most - least)) == above) << lane;
            }
            picked[word] = mask;
            nonzero |= (mask != 0 ? 1U : 0U) << word;
        }
        if (count % bits != 0)
            picked[count / bits] &= (std::uint64_t{1} << count % bits) - 1;
        std::uint32_t* end = run.data();
        for (; nonzero != 0; nonzero &= nonzero - 1) {
            const int word = std::countr_zero(nonzero);
            end = writeIndices(picked[word], start + word * bits, end);
        }
        indices.insert(indices.end(), run.data(), end);
    }
}

inline void groupReplies(std::span<const std::uint8_t> replies, int replyCount,
                         std::uint64_t* HWY_RESTRICT members, std::uint32_t* HWY_RESTRICT sizes) {
    for (int reply = 0; reply < replyCount; ++reply) {
        std::size_t size = 0;
        for (std::size_t word = 0; word < replies.size() / 64; ++word) {
            std::uint64_t bits = 0;
            for (std::size_t lane = 0; lane < 64; lane += byteLanes)
                bits |= bitsOf(ByteTag(), load(&replies[word * 64 + lane]) == splat(reply)) << lane;
            *members++ = bits;
            size += hwy::PopCount(bits);
        }
        sizes[reply] = static_cast<std::uint32_t>(size);
    }
}

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
