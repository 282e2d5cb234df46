#pragma once

#include "core/game/code.h"

#include <bit>
#include <span>
#include <vector>

namespace codebreaker {

/// All the slots in which a code holds one symbol.
struct SymbolPlaces {
    Symbol symbol;
    unsigned slots; ///< A bit for each.
};

/// Calls `visit` once for each different symbol of the code.
template <typename Visit>
void forEachSymbol(const Code& code, int slots, Visit visit) {
    for (unsigned left = (1U << slots) - 1; left != 0;) {
        const int first = std::countr_zero(left);
        SymbolPlaces places{code[first], 0};
        for (int slot = 0; slot < slots; ++slot)
            places.slots |= (code[slot] == places.symbol ? 1U : 0U) << slot;
        left &= ~places.slots;
        visit(places);
    }
}

/// Some secrets, each taken apart into the places of its symbols.
class PlacesOfSecrets {
public:
    PlacesOfSecrets(std::span<const Code> secrets, int slots);

    std::span<const SymbolPlaces> distinct() const { return distinct_; }
    std::size_t size() const { return starts_.size() - 1; }

    /// Indices into `distinct`.
    std::span<const std::uint32_t> operator[](std::size_t secret) const {
        return {indices_.data() + starts_[secret], indices_.data() + starts_[secret + 1]};
    }

    /// One more than the last symbol that any secret holds.
    Symbol symbolBound() const { return symbolBound_; }

    /// How many secrets hold each of `distinct`.
    std::vector<std::uint32_t> holders() const;

private:
    std::vector<SymbolPlaces> distinct_;
    std::vector<std::uint32_t> indices_;
    std::vector<std::size_t> starts_{0};
    Symbol symbolBound_ = 0;
};

} // namespace codebreaker
