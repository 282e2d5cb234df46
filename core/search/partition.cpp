#include "core/search/partition.h"

#include "core/search/per_thread.h"

#include <bit>
#include <cassert>
#include <utility>

namespace codebreaker::search {
namespace {

/// Calls `write(index, read(index))` for each index below `count`, but makes several reads before their
/// writes. Many virtual machines let no load overtake a store whose address is still unknown, and there a
/// plain loop that scatters takes one item at a time.
template <typename Read, typename Write>
void readAhead(std::size_t count, Read read, Write write) {
    std::size_t index = 0;
    for (; index + 4 <= count; index += 4) {
        const auto first = read(index);
        const auto second = read(index + 1);
        const auto third = read(index + 2);
        const auto fourth = read(index + 3);
        write(index, first);
        write(index + 1, second);
        write(index + 2, third);
        write(index + 3, fourth);
    }
    for (; index < count; ++index)
        write(index, read(index));
}

} // namespace

Partition::Partition(const Node& node, Column guess)
    : guess_(node.guesses()[guess]), whole_(node.rows), rows_(whole_.size()),
      starts_(std::min<std::size_t>(node.context().model.replyCount(), whole_.size() + 1) + 1),
      chunks_(node.context().hasFewReplies() ? (whole_.size() + 63) / 64 : 0),
      replies_(kernels::blocksFor(chunks_ * 64) * kernels::blockWidth),
      members_(chunks_ * node.context().model.replyCount()) {
    if (chunks_ > 0)
        groupFewReplies(node, guess);
    else
        listEveryPart(node, guess);
    canWin_ = starts_[branchCount_] < whole_.size();
    // The parts and the win add up to the set, and only the guess itself wins.
    assert(starts_[branchCount_] + (canWin_ ? 1 : 0) == whole_.size());
    assert(canWin_ ==
           std::ranges::any_of(whole_, [&](Row row) { return node.table->secret(row) == guess_; }));
}

Partition Partition::ofAnyGuess(const Node& node, CodeId guess) {
    const ReplyTable table(node.context(), node.table->secrets(node.table->allRows()).toVector(),
                           node.context().model.listOf({&guess, 1}), ReplyTable::Storage::Never);
    return {Node{&table, node.rows, node.limit, node.mostParts}, Column{0}};
}

void Partition::groupFewReplies(const Node& node, Column guess) {
    const int replyCount = node.context().model.replyCount();
    std::fill_n(&replies_[(chunks_ - 1) / 2 * kernels::blockWidth], kernels::blockWidth, std::uint8_t{0xFF});
    node.table->forEachReply(guess, whole_, [next = replies_.data()](ReplyId reply) mutable {
        *next++ = static_cast<std::uint8_t>(reply);
    });
    std::array<std::uint32_t, kernels::mostFewReplies> sizes;
    kernels::groupByReply({replies_.data(), chunks_ * 64}, replyCount, members_.data(), sizes.data());

    std::uint32_t* const starts = starts_.data();
    std::uint32_t start = 0;
    int parts = 0;
    for (int reply = 0; reply + 1 < replyCount; ++reply) {
        starts[parts] = start;
        replyOfPart_[parts] = static_cast<std::uint8_t>(reply);
        parts += sizes[reply] != 0 ? 1 : 0;
        start += sizes[reply];
    }
    starts[parts] = start;
    branchCount_ = parts;
}

/// A counting sort that touches only the replies that occur. The parts come in order of their first rows.
void Partition::listEveryPart(const Node& node, Column guess) {
    const int win = node.context().model.replyCount() - 1;
    struct Counters : std::vector<std::uint32_t> {};
    auto& byReply = perThread<Counters>(); // all 0 between calls
    byReply.resize(std::max<std::size_t>(byReply.size(), win + 1));
    std::uint32_t* const counters = byReply.data();

    // Reading comes first and alone, so that many cache misses overlap.
    const Scratch<ReplyId, 1024> replies(whole_.size());
    node.table->forEachReply(guess, whole_,
                             [next = replies.data()](ReplyId reply) mutable { *next++ = reply; });
    const Scratch<std::uint32_t, 1024> ranks(whole_.size()); // how many earlier rows have the same reply
    readAhead(
        whole_.size(), [from = replies.data()](std::size_t index) { return from[index]; },
        [counters, to = ranks.data()](std::size_t index, ReplyId reply) { to[index] = counters[reply]++; });
    const Scratch<ReplyId, 1024> distinct(whole_.size());
    ReplyId* next = distinct.data();
    readAhead(
        whole_.size(),
        [&](std::size_t index) { return std::pair(replies[index], ranks[index] == 0 ? 1 : 0); },
        [&](std::size_t /*index*/, auto first) {
            *next = first.first;
            next += first.second;
        });
    branchCount_ = static_cast<int>(std::remove(distinct.data(), next, win) - distinct.data());

    // Each counter turns from the size of its part into its start. The win goes last.
    std::uint32_t start = 0;
    for (int index = 0; index < branchCount_; ++index) {
        starts_[index] = start;
        start += std::exchange(counters[distinct[index]], start);
    }
    starts_[branchCount_] = counters[win] = start;
    readAhead(
        whole_.size(),
        [&](std::size_t index) { return std::pair(counters[replies[index]] + ranks[index], whole_[index]); },
        [to = rows_.data()](std::size_t /*index*/, auto placed) { to[placed.first] = placed.second; });
    counters[win] = 0;
    for (int index = 0; index < branchCount_; ++index)
        counters[distinct[index]] = 0;
}

template <typename Visit>
void Partition::forEachPlace(int index, Visit visit) const {
    const std::uint64_t* members = &members_[replyOfPart_[index] * chunks_];
    for (std::size_t chunk = 0; chunk < chunks_; ++chunk) {
        for (std::uint64_t bits = members[chunk]; bits != 0; bits &= bits - 1)
            visit(static_cast<Row>(chunk * 64 + std::countr_zero(bits)));
    }
}

std::span<const Row> Partition::part(int index) {
    assert(index >= 0 && index < branchCount_);
    Row* const first = &rows_[starts_[index]];
    if (chunks_ > 0)
        forEachPlace(index,
                     [next = first, whole = whole_.data()](Row place) mutable { *next++ = whole[place]; });
    return {first, static_cast<std::size_t>(sizeOf(index))};
}

std::span<const Row> Partition::placesOf(int index, Row* space) const {
    assert(index >= 0 && index < branchCount_ && chunks_ > 0);
    forEachPlace(index, [next = space](Row place) mutable { *next++ = place; });
    return {space, static_cast<std::size_t>(sizeOf(index))};
}

} // namespace codebreaker::search
