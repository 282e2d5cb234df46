#include "core/search/small_sets.h"

#include "core/search/per_thread.h"

#include <bit>
#include <utility>

namespace codebreaker::search {
namespace {

/// Beyond these sizes a candidate seldom tells all the others apart, and the n² replies are read in vain.
constexpr int mostCandidatesWithFewReplies = 13;
constexpr int mostCandidatesWithManyReplies = 24;

/// With up to so many replies each gets one bit of a number, and the sum of 13 such bits does not overflow.
constexpr int mostRepliesAsBits = 60;

/// How many candidates give a reply that an earlier one gave.
enum class Repeats { None, One, More };

Repeats repeatsByBits(const Node& node, Row guess) {
    std::uint64_t seen = 0;
    std::uint64_t sum = 0;
    node.table->forEachReply(node.table->columnOf(guess), node.rows, [&](ReplyId reply) {
        seen |= std::uint64_t{1} << reply;
        sum += std::uint64_t{1} << reply;
    });
    // The sum has the bit of each reply as often as it occurs, and `seen` has it once.
    const std::uint64_t repeats = sum - seen;
    if (repeats == 0)
        return Repeats::None;
    // One repeat is one bit. Testing that first saves most counts of bits, which plain x86-64 does slowly.
    const bool isOne = (repeats & (repeats - 1)) == 0 && std::popcount(seen) == node.size() - 1;
    return isOne ? Repeats::One : Repeats::More;
}

/// Which count last saw each reply, so that nothing need be cleared between counts.
struct Stamps {
    std::vector<std::uint64_t> byReply;
    std::uint64_t latest = 0;
};

Stamps& stampsOfThread(int replyCount) {
    auto& stamps = perThread<Stamps>();
    stamps.byReply.resize(std::max<std::size_t>(stamps.byReply.size(), replyCount));
    return stamps;
}

using SmallReplies = std::array<ReplyId, mostCandidatesWithManyReplies>;

/// Reading comes first and alone, so that the cache misses overlap.
SmallReplies repliesTo(Row guess, const Node& node) {
    SmallReplies replies;
    node.table->forEachReplyToCandidate(guess, node.rows,
                                        [next = replies.data()](ReplyId reply) mutable { *next++ = reply; });
    return replies;
}

Repeats repeatsByStamps(const Node& node, Row guess, Stamps& stamps) {
    const std::uint64_t stamp = ++stamps.latest;
    const SmallReplies replies = repliesTo(guess, node);
    std::uint64_t* const byReply = stamps.byReply.data();
    int repeats = 0;
    for (int index = 0; index < node.size() && repeats < 2; ++index)
        repeats += std::exchange(byReply[replies[index]], stamp) == stamp ? 1 : 0;
    return static_cast<Repeats>(repeats);
}

/// What the best candidate costs, with weights. The heaviest are the likeliest to be best, and come first.
Bound boundFromWeights(const Node& node) {
    Stamps& stamps = stampsOfThread(node.context().model.replyCount());
    const Cost twoEach = 2 * node.weight();
    const bool hasThirdTurn = !node.limit.afterGuess().isLastTurn();
    Bound best{twoEach, false, node.mostParts};
    for (const Row guess : node.rows) {
        Cost cost = twoEach - node.table->weightOf(guess);
        const auto isBeaten = [&] { return cost > best.lower || (cost == best.lower && best.isExact); };
        if (isBeaten())
            break;
        // A reply gets one stamp when it is first seen, and the next when it is seen again.
        const std::uint64_t once = ++stamps.latest;
        const std::uint64_t twice = ++stamps.latest;
        bool isReached = true;
        const SmallReplies replies = repliesTo(guess, node);
        for (int index = 0; index < node.size() && !isBeaten(); ++index) {
            std::uint64_t& stamp = stamps.byReply[replies[index]];
            const bool isRepeat = stamp >= once;
            if (isRepeat) {
                cost += node.table->weightOf(node.rows[index]);
                isReached = isReached && hasThirdTurn && stamp == once;
            }
            stamp = isRepeat ? twice : once;
        }
        if (!isBeaten())
            best = {cost, isReached, node.mostParts};
    }
    return best;
}

bool fitsBits(const Node& node) {
    return node.context().model.replyCount() <= mostRepliesAsBits;
}

} // namespace

bool isSmallSet(const Node& node) {
    const int mostCandidates = fitsBits(node) ? mostCandidatesWithFewReplies : mostCandidatesWithManyReplies;
    return !node.limit.isLastTurn() && node.size() <= std::min(node.mostParts, mostCandidates);
}

Bound boundFromCandidates(const Node& node) {
    assert(isSmallSet(node));
    if (node.table->hasWeights())
        return boundFromWeights(node);
    const Cost twoEach = 2 * node.size();
    Stamps* stamps = fitsBits(node) ? nullptr : &stampsOfThread(node.context().model.replyCount());
    bool leavesOnePair = false;
    for (const Row guess : node.rows) {
        const Repeats repeats =
            stamps == nullptr ? repeatsByBits(node, guess) : repeatsByStamps(node, guess, *stamps);
        if (repeats == Repeats::None)
            return {.lower = twoEach - 1, .isExact = true, .mostParts = node.size()};
        leavesOnePair = leavesOnePair || repeats == Repeats::One;
    }
    const bool hasThirdTurn = !node.limit.afterGuess().isLastTurn();
    return {.lower = twoEach, .isExact = leavesOnePair && hasThirdTurn, .mostParts = node.mostParts};
}

} // namespace codebreaker::search
