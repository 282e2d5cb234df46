#pragma once

#include "core/game/hard_mode.h"
#include "core/models/lists/list_model.h"
#include "core/models/reply_coding.h"
#include "core/models/slot_planes.h"
#include "core/models/symbol_places.h"

#include <map>
#include <mutex>

namespace codebreaker::lists {

inline search::Fingerprint hashOf(Code word) {
    return search::Fingerprint::ofSequence({word.bytes()[0], word.bytes()[1]});
}

/// Some of a model's words as guesses. The model must outlive it.
class WordGuessList final : public search::GuessList {
public:
    WordGuessList(const ListModel& model, std::vector<CodeId> ids);

    /// `restriction` names the demands of hard mode that have thinned the model's guesses down to these.
    WordGuessList(const WordGuessList& longer, std::span<const search::Column> columns,
                  search::Fingerprint restriction);

    CodeId operator[](search::Column column) const override { return ids_[column]; }
    void score(search::BlockRange blocks, const CodeSet& secrets, std::uint8_t* replies) const override;
    void scorePicked(std::span<const search::Column> columns, const CodeSet& secrets,
                     std::uint8_t* replies) const override;
    void score(search::Column column, const CodeSet& secrets, search::ReplyId* replies) const override;
    bool shrinksFor(const CodeSet& /*subset*/) const override { return false; }
    std::shared_ptr<const GuessList> undominatedOn(const CodeSet& secrets) const override;
    std::unique_ptr<const search::Screen> screenFor(const CodeSet& secrets) const override;
    std::shared_ptr<const GuessList> legalAfter(search::PlayedTurn turn) const override;
    search::Fingerprint restrictionKey(std::optional<search::PlayedTurn> turn) const override;

private:
    class SymbolScreen;

    void markProbes();
    PlacesOfSecrets placesOf(const CodeSet& secrets) const;
    std::vector<Code> wordsOf(std::span<const CodeId> ids) const;
    Demands demandsOf(search::PlayedTurn turn) const;

    const ListModel& model_;
    ReplyCoding coding_;
    std::vector<CodeId> ids_;
    SlotPlanes planes_;
    search::Fingerprint restriction_;

    // The same demands come up again and again, so their lists are kept, by `Demands::signature`.
    mutable std::mutex keptMutex_;
    mutable std::map<std::array<Code, 2>, std::shared_ptr<const GuessList>> keptLegal_;
    mutable std::size_t keptGuesses_ = 0;
};

} // namespace codebreaker::lists
