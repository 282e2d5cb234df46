#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace codebreaker {

/// Remembers where each of some keys was first seen. It is a flat hash table of fixed size, since the
/// standard one would allocate for every key, and take longer than the work that it is to save.
class FirstSeen {
public:
    static constexpr std::uint32_t never = ~std::uint32_t{0};

    explicit FirstSeen(std::size_t mostKeys)
        : bits_(static_cast<int>(std::bit_width(2 * mostKeys + 2))), keys_(std::size_t{1} << bits_),
          indices_(keys_.size(), never), filter_(keys_.size() / 4) {}

    /// Quick for a key that was never seen.
    std::uint32_t find(std::uint64_t key) const {
        const std::size_t bit = hashOf(key, bits_ + 4);
        return (filter_[bit / 64] >> bit % 64 & 1) != 0 ? indices_[placeOf(key)] : never;
    }

    /// Returns `index` if the key is new, and otherwise the index that it first came with.
    std::uint32_t insert(std::uint64_t key, std::uint32_t index) {
        const std::size_t place = placeOf(key);
        if (indices_[place] == never) {
            keys_[place] = key;
            indices_[place] = index;
            const std::size_t bit = hashOf(key, bits_ + 4);
            filter_[bit / 64] |= std::uint64_t{1} << bit % 64;
        }
        return indices_[place];
    }

private:
    static std::size_t hashOf(std::uint64_t key, int bits) {
        return (key ^ key >> 29) * 0x9E3779B97F4A7C15 >> (64 - bits);
    }

    std::size_t placeOf(std::uint64_t key) const {
        std::size_t place = hashOf(key, bits_);
        while (indices_[place] != never && keys_[place] != key)
            place = (place + 1) & (keys_.size() - 1);
        return place;
    }

    int bits_;
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint32_t> indices_;
    std::vector<std::uint64_t> filter_; ///< Sixteen bits for each place, and one of them set for each key.
};

} // namespace codebreaker
