#pragma once

#include "core/search/capacity.h"
#include "core/search/reply_table.h"

namespace codebreaker::search {

/// A position in the search: a set of candidates, as some rows of a reply table. It owns nothing. The rows
/// ascend, so the heaviest candidate comes first.
struct Node {
    const ReplyTable* table;
    std::span<const Row> rows;
    TurnLimit limit;
    int mostParts; ///< No guess partitions the set into more parts.

    /// Set while the table may still hold guesses that the reply to this guess has made illegal. A scan of
    /// such a table gives lower bounds, since more guesses can only help, but no guess may be tried from it.
    std::optional<CodeId> restrictingGuess{};

    /// The node of all the table's secrets.
    static Node root(const ReplyTable& table, TurnLimit limit = noLimit) {
        const auto rows = table.allRows();
        return {&table, rows, limit.forSetOf(rows.size()), table.context().model.replyCount()};
    }

    int size() const { return static_cast<int>(rows.size()); }
    Cost weight() const { return table->weightOf(rows); }
    Context& context() const { return table->context(); }
    const GuessList& guesses() const { return table->guesses(); }
    CodeSet secrets() const { return table->secrets(rows); }
    Capacity capacity() const { return {mostParts, context().model.replyCount(), rows.size()}; }

    /// By the caps of this set or of a superset.
    Cost lowerBound(const Capacity& caps) const {
        return caps.lowerBound(size(), limit,
                               [&](int heaviest) { return table->weightOf(rows.subspan(heaviest)); });
    }

    /// What a guess costs before its parts are played. `won` is its weight as a candidate, or 0 if it is
    /// none.
    Cost costOfGuess(Cost won) const {
        return weight() + (limit.isLastTurn() ? (weight() - won) * missCost : 0);
    }

    std::shared_ptr<const GuessClasses> guessClasses() const { return table->classesOf(rows); }

    /// In their order. Some are left out if the search was stopped.
    std::vector<Column> leadersAmong(std::span<const Column> columns, const GuessClasses& classes) const {
        constexpr std::size_t guessesBetweenStops = 4096;
        std::vector<Column> leaders;
        for (std::size_t start = 0; start < columns.size() && !context().stopped();
             start += guessesBetweenStops)
            classes.selectLeaders(
                guesses(), columns.subspan(start, std::min(guessesBetweenStops, columns.size() - start)),
                leaders);
        return leaders;
    }

    /// Whether a guess that is no candidate is allowed and could be best. On the last turn it could not.
    bool allowsNonCandidates() const { return !context().candidatesOnly && !limit.isLastTurn(); }

    /// Whether there is enough work below it to hand some to other threads.
    bool isWorthSharing() const {
        return size() >= context().tuning.leastRowsToShare && context().hasParallelNodes;
    }

    /// The candidates as guesses, in ascending order.
    std::vector<Column> candidateColumns() const {
        std::vector<Column> columns;
        columns.reserve(rows.size());
        for (const Row row : rows)
            columns.push_back(table->columnOf(row));
        return columns;
    }

    std::optional<PlayedTurn> restrictingTurn() const {
        return restrictingGuess ? std::optional(PlayedTurn{*restrictingGuess, table->secret(rows[0])})
                                : std::nullopt;
    }

    /// The position one guess later, when its reply has left these rows.
    Node child(CodeId guess, std::span<const Row> part) const {
        return {table, part, limit.afterGuess().forSetOf(part.size()), mostParts,
                context().restrictsGuesses() ? std::optional(guess) : std::nullopt};
    }

    /// A table for `movedTo`. Null if the node's table holds no illegal guess, and a new one would not pay.
    std::unique_ptr<ReplyTable> ownTable() const { return table->narrowedTo(rows, restrictingTurn()); }

    /// The same position, in the table that `ownTable` gave. All the guesses of the result are legal.
    Node movedTo(const ReplyTable* own) const {
        return own != nullptr ? Node{own, own->allRows(), limit, mostParts}
                              : Node{table, rows, limit, mostParts};
    }
};

} // namespace codebreaker::search
