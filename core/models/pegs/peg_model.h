#pragma once

#include "core/game/code_space.h"
#include "core/models/game_model.h"
#include "core/models/pegs/peg_guess_list.h"

#include <map>
#include <mutex>

namespace codebreaker::pegs {

/// Games whose codes are all the ways to fill some slots with symbols. Its speed comes from symmetry:
/// reordering the slots or renaming the symbols changes no partition.
class PegModel : public GameModel {
public:
    explicit PegModel(const Rules& rules);

    const Rules& rules() const override { return rules_; }
    CodeId idOf(Code code) const override { return code.bits(); }
    Code codeOf(CodeId id) const override { return PackedCode{id}.unpacked(); }

    std::int64_t guessCount() const override { return guesses_.size(); }
    CodeId guessAt(std::int64_t index) const override { return guesses_[index].bits(); }
    std::shared_ptr<const search::GuessList> listOf(std::span<const CodeId> guesses) const override;
    std::shared_ptr<const search::GuessList> guessesFor(const CodeSet& secrets,
                                                        const std::stop_token& stop) const override;
    search::Fingerprint keyOf(const CodeSet& secrets) const override;
    std::unique_ptr<const search::GuessClasses> classesOf(const CodeSet& secrets,
                                                          const std::stop_token& stop) const override;
    ClassHash classHashOf(std::span<const CodeId> secrets, const std::stop_token& stop) const override;

protected:
    const SymmetryGroup& group() const { return group_; }

    /// How many secrets hold each symbol in each slot. If it is stopped, it has counted only some.
    using SlotCounts = std::array<std::array<std::uint32_t, maxSymbols>, maxSlots>;
    SlotCounts countBySlot(std::span<const CodeId> secrets, const std::stop_token& stop) const;

    std::optional<std::uint64_t> kinOf(CodeId guess) const override;
    int coarseReplyOf(search::ReplyId reply) const override { return ReplyCoding::matchesOf(reply); }

private:
    Rules rules_;
    SymmetryGroup group_;
    CodeSpace guesses_;

    mutable std::mutex listsMutex_;
    mutable std::map<SymbolSet, std::shared_ptr<const PegGuessList>> lists_; ///< By their absent symbols.
    mutable std::size_t listBytes_ = 0;
};

} // namespace codebreaker::pegs
