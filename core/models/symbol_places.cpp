#include "core/models/symbol_places.h"

#include "core/models/first_seen.h"

#include <algorithm>

namespace codebreaker {

PlacesOfSecrets::PlacesOfSecrets(std::span<const Code> secrets, int slots) {
    FirstSeen seen(std::min(secrets.size() * slots, std::size_t{maxWordSymbols} << slots));
    indices_.reserve(secrets.size() * slots);
    starts_.reserve(secrets.size() + 1);
    for (const Code& secret : secrets) {
        forEachSymbol(secret, slots, [&](SymbolPlaces places) {
            const auto next = static_cast<std::uint32_t>(distinct_.size());
            indices_.push_back(seen.insert(std::uint64_t{places.slots} << 8 | places.symbol, next));
            if (indices_.back() == next)
                distinct_.push_back(places);
        });
        starts_.push_back(indices_.size());
    }
    for (const SymbolPlaces places : distinct_)
        symbolBound_ = std::max(symbolBound_, places.symbol + 1);
}

std::vector<std::uint32_t> PlacesOfSecrets::holders() const {
    std::vector<std::uint32_t> counts(distinct_.size());
    for (const std::uint32_t index : indices_)
        ++counts[index];
    return counts;
}

} // namespace codebreaker
