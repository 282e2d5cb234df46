#pragma once

#include "core/search/excess_scan.h"

/// Heuristics for the order in which guesses are tried. They are no bounds, and a proof never drops a guess
/// because of them.
namespace codebreaker::search {

/// Caps in geometric steps. A guess's excess over them, its *unevenness*, grows like the sum of k log k over
/// the sizes k of its parts. So the least uneven guess has about the greatest entropy.
std::vector<int> unevennessCaps(int size);

/// The unevenness of every guess. It depends on the set alone, and not on how the search came to it.
ExcessScan scanUnevenness(const Node& node);
/// The same for just some guesses.
ExcessScan scanUnevenness(const Node& node, std::span<const Column> guesses);

/// The allowed guess that is least uneven, and a candidate in a tie.
Column evenestGuess(const Node& node, const ExcessScan& unevenness);

/// The `count` most promising allowed guesses, best first. No two are in one class or have the same parts,
/// and none is useless. Empty only if the search was stopped.
std::vector<Column> bestLookingGuesses(const Node& node, std::size_t count);

} // namespace codebreaker::search
