// Highway compiles this once for each instruction set, so its guard toggles.
#if defined(CODEBREAKER_KERNELS_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CODEBREAKER_KERNELS_LANES_INL_H
#undef CODEBREAKER_KERNELS_LANES_INL_H
#else
#define CODEBREAKER_KERNELS_LANES_INL_H
#endif

#include "core/search/kernels/kernels.h"

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace codebreaker::search::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using ByteTag = hn::CappedTag<std::uint8_t, blockWidth / 2>;
using ShortTag = hn::CappedTag<std::uint16_t, blockWidth / 4>;
using Bytes = hn::Vec<ByteTag>;
using Shorts = hn::Vec<ShortTag>;

inline constexpr std::size_t byteLanes = hn::MaxLanes(ByteTag());
inline constexpr std::size_t shortLanes = hn::MaxLanes(ShortTag());

template <typename Lane>
inline constexpr std::size_t lanesOf = sizeof(Lane) == 1 ? byteLanes : shortLanes;

HWY_INLINE Bytes splat(int value) {
    return hn::Set(ByteTag(), static_cast<std::uint8_t>(value));
}

HWY_INLINE Shorts splatShorts(int value) {
    return hn::Set(ShortTag(), static_cast<std::uint16_t>(std::min(value, 0xFFFF)));
}

HWY_INLINE Bytes load(const std::uint8_t* from) {
    return hn::LoadU(ByteTag(), from);
}

HWY_INLINE Shorts load(const std::uint16_t* from) {
    return hn::LoadU(ShortTag(), from);
}

HWY_INLINE Shorts loadWidened(const std::uint8_t* from) {
    return hn::PromoteTo(ShortTag(), hn::LoadU(hn::Rebind<std::uint8_t, ShortTag>(), from));
}

HWY_INLINE Shorts loadWidened(const std::uint16_t* from) {
    return load(from);
}

HWY_INLINE void store(Bytes value, std::uint8_t* to) {
    hn::StoreU(value, ByteTag(), to);
}

HWY_INLINE void store(Shorts value, std::uint16_t* to) {
    hn::StoreU(value, ShortTag(), to);
}

/// Each element is initialised, because g++ cannot default-construct an array of NEON vectors.
template <std::size_t... Index>
HWY_INLINE std::array<Bytes, sizeof...(Index)> zerosAt(std::index_sequence<Index...> /*indices*/) {
    return {splat(0 * Index)...};
}

template <std::size_t Count>
HWY_INLINE std::array<Bytes, Count> zeros() {
    return zerosAt(std::make_index_sequence<Count>());
}

/// Looks each lane up among 16 aligned values.
HWY_INLINE Bytes lookUp(const std::uint8_t* values, Bytes index) {
#if HWY_TARGET == HWY_SCALAR
    return splat(values[hn::GetLane(index)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(ByteTag(), values), index);
#endif
}

/// A function of the numbers 0 to 15, applied to every lane at once.
class Lookup {
public:
    template <typename Function>
    constexpr explicit Lookup(Function function) {
        for (int index = 0; index < 16; ++index)
            values_[index] = static_cast<std::uint8_t>(function(index));
    }

    HWY_INLINE Bytes operator()(Bytes index) const { return lookUp(values_.data(), index); }

    /// 0 where the index has its top bit set. Otherwise only its low four bits count.
    HWY_INLINE Bytes orZero(Bytes index) const {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3
        return lookUp(values_.data(), index); // which is just what the instruction does
#else
        return hn::IfThenElseZero((index & splat(0x80)) == splat(0),
                                  lookUp(values_.data(), index & splat(0xF)));
#endif
    }

private:
    alignas(16) std::array<std::uint8_t, 16> values_{};
};

} // namespace codebreaker::search::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
