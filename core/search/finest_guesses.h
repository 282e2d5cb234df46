#pragma once

#include "core/search/node.h"

namespace codebreaker::search {

/// The guesses that make the most parts in one set, in a small table of their own. No other guess makes more
/// parts in a subset than it does in the whole set. So scanning just these gives a ceiling on a subset's
/// parts.
class FinestGuesses {
public:
    /// More would not stay in the processor's cache.
    static constexpr std::size_t mostBlocks = 64;

    /// It keeps up to so many blocks of them, and none if there is no room.
    FinestGuesses(const Node& set, std::size_t blocks);

    /// Some first blocks, and the most parts of any guess that is not in them.
    struct Tier {
        std::size_t blocks;
        int mostPartsOfOthers;
    };

    /// The best that so many blocks can do, with no more of them than it takes.
    Tier tierWithin(std::size_t blocks) const { return tiers_[std::min(blocks, tiers_.size() - 1)]; }
    std::size_t blocks() const { return tiers_.back().blocks; }

    /// `places` are indices into the set's rows.
    int mostPartsIn(BlockRange blocks, std::span<const Row> places) const;

private:
    std::size_t rows_;
    int replyCount_;
    TableAllocator::Bytes replies_; ///< As `kernels::Replies`. The guesses with the most parts come first.
    std::vector<Tier> tiers_;       ///< By the number of blocks that may be scanned.
};

} // namespace codebreaker::search
