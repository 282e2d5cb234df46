#pragma once

#include "core/search/model.h"
#include "core/search/table_allocator.h"
#include "core/search/thread_pool.h"
#include "core/search/tuning.h"

namespace codebreaker::search {

/// Up to this many guesses, each thread searches nodes of its own, and holds bounds for every guess at every
/// depth. With more guesses that takes too much memory, so the threads share each scan of one node instead.
inline constexpr std::int64_t mostGuessesForParallelNodes = 262144;

/// The game being searched and the means to search it, shared by every part of one request.
struct Context {
    Context(const Model& game, bool onlyCandidates, int threads, std::size_t tableBytes)
        : model(game), candidatesOnly(onlyCandidates),
          hasParallelNodes(game.guessCount() <= mostGuessesForParallelNodes), tableAllocator(tableBytes),
          pool(threads) {}

    bool stopped() const { return stop.stop_requested(); }

    bool hasFewReplies() const { return model.replyCount() <= kernels::mostFewReplies; }

    /// Candidates are always legal, so a search of candidates only never meets a restriction.
    bool restrictsGuesses() const { return model.repliesRestrictGuesses() && !candidatesOnly; }

    const Model& model;
    const bool candidatesOnly; ///< Only a candidate may be guessed.
    const bool hasParallelNodes;
    TableAllocator tableAllocator;
    ThreadPool pool;
    Tuning tuning;

    /// Once this is requested, work is cut short and its results are meaningless: check before keeping one.
    std::stop_token stop;
};

} // namespace codebreaker::search
