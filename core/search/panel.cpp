#include "core/search/panel.h"

#include <bit>
#include <map>
#include <utility>

namespace codebreaker::search {

/// The parts of one guess, while their bounds are raised.
///
/// The capacity bound of a part counts on a candidate that makes as many parts as the ceiling allows. It
/// rises by one if no candidate does, and by one for each part that the ceiling is lowered by.
class Panel::Parts {
public:
    Parts(const Panel& panel, const Partition& partition, Cost budget, PartBounds& bounds)
        : panel_(panel), node_(panel.node_), partition_(partition), budget_(budget), bounds_(bounds),
          sum_(node_.costOfGuess(partition.canWin() ? 1 : 0)), space_(node_.rows.size()),
          partsInOwn_(kernels::blocksFor(node_.rows.size()) * kernels::blockWidth) {
        Cost sum = 0;
        for (int index = 0, count = partition.branchCount(), most = node_.mostParts; index < count; ++index) {
            const int size = partition.sizeOf(index);
            bounds[index] = {.lower = panel.bySize_[size], .mostParts = std::min(size, most)};
            sum += bounds[index].lower;
        }
        sum_ += sum;
    }

    Cost sum() const { return sum_; }
    bool isRefuted() const { return sum_ >= budget_; }

    void raiseByCandidates() {
        std::array<std::uint8_t, kernels::mostRepliesInPlanes> needed{};
        for (int index = 0; index < partition_.branchCount(); ++index)
            needed[partition_.replyOf(index)] = static_cast<std::uint8_t>(bounds_[index].mostParts);
        const kernels::Replies candidates{panel_.candidates_.data(), kernels::blocksFor(node_.rows.size()),
                                          node_.rows.size(), node_.context().model.replyCount()};
        const std::uint64_t reached =
            kernels::divideOwnParts(candidates, partition_.replies(), needed.data(), partsInOwn_.data());
        Cost rise = 0;
        for (int index = 0; index < partition_.branchCount(); ++index) {
            const auto fallsShort = static_cast<Cost>(~reached >> partition_.replyOf(index) & 1);
            bounds_[index].lower += fallsShort;
            rise += fallsShort;
        }
        sum_ += rise;
    }

    /// Goes through tiers that double in size, but scans one only if that could refute the guess.
    void raiseByFinest(const Groups& groups) {
        std::array<Scanned, kernels::mostRepliesInPlanes> all;
        std::size_t count = 0;
        for (int index = 0; index < partition_.branchCount(); ++index) {
            all[count] = {index, &groups.finest[groups.ofReply[partition_.replyOf(index)]], 0, 0};
            count += hopedOf(all[count], FinestGuesses::mostBlocks) > 0 ? 1 : 0;
        }
        const std::span parts = std::span(all).first(count);
        const auto hopedSum = [&](std::size_t blocks) {
            Cost hoped = sum_;
            for (const Scanned& part : parts)
                hoped += hopedOf(part, blocks);
            return hoped;
        };
        for (std::size_t blocks = 0; !isRefuted() && hopedSum(FinestGuesses::mostBlocks) >= budget_;
             blocks = std::max<std::size_t>(1, 2 * blocks)) {
            while (hopedSum(blocks) < budget_)
                blocks = std::max<std::size_t>(1, 2 * blocks);
            for (Scanned& part : parts) {
                if (hopedOf(part, blocks) > 0 && !isRefuted())
                    scanTier(part, groups, blocks);
            }
        }
    }

private:
    /// What the first blocks of its group's finest guesses make of one part.
    struct Scanned {
        int index;
        const FinestGuesses* finest;
        std::size_t blocks;
        int mostParts;
    };

    /// The rise of the part's bound if so many blocks hold no guess with more parts than have been found.
    int hopedOf(const Scanned& part, std::size_t blocks) const {
        return std::max(0, bounds_[part.index].mostParts -
                               std::max(part.mostParts, part.finest->tierWithin(blocks).mostPartsOfOthers));
    }

    void scanTier(Scanned& part, const Groups& groups, std::size_t allowed) {
        const std::size_t size = partition_.placesOf(part.index, space_.data()).size();
        int byCandidate = 0;
        for (Row& place : std::span(space_.data(), size)) {
            byCandidate = std::max<int>(byCandidate, partsInOwn_[place]);
            place = groups.placeInGroup[place];
        }
        const std::size_t done = std::exchange(part.blocks, part.finest->tierWithin(allowed).blocks);
        part.mostParts =
            std::max({part.mostParts, byCandidate,
                      part.finest->mostPartsIn({done, part.blocks - done}, {space_.data(), size})});

        Bound& bound = bounds_[part.index];
        const auto chargeForNoCandidate = [&] { return byCandidate < bound.mostParts ? 1 : 0; };
        const int lowering = hopedOf(part, allowed);
        int rise = lowering - chargeForNoCandidate();
        bound.mostParts -= lowering;
        rise += chargeForNoCandidate();
        bound.lower += rise;
        sum_ += rise;
    }

    const Panel& panel_;
    const Node& node_;
    const Partition& partition_;
    Cost budget_;
    PartBounds& bounds_;
    Cost sum_;
    Scratch<Row, 1024> space_;
    Scratch<std::uint8_t, 1024> partsInOwn_; ///< By place: the parts that it makes of its own part.
};

bool Panel::suits(const Node& node, std::size_t guessesToTry) {
    constexpr int mostRows = 1024;
    const Tuning& tuning = node.context().tuning;
    return node.context().model.replyCount() <= kernels::mostRepliesInPlanes && !node.table->hasWeights() &&
           guessesToTry >= tuning.leastGuessesForPanel && node.size() <= mostRows &&
           node.rows.size() * tuning.leastGuessesPerRowForPanel <= node.guesses().size();
}

Panel::Panel(const Node& node, std::size_t guessesToTry)
    : node_(node), tuning_(node.context().tuning), bySize_(node.rows.size() + 1),
      candidates_(kernels::blocksFor(node.rows.size()) * node.rows.size() * kernels::blockWidth) {
    assert(!node.restrictingGuess);
    const Capacity capacity = node.capacity();
    for (int size = 1; size <= node.size(); ++size)
        bySize_[size] = capacity.lowerBound(size, node.limit.afterGuess().forSetOf(size));
    node.guesses().scorePicked(node.candidateColumns(), node.secrets(), candidates_.data());
    if (guessesToTry >= tuning_.leastGuessesForFinest && hasLargeParts())
        whole_ = groupsOf(std::nullopt, guessesToTry / tuning_.guessesPerFinestBlock);
}

/// The groups of a kin's coarse replies, or else just one. Each gets up to so many blocks of finest guesses.
Panel::Groups Panel::groupsOf(std::optional<Column> oneOfTheKin, std::size_t blocks) const {
    const Model& model = node_.context().model;
    blocks = std::min(
        {blocks, FinestGuesses::mostBlocks, 1 + node_.guesses().blocks() / tuning_.blocksPerFinestBlock});
    Groups groups{.placeInGroup = firstRows(node_.rows.size()), .finest = {}};
    if (!oneOfTheKin) {
        groups.finest.emplace_back(node_, blocks);
        return groups;
    }
    std::array<int, kernels::mostRepliesInPlanes> coarse{};
    for (int reply = 0; reply < model.replyCount(); ++reply)
        coarse[reply] = model.coarseReplyOf(static_cast<ReplyId>(reply));
    std::map<int, std::vector<Row>> rowsByCoarseReply;
    node_.table->forEachReply(*oneOfTheKin, node_.rows, [&, place = 0](ReplyId reply) mutable {
        std::vector<Row>& rows = rowsByCoarseReply[coarse[reply]];
        groups.placeInGroup[place] = static_cast<Row>(rows.size());
        rows.push_back(node_.rows[place++]);
    });
    for (const auto& [coarseReply, rows] : rowsByCoarseReply) {
        for (int reply = 0; reply < model.replyCount(); ++reply) {
            if (coarse[reply] == coarseReply)
                groups.ofReply[reply] = static_cast<std::uint8_t>(groups.finest.size());
        }
        groups.finest.emplace_back(Node{node_.table, rows, noLimit, node_.mostParts}, blocks);
    }
    return groups;
}

Cost Panel::boundOf(const Partition& partition, Cost budget, PartBounds& bounds) const {
    return boundOf(partition, budget, whole_, bounds);
}

Cost Panel::boundOf(const Partition& partition, Cost budget, const Groups& groups, PartBounds& bounds) const {
    Parts parts(*this, partition, budget, bounds);
    if (!parts.isRefuted())
        parts.raiseByCandidates();
    if (!parts.isRefuted() && !groups.finest.empty())
        parts.raiseByFinest(groups);
    return parts.sum();
}

void Panel::raiseBounds(std::span<BoundedGuess> guesses, Cost budget, const Groups& groups) const {
    PartBounds unused;
    for (auto& [bound, guess] : guesses) {
        if (bound < budget && !node_.context().stopped())
            bound = std::max(bound, boundOf(Partition(node_, guess), budget, groups, unused));
    }
}

void Panel::sift(std::vector<BoundedGuess>& guesses, Cost budget) const {
    // Neighbours in the dictionary share their cache lines.
    constexpr std::size_t guessesPerRun = 32;
    const auto siftRun = [&](std::size_t run) {
        const std::span rest = std::span(guesses).subspan(run * guessesPerRun);
        raiseBounds(rest.first(std::min(rest.size(), guessesPerRun)), budget, whole_);
    };
    node_.context().pool.forEach((guesses.size() + guessesPerRun - 1) / guessesPerRun, siftRun,
                                 node_.isWorthSharing());
    std::erase_if(guesses, [&](const BoundedGuess& bounded) { return bounded.lowerBound >= budget; });
}

void Panel::siftByKin(std::vector<BoundedGuess>& guesses, Cost budget) const {
    const Model& model = node_.context().model;
    if (guesses.size() < tuning_.leastKinForFinest || !hasLargeParts())
        return;
    std::map<std::uint64_t, std::vector<BoundedGuess>> byKin;
    for (const BoundedGuess& bounded : guesses) {
        const auto kin = model.kinOf(node_.guesses()[bounded.guess]);
        if (!kin)
            return;
        if (bounded.lowerBound < budget)
            byKin[*kin].push_back(bounded);
    }
    std::vector<std::span<BoundedGuess>> largeKins;
    for (auto& [kin, members] : byKin) {
        if (members.size() >= tuning_.leastKinForFinest)
            largeKins.emplace_back(members);
    }
    const auto siftKin = [&](std::size_t index) {
        const std::span kin = largeKins[index];
        raiseBounds(kin, budget, groupsOf(kin[0].guess, 1 + kin.size() / tuning_.kinPerFinestBlock));
    };
    node_.context().pool.forEach(largeKins.size(), siftKin, node_.isWorthSharing());
    guesses.clear();
    for (const auto& [kin, members] : byKin)
        std::ranges::copy_if(members, std::back_inserter(guesses),
                             [&](const BoundedGuess& bounded) { return bounded.lowerBound < budget; });
}

} // namespace codebreaker::search
