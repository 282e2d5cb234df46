#pragma once

#include "core/search/node.h"
#include "core/search/scratch.h"

namespace codebreaker::search {

/// From `start`, which must be a multiple of the block width, up to but without `end`.
struct ColumnRange {
    std::size_t start = 0;
    std::size_t end = std::numeric_limits<std::size_t>::max();
};

/// The `kernels::Excess` of every guess on one set, from one pass over the reply table. It gives and takes
/// excesses as weights, whatever unit the kernels count in.
class ExcessScan {
public:
    ExcessScan(const Node& node, std::span<const int> caps);

    /// Scans just these guesses. The others get `kernels::mostExcess`, which puts them last. `rows` is the
    /// node's set or a sample of it.
    static ExcessScan ofPicked(const Node& node, std::span<const Row> rows, std::span<const int> caps,
                               std::span<const Column> picked);

    /// Saves time in a large set with many symmetries, by scanning only the leader of each class of guesses.
    /// The others need no bound, since their leaders stand for them.
    static ExcessScan ofLeaders(const Node& node, std::span<const Row> rows, std::span<const int> caps);

    /// Saves time where the guesses have a `Screen`. That knows a ceiling on each guess's parts, and so a
    /// floor on its excess. Only the candidates are then scanned, and the guesses whose floors are below the
    /// least excess found. The others keep their floors, so `least` is still right. The node's table must
    /// outlive it.
    static ExcessScan ofBest(const Node& node, std::span<const int> caps);

    /// Scans the guesses that still have only a floor, if that is `most` or less.
    void sharpen(Cost most);

    Cost operator[](Column guess) const { return unit_ * excesses_[guess]; }
    Cost least() const { return unit_ * summary_.leastExcess; }
    /// No excess is higher.
    Cost ceiling() const { return unit_ * kernels::mostExcess; }
    int mostParts() const { return summary_.mostParts; }

    /// Appends, in order, the guesses that are allowed as probes and have an excess from `least` to `most`.
    /// Some may be candidates too.
    void select(Cost least, Cost most, std::vector<Column>& guesses, ColumnRange range = {}) const;

    /// Appends, in order, all the guesses with this excess, probes or not. There must be no weights.
    void selectAny(int excess, std::vector<Column>& guesses) const;

private:
    /// What `sharpen` needs, while some excesses are floors.
    struct Screening {
        Node node;
        std::vector<int> caps;
        std::vector<Weight> weights;
        std::unique_ptr<const Screen> screen;
        Aligned<kernels::Excess> floors; ///< `kernels::mostExcess` for a guess that was scanned.
    };

    explicit ExcessScan(const GuessList& guesses);

    kernels::Measure measureOf(std::span<const int> caps, std::span<const Weight> weights) const {
        return {caps, weights, static_cast<Weight>(unit_)};
    }

    std::vector<kernels::Excess> leastExcessByRepeats() const;
    std::vector<kernels::Excess> scanPicked(std::span<const Column> guesses);
    void settle(std::span<const Column> guesses, std::span<const kernels::Excess> excesses);

    const GuessList* guesses_;
    std::size_t size_;
    Aligned<kernels::Excess> excesses_;
    Cost unit_ = 1;
    kernels::ScanSummary summary_{};
    std::optional<Screening> screening_;
};

} // namespace codebreaker::search
