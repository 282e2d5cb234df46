#pragma once

#include "core/search/guess_bounds.h"

#include <deque>

namespace codebreaker::search {

/// The subsets of one node that were scanned last. They bound the many parts that are like one of them.
///
/// A guess's *yield* in a set is the weight that can be found by the turn after it: that of the heaviest row
/// of each part. With no weights it is the number of parts. One more row adds at most its own weight. So no
/// yield in a part exceeds the best in a scanned set, plus the weight of the part's rows outside that set.
class ScannedSets {
    struct Set {
        int mostParts;
        Cost mostYield;
        Fingerprint restriction;
    };

    struct Scan {
        Set set;
        std::vector<Row> rows;
    };

public:
    /// Passes scans between threads. Each has its own `ScannedSets`, since a new set changes many of the
    /// lines that the others would be reading.
    class Log {
        friend class ScannedSets;
        std::mutex mutex_;
        std::deque<std::shared_ptr<const Scan>> latest_;
        std::atomic<std::size_t> count_ = 0; ///< Of all that it has held.
    };

    /// The node and the log must outlive it.
    ScannedSets(const Node& node, Log& log);

    /// `set` is a child of the node, and its scan had at least the guesses that are legal there.
    void add(const Node& set, const GuessBounds& scan);

    /// A lower bound on a child of the node, from the scanned set that is most like it.
    std::optional<Bound> boundOf(const Node& part);

private:
    using Lines = kernels::SetLines;

    /// Restrictions are spread over so many lines. Sets that clash there are told apart afterwards.
    static constexpr std::uint32_t restrictionLines = 128;

    // After the digits of the counters come a line of zeros, one for each row, and those of the restrictions.
    static constexpr std::uint32_t emptyLine = Lines::digits;
    std::uint32_t lineOf(const Fingerprint& restriction) const;
    Fingerprint restrictionOf(const Node& child) const;
    void readLog();
    void enter(const Scan& scan);
    std::optional<std::size_t> likeliestFor(std::span<const Row> rows, const Fingerprint& restriction) const;

    const Node& node_;
    Log& log_;
    std::size_t readOfLog_ = 0;
    std::unique_ptr<std::uint32_t[]> lineOfRow_;
    std::uint32_t firstRestrictionLine_;
    Fingerprint unrestricted_;
    std::vector<Set> sets_;
    std::size_t nextSet_ = 0;
    std::vector<TableAllocator::Bytes> space_;
    std::vector<const std::uint8_t*> blocks_;
};

} // namespace codebreaker::search
