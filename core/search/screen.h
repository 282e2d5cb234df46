#pragma once

#include "core/search/kernels/kernels.h"

namespace codebreaker::search {

/// A guess list's quick way to tell which of its guesses split one set of secrets badly, so that a scan need
/// score only the rest. The list must outlive it.
class Screen {
public:
    virtual ~Screen() = default;

    /// For whole blocks of guesses, a floor on the *repeats* of each: the secrets less the parts. The floors
    /// are tightest for guesses that make about `likelyParts` parts.
    virtual void writeFloors(int likelyParts, kernels::Excess* floors) const = 0;

    /// As `GuessList::score` would for a list of just these columns.
    virtual void score(std::span<const std::uint32_t> columns, std::uint8_t* replies) const = 0;
};

} // namespace codebreaker::search
