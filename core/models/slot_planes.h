#pragma once

#include "core/game/code.h"
#include "core/search/kernels/kernels.h"

namespace codebreaker {

/// Guesses with a byte for each symbol, as `[block][slot][lane]`, so that one vector holds a slot of many.
class SlotPlanes {
public:
    SlotPlanes(int slots, std::size_t expectedSize) : slots_(slots) {
        symbols_.reserve((expectedSize + width) * slots);
    }

    std::size_t size() const { return size_; }
    const std::uint8_t* block(std::size_t index) const { return &symbols_[placeOf(index * width)]; }
    Symbol symbol(std::size_t index, int slot) const { return symbols_[placeOf(index) + slot * width]; }

    /// For any type that gives the symbol of a slot as `guess[slot]`.
    void append(auto guess) {
        if (size_ % width == 0)
            symbols_.resize(symbols_.size() + slots_ * width);
        std::uint8_t* place = &symbols_[placeOf(size_++)];
        for (int slot = 0, slots = slots_; slot < slots; ++slot)
            place[slot * width] = static_cast<std::uint8_t>(guess[slot]);
    }

    /// Fills the last block with copies of the last guess, as `GuessList::score` promises.
    void finish() {
        for (std::size_t index = size_; index % width != 0; ++index) {
            for (int slot = 0; slot < slots_; ++slot)
                symbols_[placeOf(index) + slot * width] = static_cast<std::uint8_t>(symbol(size_ - 1, slot));
        }
        symbols_.shrink_to_fit();
    }

    /// Just these guesses, finished. There must be some.
    SlotPlanes only(std::span<const std::uint32_t> indices) const {
        SlotPlanes picked(slots_, 0);
        picked.size_ = indices.size();
        picked.symbols_.resize(search::kernels::blocksFor(indices.size()) * width * slots_);
        const std::uint8_t* from = symbols_.data();
        std::uint8_t* to = picked.symbols_.data();
        const std::size_t slots = slots_;
        // Slot by slot, which makes the inner loop long and simple.
        for (std::size_t first = 0; first < indices.size(); first += width) {
            std::array<std::uint32_t, width> places;
            for (std::size_t lane = 0; lane < width; ++lane)
                places[lane] =
                    static_cast<std::uint32_t>(placeOf(indices[std::min(first + lane, indices.size() - 1)]));
            for (std::size_t slot = 0; slot < slots; ++slot, to += width) {
                for (std::size_t lane = 0; lane < width; ++lane)
                    to[lane] = from[places[lane] + slot * width];
            }
        }
        return picked;
    }

private:
    static constexpr std::size_t width = search::kernels::blockWidth;

    std::size_t placeOf(std::size_t index) const { return index / width * slots_ * width + index % width; }

    int slots_;
    std::size_t size_ = 0;
    std::vector<std::uint8_t> symbols_;
};

} // namespace codebreaker
