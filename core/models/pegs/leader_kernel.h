#pragma once

#include "core/models/pegs/symmetry.h"

namespace codebreaker::pegs {

/// A symmetry, in the form that builds an image from its first slot on.
struct Reordering {
    std::array<std::uint8_t, maxSlots> slotFrom;
    alignas(16) std::array<std::uint8_t, maxSymbols> symbolTo;
};

/// How the symbols of an image are renamed: each new one becomes its earliest twin that is not yet taken.
struct TwinNames {
    alignas(16) std::array<std::uint8_t, maxSymbols> names{};     ///< Twins stand together, and ascend.
    alignas(16) std::array<std::uint8_t, maxSymbols> firstName{}; ///< By symbol: an index into `names`.
    alignas(
        16) std::array<std::uint8_t, maxSymbols> takesName{}; ///< By symbol: 1, or 0 if twins share a name.
};

/// For blocks of `SlotPlanes`, writes 0 for each guess that has no earlier image, and more for the others.
void findEarlierImages(const std::uint8_t* guesses, std::size_t blocks, int slots,
                       std::span<const Reordering> reorderings, const TwinNames& twins,
                       std::uint8_t* hasEarlier);

} // namespace codebreaker::pegs
