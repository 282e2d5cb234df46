#pragma once

#include "core/search/fingerprint.h"
#include "core/search/guess_list.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace codebreaker::search {

/// Sorts guesses into classes whose members are worth the same for one set of candidates, so that the search
/// need try only the first of each, its *leader*. Overlooking an equivalence only costs time. Equal cost is
/// not enough for one: a symmetry of the set must map the parts of one guess onto those of the other.
class GuessClasses {
public:
    virtual ~GuessClasses() = default;

    /// How many symmetries of the set are known, the identity included.
    virtual std::size_t symmetries() const = 0;

    /// False if an earlier guess in the dictionary is worth the same.
    virtual bool isLeader(CodeId guess) const { return leaderOf(guess) == guess; }

    /// Appends those of the columns that are leaders. There must be some columns, of a list of the same
    /// model.
    virtual void selectLeaders(const GuessList& list, std::span<const Column> columns,
                               std::vector<Column>& leaders) const {
        std::ranges::copy_if(columns, std::back_inserter(leaders),
                             [&](Column guess) { return isLeader(list[guess]); });
    }

    /// The earliest guess that is known to be worth the same.
    virtual CodeId leaderOf(CodeId guess) const = 0;
};

/// `GuessClasses::leaderOf`, where the classes are known without a look at the set.
using KnownLeader = std::function<CodeId(CodeId)>;

/// All that the search knows of a game. It relies on three things only: a guess partitions the secrets by
/// their replies, a guess wins against no secret but itself, and every secret may be guessed.
///
/// The search asks about a whole set or a block of guesses at a time, never about one reply. Any thread may
/// ask. Where a function takes `stop`, it may answer less well once that is requested, but never wrongly.
class Model {
public:
    virtual ~Model() = default;

    /// Replies are numbered from 0, below 2^16. The last number is the win, and some others may be unused.
    int replyCount() const { return replyCount_; }

    /// Whether a reply can make later guesses illegal, as in hard mode. It never forbids a candidate.
    bool repliesRestrictGuesses() const { return repliesRestrictGuesses_; }

    /// Without weights, every secret weighs 1.
    bool hasWeights() const { return !weights_.empty(); }
    Weight weightOf(CodeId secret) const { return hasWeights() ? weights_[secret] : 1; }

    /// Of equally good guesses, a player would rather have the one for which this is lower.
    virtual int obscurityOf(CodeId /*guess*/) const { return 0; }

    /// The guesses that are legal at the root, in dictionary order.
    virtual std::int64_t guessCount() const = 0;
    virtual CodeId guessAt(std::int64_t index) const = 0;

    /// Just these guesses, which must ascend.
    virtual std::shared_ptr<const GuessList> listOf(std::span<const CodeId> guesses) const = 0;

    /// The legal guesses, less any that score like an earlier one on these secrets. It must include every
    /// secret, even one that does.
    /// Null if it was stopped.
    virtual std::shared_ptr<const GuessList> guessesFor(const CodeSet& secrets,
                                                        const std::stop_token& stop) const = 0;

    /// The set's key in the transposition table. Keys may be equal only if a symmetry of the game maps one
    /// set onto the other, since the table keeps the most parts of a set as well as its cost. No member that
    /// is added may have its top bit set, which `Conditions` uses.
    virtual Fingerprint keyOf(const CodeSet& secrets) const = 0;

    virtual std::unique_ptr<const GuessClasses> classesOf(const CodeSet& secrets,
                                                          const std::stop_token& stop) const = 0;

    /// A hash of guesses that is equal within a class, and seldom otherwise. It stands in for `classesOf` in
    /// estimates, where that would take too long. No proof rests on it.
    using ClassHash = std::function<std::uint64_t(CodeId)>;
    virtual ClassHash classHashOf(std::span<const CodeId> secrets, const std::stop_token& stop) const = 0;

    /// Guesses of one *kin* may give a secret different replies, but never different `coarseReplyOf` them.
    /// Nothing if the game has no kin.
    virtual std::optional<std::uint64_t> kinOf(CodeId /*guess*/) const { return std::nullopt; }
    virtual int coarseReplyOf(ReplyId reply) const { return reply; }

    /// *Lookalikes* are secrets that no guess but themselves tells apart. If the game has any, `lookOf` is
    /// equal for them, and seldom for others. Only estimates use it.
    virtual bool hasLookalikes() const { return false; }
    virtual std::uint64_t lookOf(CodeId secret) const { return secret; }

protected:
    explicit Model(int replyCount, bool repliesRestrictGuesses = false)
        : replyCount_(replyCount), repliesRestrictGuesses_(repliesRestrictGuesses) {}

    std::vector<Weight> weights_; ///< By id, and so descending. Empty if there are none.

private:
    int replyCount_;
    bool repliesRestrictGuesses_;
};

/// All legal guesses, as a list that `sampleOf` can index.
struct LegalGuesses {
    const Model& model;

    std::int64_t size() const { return model.guessCount(); }
    CodeId operator[](std::uint64_t index) const { return model.guessAt(static_cast<std::int64_t>(index)); }
};

} // namespace codebreaker::search
