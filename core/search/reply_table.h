#pragma once

#include "core/search/context.h"
#include "core/search/cost.h"

#include <cassert>

namespace codebreaker::search {

/// The reply of each of some secrets (the rows) to each of some guesses (the columns). A table that is not
/// stored scores what it is asked for each time, which is slower and gives the same results.
class ReplyTable {
public:
    enum class Storage { IfThereIsRoom, Never };

    /// The secrets must ascend.
    ReplyTable(Context& context, std::vector<CodeId> secrets, std::shared_ptr<const GuessList> guesses,
               Storage storage);

    /// With every guess that the context allows and that is worth trying on these secrets.
    ReplyTable(Context& context, const std::vector<CodeId>& secrets, Storage storage);

    /// A table for just these rows, and the guesses that are legal after `turn`. Null if that forbids no
    /// guess.
    std::unique_ptr<ReplyTable> legalAfter(std::span<const Row> rows, PlayedTurn turn, Storage storage) const;

    /// A table for just these rows, if one is needed or would pay. It is needed if `turn` forbids some guess.
    /// It pays if it drops guesses or gathers scattered rows, and there is room to store it. Otherwise null.
    std::unique_ptr<ReplyTable> narrowedTo(std::span<const Row> rows,
                                           std::optional<PlayedTurn> turn = {}) const;

    /// A stored table for just these rows, without the guesses that are dominated on them. Null if that drops
    /// too few to pay off, or there is no room.
    std::unique_ptr<ReplyTable> withoutDominated(std::span<const Row> rows) const;

    Context& context() const { return context_; }
    const GuessList& guesses() const { return *guesses_; }
    std::span<const Row> allRows() const { return allRows_; }
    CodeSet secrets(std::span<const Row> rows) const { return {secrets_.data(), rows}; }
    CodeId secret(Row row) const { return secrets_[row]; }

    bool hasWeights() const { return !weights_.empty(); }
    Cost weightOf(Row row) const { return hasWeights() ? weights_[row] : 1; }

    Cost weightOf(std::span<const Row> rows) const {
        if (!hasWeights())
            return std::ssize(rows);
        Cost sum = 0;
        for (const Row row : rows)
            sum += weights_[row];
        return sum;
    }

    /// The column of the guess that equals the row's secret. The table must have that guess.
    Column columnOf(Row row) const {
        assert((*guesses_)[columns_[row]] == secrets_[row] || context_.stopped());
        return columns_[row];
    }

    /// Those of all the rows are kept, since a large set asks several times and they take long to find.
    std::shared_ptr<const GuessClasses> classesOf(std::span<const Row> rows) const;

    /// Calls `visit` with each row's reply to one guess.
    template <typename Visit>
    void forEachReply(Column column, std::span<const Row> rows, Visit visit) const {
        const auto visitAll = [&](const auto& items, auto replyOf) {
            for (const auto item : items)
                visit(replyOf(item));
        };
        if (!stored_)
            return visitAll(scoreColumn(column, rows), std::identity{});
        const std::uint8_t* block = blockAt(column / kernels::blockWidth);
        const std::size_t lane = column % kernels::blockWidth;
        if (isPacked_) {
            const std::uint8_t* first = block + lane % kernels::packedWidth;
            const auto byteOf = [=](std::size_t row) { return first[row * kernels::packedWidth]; };
            if (lane < kernels::packedWidth)
                return visitAll(rows, [=](Row row) { return static_cast<ReplyId>(byteOf(row) & 0xF); });
            return visitAll(rows, [=](Row row) { return static_cast<ReplyId>(byteOf(row) >> 4); });
        }
        const std::uint8_t* first = block + lane;
        if (planes_ == 1)
            return visitAll(rows, [=](Row row) { return first[row * kernels::blockWidth]; });
        visitAll(rows,
                 [=](std::size_t row) { return kernels::replyAt(first + row * 2 * kernels::blockWidth, 2); });
    }

    /// The same for the guess that equals a row's secret.
    template <typename Visit>
    void forEachReplyToCandidate(Row guess, std::span<const Row> rows, Visit visit) const {
        if (!square_)
            return forEachReply(columnOf(guess), rows, visit);
        const std::uint8_t* replies = square_.get() + guess * secrets_.size();
        for (const Row row : rows)
            visit(replies[row]);
    }

    /// `kernels::scan` for every guess, on all threads. There must be room for whole blocks of results.
    kernels::ScanSummary scan(std::span<const Row> rows, const kernels::Measure& measure,
                              kernels::Excess* excesses) const;

    /// Writes the replies to some columns, as `GuessList::scorePicked` does.
    using Scorer = std::function<void(std::span<const Column>, std::uint8_t*)>;

    /// The same scan for just these columns, which `score` scores against a set of so many `rows`.
    kernels::ScanSummary scan(const Scorer& score, std::size_t rows, std::span<const Column> columns,
                              const kernels::Measure& measure, kernels::Excess* excesses) const;

private:
    std::size_t bytesFor(std::size_t blocks, std::size_t rows) const {
        return blocks * rows * planes_ * kernels::blockWidth;
    }

    std::size_t bytesToStore(std::size_t blocks, std::size_t rows) const {
        return bytesFor(blocks, rows) / (isPacked_ ? 2 : 1);
    }

    std::uint8_t* blockAt(std::size_t block) const {
        return stored_.get() + bytesToStore(block, secrets_.size());
    }

    std::unique_ptr<ReplyTable> storedTable(std::vector<CodeId> secrets,
                                            std::shared_ptr<const GuessList> guesses) const;
    void store(TableAllocator::Bytes bytes);
    void storePacked(BlockRange run);
    bool needsSquare() const;
    void copyToSquare(BlockRange run);
    std::vector<ReplyId> scoreColumn(Column column, std::span<const Row> rows) const;
    kernels::ScanSummary scanScored(const std::uint8_t* replies, std::size_t blocks, std::size_t rows,
                                    const kernels::Measure& measure, kernels::Excess* excesses) const;

    Context& context_;
    std::size_t planes_; ///< The bytes of one reply: see `kernels::planesFor`.
    bool isPacked_;      ///< Whether it is stored so: see `kernels::pack`.
    std::vector<CodeId> secrets_;
    std::shared_ptr<const GuessList> guesses_;
    std::vector<Weight> weights_; ///< By row. Empty if the model has none.
    std::vector<Row> allRows_;
    std::vector<Column> columns_;
    TableAllocator::Bytes stored_; ///< As `kernels::Replies`, or null.
    /// The replies to the candidates once more, as `[guess][row]`, or null.
    TableAllocator::Bytes square_{nullptr, {}};
    mutable std::mutex classesMutex_;
    mutable std::shared_ptr<const GuessClasses> classes_;
};

} // namespace codebreaker::search
