#include "core/models/pegs/peg_classes.h"

#include "core/models/pegs/canonical_form.h"
#include "core/models/pegs/peg_guess_list.h"
#include "core/search/scratch.h"

#include <algorithm>
#include <bit>
#include <set>

namespace codebreaker::pegs {

/// Proposes symmetries that keep the counts of symbols, and accepts those that keep the set itself.
class PegClasses::Finder {
public:
    Finder(const CodeSet& set, const SymmetryGroup& group, const std::stop_token& stop)
        : set_(set), group_(group), stop_(stop), counts_(set, group.slots),
          absent_(absentSymbols(set, group)) {
        for (int slot = 0; slot < group.slots; ++slot)
            slotInvariants_[slot] = counts_.slotInvariant(slot);
    }

    bool isAbsent(Symbol symbol) const { return (absent_ >> symbol & 1) != 0; }

    bool areTwins(Symbol first, Symbol second) const {
        Symmetry swap;
        std::swap(swap.symbolTo[first], swap.symbolTo[second]);
        if (isAbsent(first) || isAbsent(second))
            return isAbsent(first) && isAbsent(second);
        return mayMap(swap, first, second) && keepsSet(swap);
    }

    std::vector<Symmetry> reorderings() {
        if (group_.slots <= slotsTriedInEveryOrder)
            tryEveryOrder();
        else
            trySwaps();
        return std::move(found_);
    }

private:
    /// More slots have too many orders to try, so only swaps of two are tried.
    static constexpr int slotsTriedInEveryOrder = 6;

    bool keepsSet(const Symmetry& symmetry) const {
        if (!own_)
            own_ = fingerprintOf(set_, group_.slots, {});
        return !stop_.stop_requested() && fingerprintOf(set_, group_.slots, symmetry) == own_;
    }

    bool mayMap(const Symmetry& symmetry, Symbol from, Symbol to) const {
        for (int slot = 0; slot < group_.slots; ++slot) {
            if (counts_.inSlot[slot][from] != counts_.inSlot[symmetry.slotTo[slot]][to])
                return false;
        }
        return (from == group_.fixedSymbol) == (to == group_.fixedSymbol);
    }

    bool keepsSlotInvariants(const Symmetry& symmetry) const {
        for (int slot = 0; slot < group_.slots; ++slot) {
            if (slotInvariants_[slot] != slotInvariants_[symmetry.slotTo[slot]])
                return false;
        }
        return true;
    }

    /// Finds a renaming that makes the order of slots a symmetry of the set.
    bool complete(Symmetry& symmetry) const {
        SymbolSet taken = 0;
        for (Symbol from = 0; from < group_.symbols; ++from) {
            Symbol to = 0;
            while (to < group_.symbols && ((taken >> to & 1) != 0 || !mayMap(symmetry, from, to)))
                ++to;
            if (to == group_.symbols)
                return false;
            taken |= 1U << to;
            symmetry.symbolTo[from] = static_cast<std::uint8_t>(to);
        }
        return keepsSet(symmetry);
    }

    void tryEveryOrder() {
        std::set known{Symmetry{}.slotTo};
        std::vector<Symmetry> generators;
        Symmetry order;
        while (group_.nextOrder(order)) {
            if (!keepsSlotInvariants(order) || known.contains(order.slotTo) || !complete(order))
                continue;
            // Products of symmetries are symmetries, and need no check.
            generators.push_back(order);
            for (std::size_t index = 0; index < found_.size(); ++index) {
                for (const Symmetry& generator : generators) {
                    const Symmetry product = found_[index].then(generator);
                    if (known.insert(product.slotTo).second)
                        found_.push_back(product);
                }
            }
        }
    }

    void trySwaps() {
        for (int first = group_.firstFreeSlot; first < group_.slots; ++first) {
            for (int second = first + 1; second < group_.slots; ++second) {
                Symmetry swap;
                std::swap(swap.slotTo[first], swap.slotTo[second]);
                if (keepsSlotInvariants(swap) && complete(swap))
                    found_.push_back(swap);
            }
        }
    }

    CodeSet set_;
    SymmetryGroup group_;
    const std::stop_token& stop_;
    SymbolCounts counts_;
    SymbolSet absent_;
    mutable std::optional<search::Fingerprint> own_; ///< Most sets never need it.
    std::array<std::uint16_t, maxSlots> slotInvariants_{};
    std::vector<Symmetry> found_{Symmetry{}};
};

PegClasses::PegClasses(const CodeSet& candidates, const SymmetryGroup& group, const std::stop_token& stop)
    : group_(group) {
    Finder finder(candidates, group, stop);
    SymbolSet placed = 0;
    std::uint8_t count = 0;
    for (Symbol symbol = 0; symbol < maxSymbols; ++symbol) {
        const std::uint8_t first = count;
        // Absent symbols match nothing, so where guesses may repeat symbols they can all become the same one.
        const bool sharesName = group.guessesRepeat && finder.isAbsent(symbol);
        for (Symbol twin = symbol; twin < std::max(symbol + 1, group.symbols); ++twin) {
            if ((placed >> twin & 1) != 0 ||
                (twin != symbol && (count == first || !finder.areTwins(symbol, twin))))
                continue;
            placed |= 1U << twin;
            twins_.names[count++] = static_cast<std::uint8_t>(twin);
            twins_.firstName[twin] = first;
            twins_.takesName[twin] = sharesName ? 0 : 1;
            renamings_ *= count - first;
        }
    }
    for (const Symmetry& symmetry : finder.reorderings()) {
        Reordering& reordering = reorderings_.emplace_back(Reordering{{}, symmetry.symbolTo});
        for (int slot = 0; slot < group.slots; ++slot)
            reordering.slotFrom[symmetry.slotTo[slot]] = static_cast<std::uint8_t>(slot);
    }
}

/// The earliest image under this order of the slots.
CodeId PegClasses::imageOf(PackedCode guess, const Reordering& reordering) const {
    std::array<std::uint8_t, maxSymbols> names{};
    std::array<std::uint8_t, maxSymbols> taken{};
    SymbolSet named = 0;
    PackedCode image;
    for (int slot = 0; slot < group_.slots; ++slot) {
        const Symbol symbol = reordering.symbolTo[guess[reordering.slotFrom[slot]]];
        if ((named >> symbol & 1) == 0) {
            const std::uint8_t first = twins_.firstName[symbol];
            names[symbol] = twins_.names[first + taken[first]];
            taken[first] = static_cast<std::uint8_t>(taken[first] + twins_.takesName[symbol]);
            named |= 1U << symbol;
        }
        image.fill(slot, names[symbol]);
    }
    return image.id;
}

bool PegClasses::isLeader(CodeId guess) const {
    return std::ranges::none_of(
        reorderings_, [&](const Reordering& reordering) { return imageOf({guess}, reordering) < guess; });
}

CodeId PegClasses::leaderOf(CodeId guess) const {
    CodeId leader = guess;
    for (const Reordering& reordering : reorderings_)
        leader = std::min(leader, imageOf({guess}, reordering));
    return leader;
}

void PegClasses::selectLeaders(const search::GuessList& list, std::span<const search::Column> columns,
                               std::vector<search::Column>& leaders) const {
    const SlotPlanes& all = dynamic_cast<const PegGuessList&>(list).planes();
    // A run of whole blocks can be read where it is.
    const bool isRun = columns[0] % search::kernels::blockWidth == 0 &&
                       columns.back() - columns[0] + 1 == columns.size() && std::ranges::is_sorted(columns);
    const auto picked = isRun ? std::nullopt : std::optional(all.only(columns));
    const std::size_t blocks = search::kernels::blocksFor(columns.size());
    const search::Scratch<std::uint8_t, 4096> hasEarlier(blocks * search::kernels::blockWidth);
    findEarlierImages(picked ? picked->block(0) : all.block(columns[0] / search::kernels::blockWidth), blocks,
                      group_.slots, reorderings_, twins_, hasEarlier.data());
    std::size_t count = leaders.size();
    leaders.resize(count + columns.size());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        leaders[count] = columns[index];
        count += hasEarlier[index] == 0 ? 1 : 0;
    }
    leaders.resize(count);
}

} // namespace codebreaker::pegs
