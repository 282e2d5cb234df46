#include "core/models/symbol_places.h"

#include "core/models/first_seen.h"

#include <algorithm>
#include <utility>

namespace codebreaker {

PlacesOfSecrets::PlacesOfSecrets(std::span<const Code> secrets, int slots)
    : distinct_(secrets.size() * slots + 1), indices_(secrets.size() * slots), starts_(secrets.size() + 1) {
    for (const Code& secret : secrets) {
        for (int slot = 0; slot < slots; ++slot)
            symbolBound_ = std::max(symbolBound_, secret[slot] + 1);
    }
    // Most symbols stand once in a secret, and those need no hashing.
    std::vector<std::uint32_t> lone(static_cast<std::size_t>(symbolBound_) * slots, FirstSeen::never);
    FirstSeen repeated(secrets.size() * (slots / 2));
    std::uint32_t count = 0;
    std::uint32_t* next = indices_.data();
    for (std::size_t secret = 0; secret < secrets.size(); ++secret) {
        for (int slot = 0; slot < slots; ++slot) {
            const SymbolPlaces places = placesOf(secrets[secret], slots, secrets[secret][slot]);
            if (std::countr_zero(places.slots) != slot)
                continue;
            if (places.slots == 1U << slot) {
                std::uint32_t& index = lone[places.symbol * slots + slot];
                *next = index = std::min(index, count);
            } else {
                *next = repeated.insert(std::uint64_t{places.slots} << 8 | places.symbol, count);
            }
            distinct_[count] = places;
            count += *next++ == count ? 1 : 0;
        }
        starts_[secret + 1] = next - indices_.data();
    }
    distinct_.resize(count);
    indices_.resize(starts_.back());
}

std::vector<std::uint32_t> PlacesOfSecrets::holders() const {
    std::vector<std::uint32_t> counts(distinct_.size());
    for (const std::uint32_t index : indices_)
        ++counts[index];
    return counts;
}

} // namespace codebreaker
