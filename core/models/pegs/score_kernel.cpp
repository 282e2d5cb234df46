#include "core/models/pegs/score_kernel.h"

#include "core/search/kernels/targets.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/models/pegs/score_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/search/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace codebreaker::pegs::HWY_NAMESPACE {

using namespace search::kernels::HWY_NAMESPACE;
using search::kernels::blockWidth;

/// Both counts of a reply are sums over the slots of the secret. A block's summands are worked out once.
struct Summands {
    /// `[0][slot][symbol]`: 1 where the guess has that symbol in that slot.
    /// `[1][k][symbol]`: the matches that the secret's copy number k + 1 of the symbol adds.
    HWY_ALIGN std::uint8_t of[2][maxSlots][maxSymbols][blockWidth];
};

HWY_INLINE void prepareSummands(const ReplyCoding& coding, auto slots, const std::uint8_t* guesses,
                                Summands& summands) {
    const Bytes one = splat(1);
    const bool isStandard = coding.scoring == Scoring::Standard;
    const Bytes mostOfFirst = splat(isStandard ? 1 : coding.scoring == Scoring::PerSlot ? maxSlots : 0);
    const Bytes mostOfLater = splat(isStandard ? 1 : 0);
    for (Symbol symbol = 0, symbols = coding.symbols; symbol < symbols; ++symbol) {
        for (std::size_t lane = 0; lane < blockWidth; lane += byteLanes) {
            Bytes copies = splat(0);
            for (int slot = 0; slot < slots; ++slot) {
                const Bytes hit =
                    hn::IfThenElseZero(load(guesses + slot * blockWidth + lane) == splat(symbol), one);
                store(hit, summands.of[0][slot][symbol] + lane);
                copies += hit;
            }
            store(hn::Min(copies, mostOfFirst), summands.of[1][0][symbol] + lane);
            for (int k = 1; k < slots; ++k) {
                copies = hn::SaturatedSub(copies, one);
                store(hn::Min(copies, mostOfLater), summands.of[1][k][symbol] + lane);
            }
        }
    }
}

/// Where one slot of a secret finds its two summands, in bytes.
struct Offsets {
    std::uint16_t exact;
    std::uint16_t matches;
};
static_assert(sizeof(Summands) <= 0x10000);

HWY_INLINE Offsets* writeOffsets(PackedCode secret, auto slots, Offsets* to) {
    const auto offsetOf = [](std::uint64_t line, Symbol symbol) {
        return static_cast<std::uint16_t>((line * maxSymbols + symbol) * blockWidth);
    };
    std::uint64_t seen = 0; // the copies of each symbol so far, four bits apiece
    for (int slot = 0; slot < slots; ++slot) {
        const Symbol symbol = secret[slot];
        *to++ = {offsetOf(slot, symbol), offsetOf(maxSlots + (seen >> (4 * symbol) & 0xF), symbol)};
        seen += std::uint64_t{1} << (4 * symbol);
    }
    return to;
}

HWY_INLINE void addSummands(const Summands& summands, std::span<const Offsets> offsets, auto slots, int win,
                            std::uint8_t* HWY_RESTRICT replies) {
    constexpr std::size_t vectors = blockWidth / byteLanes;
    const Lookup triangle([](int matches) { return matches * (matches + 1) / 2; });
    const auto* const lines = reinterpret_cast<const std::uint8_t*>(&summands);
    for (std::size_t first = 0; first < offsets.size(); first += slots, replies += blockWidth) {
        auto exact = zeros<vectors>();
        auto matches = zeros<vectors>();
        for (int slot = 0; slot < slots; ++slot) {
            const Offsets at = offsets[first + slot];
            for (std::size_t v = 0; v < vectors; ++v) {
                exact[v] += load(lines + at.exact + v * byteLanes);
                matches[v] += load(lines + at.matches + v * byteLanes);
            }
        }
        for (std::size_t v = 0; v < vectors; ++v)
            store(hn::Min(triangle(matches[v]) + exact[v], splat(win)), replies + v * byteLanes);
    }
}

/// `slots` may be a constant, so that the loops over them unroll.
HWY_NOINLINE void scoreWithSlots(const ReplyCoding& coding, auto slots, const std::uint8_t* guesses,
                                 std::size_t blocks, const CodeSet& secrets,
                                 std::uint8_t* HWY_RESTRICT replies) {
    constexpr std::size_t secretsPerRun = 512;
    // These are written before they are read.
    Summands summands;
    std::array<Offsets, secretsPerRun * maxSlots> space;
    for (std::size_t first = 0; first < secrets.rows.size(); first += secretsPerRun) {
        Offsets* end = space.data();
        for (const search::Row row :
             secrets.rows.subspan(first, std::min(secretsPerRun, secrets.rows.size() - first)))
            end = writeOffsets({secrets.codes[row]}, slots, end);
        for (std::size_t block = 0; block < blocks; ++block) {
            prepareSummands(coding, slots, guesses + block * slots * blockWidth, summands);
            std::uint8_t* const to = replies + (block * secrets.rows.size() + first) * blockWidth;
            addSummands(summands, {space.data(), end}, slots, coding.count - 1, to);
        }
    }
}

inline void scoreWithVectors(const ReplyCoding& coding, const std::uint8_t* guesses, std::size_t blocks,
                             const CodeSet& secrets, std::uint8_t* replies) {
    if (coding.slots == 4)
        scoreWithSlots(coding, std::integral_constant<int, 4>{}, guesses, blocks, secrets, replies);
    else
        scoreWithSlots(coding, coding.slots, guesses, blocks, secrets, replies);
}

} // namespace codebreaker::pegs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace codebreaker::pegs {

HWY_EXPORT(scoreWithVectors);

void scoreBlocks(const ReplyCoding& coding, const std::uint8_t* guesses, std::size_t blocks,
                 const CodeSet& secrets, std::uint8_t* replies) {
    HWY_DYNAMIC_DISPATCH(scoreWithVectors)(coding, guesses, blocks, secrets, replies);
}

} // namespace codebreaker::pegs
#endif
