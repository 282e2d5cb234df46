#include "core/search/reply_table.h"

#include "core/search/scratch.h"

#include <utility>

namespace codebreaker::search {
namespace {

using kernels::blockWidth;

std::size_t blocksPerRun(const Context& context, std::size_t rows) {
    return std::max<std::size_t>(1, context.tuning.repliesPerRun / (rows * blockWidth));
}

/// Shares the blocks out among the threads, in runs that are short enough to stop between.
template <typename Job>
void forEachRun(Context& context, std::size_t blocks, std::size_t length, const Job& job) {
    context.pool.forEach((blocks + length - 1) / length, [&](std::size_t run) {
        if (!context.stopped())
            job(BlockRange{run * length, std::min(length, blocks - run * length)});
    });
}

/// `scanRun` takes some blocks, and the place for their excesses.
template <typename ScanRun>
kernels::ScanSummary scanInRuns(Context& context, std::size_t blocks, std::size_t rows,
                                kernels::Excess* excesses, const ScanRun& scanRun) {
    if (blocks <= blocksPerRun(context, rows))
        return scanRun({0, blocks}, excesses);

    std::mutex mutex;
    // Two parts is the least that callers can work with, should a stop skip every run.
    kernels::ScanSummary whole{.leastExcess = kernels::mostExcess, .mostParts = 2};
    forEachRun(context, blocks, blocksPerRun(context, rows), [&](BlockRange run) {
        const auto part = scanRun(run, excesses + run.first * blockWidth);
        const std::scoped_lock lock(mutex);
        whole += part;
    });
    if (context.stopped())
        std::fill_n(excesses, blocks * blockWidth, whole.leastExcess);
    return whole;
}

/// A stopped search needs some list to unwind with, and takes the shortest.
std::shared_ptr<const GuessList> allowedGuesses(const Context& context, std::span<const CodeId> secrets) {
    if (context.candidatesOnly)
        return context.model.listOf(secrets);
    auto guesses = context.model.guessesFor({secrets.data(), firstRows(secrets.size())}, context.stop);
    return guesses ? guesses : context.model.listOf(secrets.first(1));
}

} // namespace

ReplyTable::ReplyTable(Context& context, std::vector<CodeId> secrets,
                       std::shared_ptr<const GuessList> guesses, Storage storage)
    : context_(context), planes_(kernels::planesFor(context.model.replyCount())),
      isPacked_(context.model.replyCount() <= kernels::mostRepliesToPack && !context.model.hasWeights()),
      secrets_(std::move(secrets)), guesses_(std::move(guesses)), allRows_(firstRows(secrets_.size())),
      columns_(guesses_->columnsOf(secrets_)), stored_(nullptr, {}) {
    assert(!secrets_.empty() && guesses_->size() > 0 && std::ranges::is_sorted(secrets_));
    if (context.model.hasWeights()) {
        weights_.reserve(secrets_.size());
        for (const CodeId secret : secrets_)
            weights_.push_back(context.model.weightOf(secret));
        assert(std::ranges::is_sorted(weights_, std::greater{}));
    }
    if (storage == Storage::IfThereIsRoom)
        store(context.tableAllocator.allocate(bytesToStore(guesses_->blocks(), secrets_.size())));
}

ReplyTable::ReplyTable(Context& context, const std::vector<CodeId>& secrets, Storage storage)
    : ReplyTable(context, secrets, allowedGuesses(context, secrets), storage) {}

std::unique_ptr<ReplyTable> ReplyTable::legalAfter(std::span<const Row> rows, PlayedTurn turn,
                                                   Storage storage) const {
    auto legal = guesses_->legalAfter(turn);
    return legal ? std::make_unique<ReplyTable>(context_, secrets(rows).toVector(), std::move(legal), storage)
                 : nullptr;
}

/// A set leaves a stored table to drop guesses, or to gather rows that are too scattered for the cache.
std::unique_ptr<ReplyTable> ReplyTable::narrowedTo(std::span<const Row> rows,
                                                   std::optional<PlayedTurn> turn) const {
    if (auto legal = turn ? legalAfter(rows, *turn, Storage::IfThereIsRoom) : nullptr)
        return legal;
    const Tuning& tuning = context_.tuning;
    if (rows.size() == secrets_.size() || (stored_ && rows.size() < tuning.leastRowsToDropGuesses))
        return nullptr;
    const bool dropsGuesses =
        context_.candidatesOnly ? rows.size() < guesses_->size() : guesses_->shrinksFor(secrets(rows));
    const bool isScattered = rows.size() >= tuning.leastRowsToGather &&
                             tuning.leastSpreadToGather * rows.size() <= secrets_.size();
    if (stored_ && !dropsGuesses && !isScattered)
        return nullptr;

    std::vector<CodeId> subset = secrets(rows).toVector();
    auto guesses = dropsGuesses ? allowedGuesses(context_, subset) : guesses_;
    return storedTable(std::move(subset), std::move(guesses));
}

std::unique_ptr<ReplyTable> ReplyTable::withoutDominated(std::span<const Row> rows) const {
    if (context_.restrictsGuesses() || context_.candidatesOnly)
        return nullptr;
    auto guesses = guesses_->undominatedOn(secrets(rows));
    const bool paysOff = guesses && 8 * guesses->size() <= 7 * guesses_->size();
    return paysOff ? storedTable(secrets(rows).toVector(), std::move(guesses)) : nullptr;
}

std::unique_ptr<ReplyTable> ReplyTable::storedTable(std::vector<CodeId> secrets,
                                                    std::shared_ptr<const GuessList> guesses) const {
    auto bytes = context_.tableAllocator.allocate(bytesToStore(guesses->blocks(), secrets.size()));
    if (!bytes || context_.stopped())
        return nullptr;
    auto table =
        std::make_unique<ReplyTable>(context_, std::move(secrets), std::move(guesses), Storage::Never);
    table->store(std::move(bytes));
    return table;
}

void ReplyTable::store(TableAllocator::Bytes bytes) {
    stored_ = std::move(bytes);
    if (!stored_)
        return;
    if (needsSquare())
        square_ = context_.tableAllocator.allocate(secrets_.size() * secrets_.size());
    // Scoring is quicker than scanning, and each run must take the secrets apart again.
    constexpr std::size_t scanRunsPerRun = 8;
    forEachRun(context_, guesses_->blocks(),
               blocksPerRun(context_, (secrets_.size() + scanRunsPerRun - 1) / scanRunsPerRun),
               [&](BlockRange run) {
                   if (isPacked_)
                       return storePacked(run);
                   guesses_->score(run, secrets(allRows_), blockAt(run.first));
                   if (square_)
                       copyToSquare(run);
               });
    // A stop leaves some blocks unwritten, and those must not be read.
    if (context_.stopped()) {
        stored_.reset();
        square_.reset();
    }
}

/// A few blocks at a time, which stay in the cache until they are packed.
void ReplyTable::storePacked(BlockRange run) {
    const std::size_t step = std::min(run.count, blocksPerRun(context_, secrets_.size()));
    const Aligned<std::uint8_t> scored(bytesFor(step, secrets_.size()));
    for (std::size_t done = 0; done < run.count; done += step) {
        const BlockRange some{run.first + done, std::min(step, run.count - done)};
        guesses_->score(some, secrets(allRows_), scored.data());
        kernels::pack({scored.data(), bytesFor(some.count, secrets_.size())}, blockAt(some.first));
    }
}

/// With many replies, most parts are small sets. Each reads the replies among its candidates, and in the
/// whole table every one of those would miss the cache.
bool ReplyTable::needsSquare() const {
    const Tuning& tuning = context_.tuning;
    const std::size_t size = secrets_.size();
    return !context_.hasFewReplies() && planes_ == 1 && size >= tuning.leastRowsForSquare &&
           size <= tuning.mostRowsForSquare && tuning.leastSpreadToGather * size <= guesses_->size();
}

void ReplyTable::copyToSquare(BlockRange run) {
    for (const Row guess : allRows_) {
        if (const std::size_t block = columns_[guess] / blockWidth;
            block < run.first || block >= run.first + run.count)
            continue;
        forEachReply(columns_[guess], allRows_,
                     [next = square_.get() + guess * secrets_.size()](ReplyId reply) mutable {
                         *next++ = static_cast<std::uint8_t>(reply);
                     });
    }
}

std::shared_ptr<const GuessClasses> ReplyTable::classesOf(std::span<const Row> rows) const {
    if (rows.size() < secrets_.size())
        return context_.model.classesOf(secrets(rows), context_.stop);
    const std::scoped_lock lock(classesMutex_);
    if (!classes_)
        classes_ = context_.model.classesOf(secrets(rows), context_.stop);
    // A stop may have hidden some symmetries.
    return context_.stopped() ? std::exchange(classes_, nullptr) : classes_;
}

std::vector<ReplyId> ReplyTable::scoreColumn(Column column, std::span<const Row> rows) const {
    std::vector<ReplyId> replies(rows.size());
    guesses_->score(column, secrets(rows), replies.data());
    return replies;
}

kernels::ScanSummary ReplyTable::scan(std::span<const Row> rows, const kernels::Measure& measure,
                                      kernels::Excess* excesses) const {
    assert(!measure.caps.empty() && std::ranges::is_sorted(measure.caps));
    assert(measure.weights.size() == (hasWeights() ? rows.size() : 0));
    return scanInRuns(context_, guesses_->blocks(), rows.size(), excesses,
                      [&](BlockRange run, kernels::Excess* to) {
                          if (stored_)
                              return kernels::scan({blockAt(run.first), run.count, secrets_.size(),
                                                    context_.model.replyCount(), isPacked_},
                                                   rows, measure, to);
                          const Aligned<std::uint8_t> scored(bytesFor(run.count, rows.size()));
                          guesses_->score(run, secrets(rows), scored.data());
                          return scanScored(scored.data(), run.count, rows.size(), measure, to);
                      });
}

kernels::ScanSummary ReplyTable::scan(const Scorer& score, std::size_t rows, std::span<const Column> columns,
                                      const kernels::Measure& measure, kernels::Excess* excesses) const {
    return scanInRuns(context_, kernels::blocksFor(columns.size()), rows, excesses,
                      [&](BlockRange run, kernels::Excess* to) {
                          const auto rest = columns.subspan(run.first * blockWidth);
                          const Aligned<std::uint8_t> scored(bytesFor(run.count, rows));
                          score(rest.first(std::min(rest.size(), run.count * blockWidth)), scored.data());
                          return scanScored(scored.data(), run.count, rows, measure, to);
                      });
}

kernels::ScanSummary ReplyTable::scanScored(const std::uint8_t* replies, std::size_t blocks, std::size_t rows,
                                            const kernels::Measure& measure,
                                            kernels::Excess* excesses) const {
    return kernels::scan({replies, blocks, rows, context_.model.replyCount()}, allRows().first(rows), measure,
                         excesses);
}

} // namespace codebreaker::search
