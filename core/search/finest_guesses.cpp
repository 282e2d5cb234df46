#include "core/search/finest_guesses.h"

#include "core/search/excess_scan.h"

namespace codebreaker::search {

using kernels::blockWidth;

FinestGuesses::FinestGuesses(const Node& set, std::size_t blocks)
    : rows_(set.rows.size()), replyCount_(set.context().model.replyCount()), replies_(nullptr, {}) {
    assert(blocks <= mostBlocks && !set.table->hasWeights());
    const ExcessScan repeats(set, kernels::justRepeats);
    tiers_.push_back({0, repeats.mostParts()});
    std::vector<Column> finest;
    for (int parts = repeats.mostParts(); parts > 2; --parts) {
        repeats.selectAny(set.size() - parts, finest);
        const Tier tier{kernels::blocksFor(finest.size()), parts - 1};
        if (tier.blocks > blocks)
            break;
        tiers_.resize(tier.blocks + 1, Tier{tiers_.back()});
        tiers_.back() = tier;
    }
    finest.resize(std::min(finest.size(), this->blocks() * blockWidth));
    if (!finest.empty() && !set.context().stopped())
        replies_ = set.context().tableAllocator.allocate(this->blocks() * rows_ * blockWidth);
    if (replies_)
        set.guesses().scorePicked(finest, set.secrets(), replies_.get());
    else
        tiers_.resize(1);
}

int FinestGuesses::mostPartsIn(BlockRange blocks, std::span<const Row> places) const {
    if (blocks.count == 0)
        return 0;
    alignas(64) std::array<kernels::Excess, mostBlocks * blockWidth> unused;
    return kernels::scan(
               {replies_.get() + blocks.first * rows_ * blockWidth, blocks.count, rows_, replyCount_}, places,
               {kernels::justRepeats}, unused.data())
        .mostParts;
}

} // namespace codebreaker::search
