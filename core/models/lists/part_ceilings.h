#pragma once

#include "core/models/symbol_places.h"
#include "core/search/kernels/kernels.h"

namespace codebreaker::lists {

/// Whether `floorRepeats` can take these secrets: it has limits on their slots, symbols and number.
bool fitCeilings(const PlacesOfSecrets& secrets, int slots);

/// Bounds the parts of every guess from counts of symbols alone, with no reply scored.
///
/// Each slot of a guess sorts the secrets into a few *kinds*: by whether they hold its symbol there, and by
/// whether they hold it at all, or twice if the guess has had it before. The kinds in all slots fix the
/// reply. So the parts are at most the product of the numbers of kinds. A rare kind is better left out of the
/// product, and each of its secrets counted as a part of its own.
///
/// It writes the secrets less that ceiling, as `Screen::writeFloors` does, for blocks of `SlotPlanes`.
void floorRepeats(const std::uint8_t* guesses, std::size_t blocks, int slots, const PlacesOfSecrets& secrets,
                  int likelyParts, search::kernels::Excess* floors);

} // namespace codebreaker::lists
