#pragma once

#include "core/search/solver.h"

namespace codebreaker::search {

/// A strategy as the search sees it, with no replies. The reply that leads to a branch is the one that any
/// secret of that branch gives.
struct GuessTree {
    CodeId guess = 0;
    bool canWin = false;
    CodeId someSecret = 0; ///< One of the candidates that this tree finds.
    std::vector<GuessTree> branches{};
};

/// The strategy behind a solver's cost. The solver keeps costs only, so this searches again, mostly through
/// the transposition table. The result is meaningless if the search was stopped.
///
/// Among equally good guesses, a solver of full width always gets the same one for the same set and limit,
/// whatever the threads, the tables or the way to that set. For a root, `NodeProgress` may know which guesses
/// need not be tried again.
GuessTree buildGuessTree(Solver& solver, const Node& node, NodeProgress* progress = nullptr);

/// The same, starting with the partition's guess. Solving that first would gain nothing, and make the tables
/// of its parts twice.
GuessTree buildGuessTreeAfter(Solver& solver, const Node& node, Partition& partition,
                              NodeProgress* progress = nullptr);

} // namespace codebreaker::search
