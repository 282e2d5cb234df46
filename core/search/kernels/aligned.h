#pragma once

#include <cstdint>
#include <memory>

namespace codebreaker::search::kernels {

/// Working space that starts at a cache line, so that no vector in it straddles two. It is not cleared. The
/// allocator's own aligned blocks would take several times as long to get.
template <typename Item>
class Aligned {
public:
    explicit Aligned(std::size_t size)
        : space_(std::make_unique_for_overwrite<Item[]>(size + itemsPerLine)) {}

    Item* data() const {
        return space_.get() +
               (lineBytes - reinterpret_cast<std::uintptr_t>(space_.get()) % lineBytes) / sizeof(Item);
    }
    Item& operator[](std::size_t index) const { return data()[index]; }

private:
    static constexpr std::size_t lineBytes = 64;
    static constexpr std::size_t itemsPerLine = lineBytes / sizeof(Item);

    std::unique_ptr<Item[]> space_;
};

} // namespace codebreaker::search::kernels
