#pragma once

#include "core/models/reply_coding.h"
#include "core/models/symbol_places.h"

namespace codebreaker {

/// Scores blocks of `SlotPlanes` against every secret, as `GuessList::score` does. It marks each slot,
/// so it serves any scoring and any number of symbols.
void scoreByMarks(const ReplyCoding& coding, const std::uint8_t* guesses, std::size_t blocks,
                  const PlacesOfSecrets& secrets, std::uint8_t* replies);

} // namespace codebreaker
