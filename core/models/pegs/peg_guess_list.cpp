#include "core/models/pegs/peg_guess_list.h"

#include "core/game/code_space.h"
#include "core/game/scoring.h"
#include "core/models/mark_kernel.h"
#include "core/models/pegs/score_kernel.h"

namespace codebreaker::pegs {

using search::Column;

PegGuessList::PegGuessList(const Rules& rules, std::span<const CodeId> guesses)
    : rules_(rules), coding_(rules), group_(rules), planes_(rules.slots, guesses.size()) {
    for (const CodeId guess : guesses)
        planes_.append(PackedCode{guess});
    planes_.finish();
    size_ = planes_.size();
}

std::shared_ptr<const PegGuessList> PegGuessList::without(const Rules& rules, SymbolSet absent,
                                                          const std::stop_token& stop) {
    const CodeSpace guesses(rules, Role::Guess);
    auto list = std::make_shared<PegGuessList>(rules, std::span<const CodeId>());
    list->absent_ = absent;
    SlotPlanes planes(rules.slots, guesses.size());
    const auto append = [&](const Code& guess) {
        planes.append(guess);
        return !stop.stop_requested();
    };
    if (!guesses.forEach(append, absent))
        return nullptr;
    list->assign(std::move(planes));
    return list;
}

void PegGuessList::assign(SlotPlanes planes) {
    planes_ = std::move(planes);
    planes_.finish();
    size_ = planes_.size();
}

CodeId PegGuessList::operator[](Column column) const {
    PackedCode guess;
    for (int slot = 0; slot < rules_.slots; ++slot)
        guess.fill(slot, planes_.symbol(column, slot));
    return guess.id;
}

void PegGuessList::score(search::BlockRange blocks, const CodeSet& secrets, std::uint8_t* replies) const {
    scorePlanes(planes_.block(blocks.first), blocks.count, secrets, replies);
}

void PegGuessList::scorePicked(std::span<const Column> columns, const CodeSet& secrets,
                               std::uint8_t* replies) const {
    scorePlanes(planes_.only(columns).block(0), search::kernels::blocksFor(columns.size()), secrets, replies);
}

void PegGuessList::scorePlanes(const std::uint8_t* guesses, std::size_t blocks, const CodeSet& secrets,
                               std::uint8_t* replies) const {
    if (rules_.countsPegs())
        return scoreBlocks(coding_, guesses, blocks, secrets, replies);
    std::vector<Code> codes;
    codes.reserve(secrets.rows.size());
    secrets.forEach([&](CodeId secret) { codes.push_back(PackedCode{secret}.unpacked()); });
    scoreByMarks(coding_, guesses, blocks, {codes, coding_.slots}, replies);
}

void PegGuessList::score(Column column, const CodeSet& secrets, search::ReplyId* replies) const {
    const PackedCode guess{(*this)[column]};
    secrets.forEach([&](CodeId id) {
        const PackedCode secret{id};
        *replies++ = coding_.idOf(rules_.countsPegs()
                                      ? countMatches(rules_, guess, secret)
                                      : codebreaker::score(rules_, guess.unpacked(), secret.unpacked()));
    });
}

bool PegGuessList::shrinksFor(const CodeSet& subset) const {
    return interchangeableAbsent(subset, group_) != absent_;
}

SymbolSet interchangeableAbsent(const CodeSet& secrets, const SymmetryGroup& group) {
    const SymbolSet absent = absentSymbols(secrets, group) | (group.blank ? 1U << *group.blank : 0);
    return std::has_single_bit(absent) ? 0 : absent;
}

} // namespace codebreaker::pegs
