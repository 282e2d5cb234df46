#pragma once

#include "core/models/pegs/symmetry.h"
#include "core/models/reply_coding.h"
#include "core/models/slot_planes.h"
#include "core/search/guess_list.h"

#include <memory>
#include <stop_token>

namespace codebreaker::pegs {

class PegGuessList : public search::GuessList {
public:
    PegGuessList(const Rules& rules, std::span<const CodeId> guesses);

    /// Every legal guess, less those that differ from an earlier one only in `absent` symbols. Null if
    /// stopped.
    static std::shared_ptr<const PegGuessList> without(const Rules& rules, SymbolSet absent,
                                                       const std::stop_token& stop);

    CodeId operator[](search::Column column) const override;
    void score(search::BlockRange blocks, const CodeSet& secrets, std::uint8_t* replies) const override;
    void scorePicked(std::span<const search::Column> columns, const CodeSet& secrets,
                     std::uint8_t* replies) const override;
    void score(search::Column column, const CodeSet& secrets, search::ReplyId* replies) const override;
    bool shrinksFor(const CodeSet& subset) const override;

    const SlotPlanes& planes() const { return planes_; }

protected:
    /// Makes these the guesses of the list.
    void assign(SlotPlanes planes);

private:
    void scorePlanes(const std::uint8_t* guesses, std::size_t blocks, const CodeSet& secrets,
                     std::uint8_t* replies) const;

    Rules rules_;
    ReplyCoding coding_;
    SymmetryGroup group_;
    SymbolSet absent_ = 0;
    SlotPlanes planes_;
};

/// The symbols that no secret holds, the blank among them, if leaving out all but one of them drops any
/// guesses.
SymbolSet interchangeableAbsent(const CodeSet& secrets, const SymmetryGroup& group);

} // namespace codebreaker::pegs
