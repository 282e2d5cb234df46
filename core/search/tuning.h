#pragma once

#include <cstddef>

namespace codebreaker::search {

/// The sizes at which the search changes method. They trade one kind of work against another, and never
/// change a result. They were chosen by timing whole games from 4x6 to 6x4. Tests lower them, to reach every
/// method with sets that are small enough for a naive solver.
struct Tuning {
    /// A smaller set is solved sooner than another thread can wake up to help.
    int leastRowsToShare = 40;

    /// A set gets a reply table of its own, which costs a scoring of every reply, if that drops guesses...
    std::size_t leastRowsToDropGuesses = 100;
    /// ...or gathers rows that lie too far apart for the processor's cache.
    std::size_t leastRowsToGather = 300;
    std::size_t leastSpreadToGather = 3; ///< The rows of the table, for each row of the set.

    /// Between these sizes, the replies among a table's candidates miss the cache, and a copy of them would
    /// not.
    std::size_t leastRowsForSquare = 200;
    std::size_t mostRowsForSquare = 1500;

    /// From here on, lower bounds are too coarse to order guesses by, and a second scan for evenness pays.
    int leastRowsToOrderByEvenness = 200;
    /// Under a tight budget nearly every guess is refuted, and their order matters only from here on.
    int leastRowsToOrderRefutations = 1024;
    /// With many replies, only so many guesses with the least bounds are put in that order.
    std::size_t guessesToOrderByEvenness = 1536;

    /// Below either of these, scanning every guess is faster than picking one guess of each class to scan.
    int leastRowsToScanLeadersOnly = 160;
    std::size_t leastSymmetriesToScanLeadersOnly = 6;

    /// Fewer guesses are tried sooner than their symmetries are found, or than other threads can join in.
    std::size_t manyGuesses = 8;

    /// These two trade repeated work for memory, in games with millions of guesses. A batch is whole blocks.
    std::size_t mostGuessesInKeptBounds = 32768;
    std::size_t guessesPerBatch = 262144;

    /// Scans go in runs of about this many replies. Shorter runs are shared and stopped more finely, at the
    /// price of more hand-overs.
    std::size_t repliesPerRun = std::size_t{1} << 19;

    /// Dominated guesses are dropped once the guesses to refute, times the rows, are so many. Timed on words.
    std::size_t leastRepliesToDropDominated = 100000;

    /// A `Screen` picks the guesses to scan from these sizes on. Below them, scanning all is as quick as
    /// screening.
    int leastRowsToScreen = 20;
    std::size_t leastGuessesToScreen = 1024;

    /// A table of just the legal guesses is shorter to scan and gives a higher bound, but fewer rows do not
    /// repay it.
    int leastRowsToScanLegalOnly = 12;

    /// `ScannedSets` pay with so many guesses to try, and seldom bound a smaller part.
    std::size_t leastGuessesToKeepScanned = 64;
    int leastRowsToMatchScanned = 14;
    /// Those of a larger set outgrow the processor's cache, and take longer than the scans that they save.
    int mostRowsToKeepScanned = 2500;

    /// A part with fewer rows for each reply of the game is searched at full depth at once, since that is
    /// shallow.
    int leastRowsPerReplyToDeepen = 14;

    /// A `Panel` needs so many guesses to try. Its work grows with the square of the rows, and a scan's with
    /// the rows times the guesses.
    std::size_t leastGuessesForPanel = 16;
    std::size_t leastGuessesPerRowForPanel = 16;
    std::size_t guessesBeforeSifting = 8;

    /// `FinestGuesses` cost a scan of the set, and lower no ceiling of parts that are too small to reach it.
    std::size_t leastGuessesForFinest = 96;
    std::size_t leastKinForFinest = 10;
    int leastRowsPerPartForFinest = 4;
    /// They get a block for so many guesses to refute, and at most one for so many blocks of all guesses.
    std::size_t guessesPerFinestBlock = 24;
    std::size_t kinPerFinestBlock = 3;
    std::size_t blocksPerFinestBlock = 6;
};

} // namespace codebreaker::search
