#pragma once

#include <cstddef>
#include <utility>

namespace codebreaker::search {

/// Calls `write(index, read(index))` for each index below `count`, but makes several reads before their
/// writes. Many virtual machines let no load overtake a store whose address is still unknown, and there a
/// plain loop that scatters takes one item at a time.
template <typename Read, typename Write>
void readAhead(std::size_t count, Read read, Write write) {
    std::size_t index = 0;
    for (; index + 4 <= count; index += 4) {
        const auto first = read(index);
        const auto second = read(index + 1);
        const auto third = read(index + 2);
        const auto fourth = read(index + 3);
        write(index, first);
        write(index + 1, second);
        write(index + 2, third);
        write(index + 3, fourth);
    }
    for (; index < count; ++index)
        write(index, read(index));
}

} // namespace codebreaker::search
