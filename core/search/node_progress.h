#pragma once

#include "core/search/partition.h"

#include <atomic>

namespace codebreaker::search {

/// How far the work on one node has come, over all the calls that were given it.
struct NodeProgress {
    // Shares from 0 to 1, which any thread may read.
    std::atomic<double> firstGuess = 0;
    std::atomic<double> otherGuesses = 0;

    /// By column, the lower bounds that trying the guesses has shown. They are kept only in games with many
    /// replies, where `ScannedSets` refute most guesses and leave no trace in the transposition table.
    std::vector<Cost> boundsOfTried;
};

/// Moves `NodeProgress::firstGuess` on as the parts of that guess are solved. Threads may share it.
class PartProgress {
public:
    /// `progress` may be null.
    PartProgress(NodeProgress* progress, const Partition& partition) : progress_(progress) {
        for (int index = 0; index < partition.branchCount() && progress != nullptr; ++index)
            all_ += effortOf(partition.sizeOf(index));
    }

    void count(const Node& part) {
        if (progress_ != nullptr && !part.context().stopped())
            progress_->firstGuess = (done_ += effortOf(part.size())) / all_;
    }

private:
    static double effortOf(int rows) { return 1.0 * rows * rows; }

    NodeProgress* progress_;
    double all_ = 0;
    std::atomic<double> done_ = 0;
};

} // namespace codebreaker::search
