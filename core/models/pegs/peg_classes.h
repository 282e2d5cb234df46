#pragma once

#include "core/models/pegs/leader_kernel.h"
#include "core/search/model.h"

namespace codebreaker::pegs {

/// Two guesses are in one class if a symmetry of the set of candidates maps one onto the other, or if they
/// differ only in symbols that no candidate holds.
///
/// Listing every symmetry would take too long, so they are kept in two parts: *twins*, which are symbols that
/// can trade places with nothing else moving, and one symmetry for each order of the slots that has any.
class PegClasses final : public search::GuessClasses {
public:
    PegClasses(const CodeSet& candidates, const SymmetryGroup& group, const std::stop_token& stop);

    std::size_t symmetries() const override { return renamings_ * reorderings_.size(); }
    bool isLeader(CodeId guess) const override;
    void selectLeaders(const search::GuessList& list, std::span<const search::Column> columns,
                       std::vector<search::Column>& leaders) const override;
    CodeId leaderOf(CodeId guess) const override;

private:
    class Finder;

    CodeId imageOf(PackedCode guess, const Reordering& reordering) const;

    SymmetryGroup group_;
    TwinNames twins_;
    std::size_t renamings_ = 1;           ///< The ways to shuffle twins.
    std::vector<Reordering> reorderings_; ///< The identity is first.
};

} // namespace codebreaker::pegs
