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

/// The top bit of each byte of `bytes` that is this symbol.
constexpr std::uint64_t matchesOf(std::uint64_t bytes, Symbol symbol) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const std::uint64_t differences = bytes ^ ones * symbol;
    return ~(((differences & 0x7F * ones) + 0x7F * ones) | differences) & 0x80 * ones;
}

/// The first eight slots and the others, the first of each in the lowest byte.
constexpr std::array<std::uint64_t, 2> halvesOf(const Code& code) {
    static_assert(std::endian::native == std::endian::little);
    return std::bit_cast<std::array<std::uint64_t, 2>>(code);
}

constexpr SymbolPlaces placesOf(const Code& code, int slots, Symbol symbol) {
    const auto bitsOf = [&](std::uint64_t bytes) {
        return static_cast<unsigned>(matchesOf(bytes, symbol) * 0x0002040810204081 >> 56);
    };
    const auto [first, second] = halvesOf(code);
    return {symbol, (bitsOf(first) | (slots > 8 ? bitsOf(second) << 8 : 0)) & ((1U << slots) - 1)};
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
    std::vector<std::size_t> starts_;
    Symbol symbolBound_ = 0;
};

} // namespace codebreaker
