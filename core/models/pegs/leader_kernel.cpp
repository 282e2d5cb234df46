#include "core/models/pegs/leader_kernel.h"

#include "core/search/kernels/targets.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/pegs/leader_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/search/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace codebreaker::pegs::HWY_NAMESPACE {

using namespace search::kernels::HWY_NAMESPACE;
using search::kernels::blockWidth;

/// One slot of the images of a vector of guesses.
struct ImageSlot {
    HWY_ALIGN std::uint8_t symbol[byteLanes];
    HWY_ALIGN std::uint8_t firstName[byteLanes];
    HWY_ALIGN std::uint8_t name[byteLanes];
    HWY_ALIGN std::uint8_t tookName[byteLanes];
};

/// Names the symbol in the light of the `earlier` slots, and notes that in `slot`.
HWY_INLINE Bytes nameOf(Bytes symbol, const TwinNames& twins, std::span<const ImageSlot> earlier,
                        ImageSlot& slot) {
    const Bytes firstName = lookUp(twins.firstName.data(), symbol);
    Bytes index = firstName;
    for (const ImageSlot& other : earlier)
        index += hn::IfThenElseZero(firstName == load(other.firstName), load(other.tookName));
    Bytes name = lookUp(twins.names.data(), index & splat(maxSymbols - 1));
    Bytes takesName = lookUp(twins.takesName.data(), symbol);
    for (const ImageSlot& other : earlier) {
        const auto isNamed = symbol == load(other.symbol);
        name = hn::IfThenElse(isNamed, load(other.name), name);
        takesName = hn::IfThenZeroElse(isNamed, takesName);
    }
    store(symbol, slot.symbol);
    store(firstName, slot.firstName);
    store(name, slot.name);
    store(takesName, slot.tookName);
    return name;
}

inline void findWithVectors(const std::uint8_t* guesses, std::size_t blocks, int slots,
                            std::span<const Reordering> reorderings, const TwinNames& twins,
                            std::uint8_t* hasEarlier) {
    std::array<ImageSlot, maxSlots> image; // each slot is written before it is read
    for (std::size_t first = 0; first < blocks * blockWidth; first += byteLanes) {
        const std::uint8_t* lanes = guesses + first / blockWidth * slots * blockWidth + first % blockWidth;
        Bytes earlier = splat(0);
        for (const Reordering& reordering : reorderings) {
            auto isUndecided = earlier == splat(0);
            for (int slot = 0; slot < slots && !hn::AllFalse(ByteTag(), isUndecided); ++slot) {
                const Bytes symbol =
                    lookUp(reordering.symbolTo.data(), load(lanes + reordering.slotFrom[slot] * blockWidth));
                const Bytes name = nameOf(symbol, twins, std::span(image).first(slot), image[slot]);
                const Bytes own = load(lanes + slot * blockWidth);
                earlier |= hn::IfThenElseZero(isUndecided, hn::SaturatedSub(own, name));
                isUndecided = hn::And(isUndecided, own == name);
            }
        }
        store(earlier, hasEarlier + first);
    }
}

} // namespace codebreaker::pegs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace codebreaker::pegs {

HWY_EXPORT(findWithVectors);

void findEarlierImages(const std::uint8_t* guesses, std::size_t blocks, int slots,
                       std::span<const Reordering> reorderings, const TwinNames& twins,
                       std::uint8_t* hasEarlier) {
    HWY_DYNAMIC_DISPATCH(findWithVectors)(guesses, blocks, slots, reorderings, twins, hasEarlier);
}

} // namespace codebreaker::pegs
#endif
