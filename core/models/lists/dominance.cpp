#include "core/models/lists/dominance.h"

#include "core/models/first_seen.h"
#include "core/models/symbol_places.h"

namespace codebreaker::lists {
namespace {

/// Where the secrets hold each symbol. Some slots are given as a mask of their bytes.
class IdleSymbols {
public:
    IdleSymbols(std::span<const Code> secrets, int slots) {
        for (int slot = 0; slot < slots; ++slot) {
            const std::uint64_t here = std::uint64_t{0xFF} << 8 * slot;
            bool isSettled = true;
            for (const Code& secret : secrets) {
                inSome_[secret[slot]] |= here;
                isSettled = isSettled && secret[slot] == secrets[0][slot];
            }
            inAll_[secrets[0][slot]] |= isSettled ? here : 0;
        }
    }

    /// The slots of a guess's symbol, or none if it is idle. That is so if the secrets agree on where the
    /// symbol stands, or if every copy in the guess is always exact.
    std::uint64_t unlessIdle(Symbol symbol, std::uint64_t guessed) const {
        const std::uint64_t doubtful = inAll_[symbol] == inSome_[symbol] ? 0 : guessed & ~inAll_[symbol];
        return doubtful != 0 ? guessed : 0;
    }

private:
    std::array<std::uint64_t, maxWordSymbols + 1> inAll_{};
    std::array<std::uint64_t, maxWordSymbols + 1> inSome_{};
};

} // namespace

// A guess's key has one more than each symbol that is not idle, in the byte of its slot.
std::vector<bool> findDominated(std::span<const Code> guesses, std::span<const Code> secrets, int slots,
                                Dominance dominance) {
    const IdleSymbols idle(secrets, slots);
    const std::uint64_t allSlots = ~std::uint64_t{0} >> (64 - 8 * slots);
    std::vector<bool> isDominated(guesses.size());
    FirstSeen seen(guesses.size());
    std::vector<std::uint64_t> withOneLess(guesses.size() * slots);
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < guesses.size(); ++index) {
        const std::uint64_t bytes = halvesOf(guesses[index])[0];
        std::array<std::uint64_t, mostSlotsToFindDominated> telling;
        std::uint64_t key = 0;
        for (int slot = 0; slot < slots; ++slot) {
            const Symbol symbol = guesses[index][slot];
            telling[slot] = idle.unlessIdle(symbol, (matchesOf(bytes, symbol) >> 7) * 0xFF & allSlots);
            key |= telling[slot] & (bytes + 0x0101010101010101);
        }
        const bool isNew = seen.insert(key, index) == index;
        isDominated[index] = !isNew;
        for (int slot = 0; slot < slots && isNew && dominance == Dominance::EqualOrFiner; ++slot) {
            withOneLess[count] = key & ~telling[slot];
            count += telling[slot] != 0 ? 1 : 0;
        }
    }
    for (const std::uint64_t key : std::span(withOneLess).first(count)) {
        if (const std::uint32_t index = seen.find(key); index != FirstSeen::never)
            isDominated[index] = true;
    }
    return isDominated;
}

} // namespace codebreaker::lists
