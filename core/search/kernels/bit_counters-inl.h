// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(CODEBREAKER_KERNELS_BIT_COUNTERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CODEBREAKER_KERNELS_BIT_COUNTERS_INL_H
#undef CODEBREAKER_KERNELS_BIT_COUNTERS_INL_H
#else
#define CODEBREAKER_KERNELS_BIT_COUNTERS_INL_H
#endif

#include "core/search/kernels/lanes-inl.h"

// A counter for every bit of a vector. It is a vector for each binary digit, from the lowest up.
HWY_BEFORE_NAMESPACE();
namespace codebreaker::search::kernels::HWY_NAMESPACE {

/// A full adder. It returns the carry.
HWY_INLINE Bytes addTwo(Bytes& digit, Bytes one, Bytes other) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    // Two instructions, where compilers find three. The carry is that of `one` and `other` if they agree, and
    // else the opposite of the new digit.
    digit = hn::Xor3(digit, one, other);
    return Bytes{_mm512_ternarylogic_epi32(one.raw, other.raw, digit.raw, 0xD4)};
#else
    const Bytes differ = one ^ other;
    const Bytes carry = one ^ (differ & (one ^ digit));
    digit ^= differ;
    return carry;
#endif
}

/// Adds `term(0)` to `term(7)`.
template <std::size_t Digits, typename Term>
HWY_INLINE void addEight(std::array<Bytes, Digits>& counter, Term term) {
    const auto addFour = [&](std::size_t first) HWY_ATTR {
        const Bytes twos = addTwo(counter[0], term(first), term(first + 1));
        return addTwo(counter[1], twos, addTwo(counter[0], term(first + 2), term(first + 3)));
    };
    const Bytes fours = addFour(0);
    Bytes carry = addTwo(counter[2], fours, addFour(4));
    HWY_UNROLL(8)
    for (std::size_t digit = 3; digit < Digits; ++digit) {
        counter[digit] ^= carry;
        carry = hn::AndNot(counter[digit], carry);
    }
}

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
