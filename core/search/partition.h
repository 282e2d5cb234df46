#pragma once

#include "core/search/node.h"
#include "core/search/scratch.h"

namespace codebreaker::search {

/// The parts into which a guess divides a set, one for each reply but the win. Their sizes are found at once
/// and their rows on demand, since most guesses are refuted before the search has looked at every part.
class Partition {
public:
    Partition(const Node& node, Column guess);

    /// For any guess of the model, even one that the node's table lacks.
    static Partition ofAnyGuess(const Node& node, CodeId guess);

    CodeId guess() const { return guess_; }

    /// Whether the guess is a candidate.
    bool canWin() const { return canWin_; }

    /// Whether the guess tells nothing.
    bool isUseless() const { return branchCount_ == 1 && !canWin_; }

    /// The parts are numbered up to this. The winning one is not among them.
    int branchCount() const { return branchCount_; }
    int sizeOf(int index) const { return static_cast<int>(starts_[index + 1] - starts_[index]); }

    /// Lists a part's rows, which live as long as the partition. Threads may list different parts at once.
    std::span<const Row> part(int index);

    // These need a game with few replies. A row's *place* is its index among the node's rows.

    /// By place, padded to whole blocks with a number that is no reply.
    const std::uint8_t* replies() const { return replies_.data(); }
    int replyOf(int index) const { return replyOfPart_[index]; }

    /// Lists a part's places in `space`.
    std::span<const Row> placesOf(int index, Row* space) const;

private:
    template <typename Visit>
    void forEachPlace(int index, Visit visit) const;
    void groupFewReplies(const Node& node, Column guess);
    void listEveryPart(const Node& node, Column guess);

    CodeId guess_;
    std::span<const Row> whole_;
    Scratch<Row, 1024> rows_;            ///< The parts that have been listed, each from its start.
    Scratch<std::uint32_t, 256> starts_; ///< Of each part in `rows_`, and then of the win.

    // With few replies, each part is first found as a bit set over `whole_`. With many, these are not used.
    std::size_t chunks_; ///< Of 64 bits, in one bit set.
    Scratch<std::uint8_t, 1024> replies_;
    Scratch<std::uint64_t, 512> members_; ///< A bit set for each reply.
    std::array<std::uint8_t, kernels::mostFewReplies> replyOfPart_;

    int branchCount_ = 0;
    bool canWin_ = false;
};

} // namespace codebreaker::search
