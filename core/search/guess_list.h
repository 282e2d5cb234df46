#pragma once

#include "core/search/fingerprint.h"
#include "core/search/kernels/kernels.h"

#include <memory>
#include <optional>

namespace codebreaker::search {

/// An index into a guess list.
using Column = std::uint32_t;
inline constexpr Column noColumn = std::numeric_limits<Column>::max();

/// Some whole blocks of `kernels::blockWidth` guesses.
struct BlockRange {
    std::size_t first;
    std::size_t count;
};

/// A guess and its reply, which is the one that the secret gives.
struct PlayedTurn {
    CodeId guess;
    CodeId someSecret;
};

/// A guess list's quick way to tell which of its guesses split one set of secrets badly, so that a scan need
/// score only the rest. The list must outlive it.
class Screen {
public:
    virtual ~Screen() = default;

    /// For whole blocks of guesses, a floor on the *repeats* of each: the secrets less the parts. The floors
    /// are tightest for guesses that make about `likelyParts` parts.
    virtual void writeFloors(int likelyParts, kernels::Excess* floors) const = 0;

    /// As `GuessList::score` would for a list of just these columns.
    virtual void score(std::span<const std::uint32_t> columns, std::uint8_t* replies) const = 0;
};

/// Guesses in dictionary order, stored in whatever way their model scores fastest.
class GuessList {
public:
    virtual ~GuessList() = default;

    std::size_t size() const { return size_; }
    std::size_t blocks() const { return kernels::blocksFor(size_); }

    virtual CodeId operator[](Column column) const = 0;

    /// Whether the guess may be played where it is no candidate. If not, it is allowed only in sets that hold
    /// it. It stays in the list for the others, where it can only lower a bound.
    bool isProbe(Column column) const { return isProbe_.empty() || isProbe_[column]; }
    bool areAllProbes() const { return isProbe_.empty(); }

    /// Writes the replies as `kernels::Replies` holds them. Lanes past the end of the list repeat its last
    /// guess, which changes no least or greatest value of a scan.
    virtual void score(BlockRange blocks, const CodeSet& secrets, std::uint8_t* replies) const = 0;

    /// The same for just these guesses, in this order.
    virtual void scorePicked(std::span<const Column> columns, const CodeSet& secrets,
                             std::uint8_t* replies) const = 0;

    /// Writes one guess's reply to each secret.
    virtual void score(Column column, const CodeSet& secrets, ReplyId* replies) const = 0;

    /// Whether `Model::guessesFor` would give a shorter list for this subset of the secrets.
    virtual bool shrinksFor(const CodeSet& subset) const = 0;

    /// The list less guesses that are no secret and are *dominated*: a probe that stays tells apart all the
    /// secrets that they do. No cost of the set or of a subset changes, though some optimal guesses may go.
    /// Null if it cannot tell. Replies must not restrict guesses.
    virtual std::shared_ptr<const GuessList> undominatedOn(const CodeSet& /*secrets*/) const {
        return nullptr;
    }

    /// Null if the list has none.
    virtual std::unique_ptr<const Screen> screenFor(const CodeSet& /*secrets*/) const { return nullptr; }

    // These two matter only if `Model::repliesRestrictGuesses`.

    /// The guesses that stay legal after the turn, among which is every secret that fits it. Null if all do.
    virtual std::shared_ptr<const GuessList> legalAfter(PlayedTurn /*turn*/) const { return nullptr; }

    /// Tells this list, or the one that is legal after `turn`, from others of the same model that turns have
    /// thinned.
    virtual Fingerprint restrictionKey(std::optional<PlayedTurn> /*turn*/) const { return {}; }

    /// The column of each of these guesses, which must ascend. One that is not in the list gets a
    /// neighbour's.
    std::vector<Column> columnsOf(std::span<const CodeId> guesses) const;

    /// For each column of a list that holds all these guesses and more, the column here, or `noColumn`.
    std::vector<Column> columnsFrom(const GuessList& longer) const;

protected:
    std::size_t size_ = 0;
    std::vector<bool> isProbe_; ///< By column. Empty if all are.
};

} // namespace codebreaker::search
