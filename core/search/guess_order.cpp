#include "core/search/guess_order.h"

#include "core/search/partition.h"
#include "core/search/sample.h"

#include <array>
#include <cmath>
#include <set>

namespace codebreaker::search {
namespace {

/// More rows than this hardly change the order of guesses, and would saturate an excess.
constexpr std::size_t mostSampledRows = 4096;

/// Equal for guesses that have the same parts.
std::uint64_t hashOf(Partition& partition) {
    Fingerprint whole;
    for (int index = 0; index < partition.branchCount(); ++index) {
        std::uint64_t part = 0;
        for (const Row row : partition.part(index))
            part = part * 0x9E3779B97F4A7C15 + row + 1;
        whole.add(part);
    }
    return whole.low;
}

/// A rough total for a set of this size. A steeper slope would favour even parts over many parts.
double likelyTotalOf(double size) {
    constexpr double guessesPerLog = 0.42;
    return std::max(2 * size - 1, size * (1 + guessesPerLog * std::log(size)));
}

/// What one more row adds to that total, in a part that has so many already.
double likelyGuessesAfter(std::size_t rows) {
    static const auto steps = [] {
        std::array<double, 1024> all{1};
        for (std::size_t size = 1; size < all.size(); ++size)
            all[size] =
                likelyTotalOf(static_cast<double>(size + 1)) - likelyTotalOf(static_cast<double>(size));
        return all;
    }();
    return steps[std::min(rows, steps.size() - 1)];
}

/// With weights, the heaviest row of a part counts as the first that is found, and so on.
double likelyTotalOf(const Node& node, Partition& partition) {
    auto total = static_cast<double>(node.weight());
    for (int index = 0; index < partition.branchCount(); ++index) {
        if (!node.table->hasWeights()) {
            total += likelyTotalOf(partition.sizeOf(index));
            continue;
        }
        std::size_t heavier = 0;
        for (const Row row : partition.part(index))
            total += static_cast<double>(node.table->weightOf(row)) * likelyGuessesAfter(heavier++);
    }
    return total;
}

/// Up to `count` of the guesses that lead their classes, the most even first.
std::vector<Column> evenestLeaders(std::vector<Column> guesses, std::size_t count, const Node& node,
                                   const ExcessScan& unevenness, const GuessClasses& classes) {
    guesses = node.leadersAmong(guesses, classes);
    const auto end = guesses.begin() + static_cast<std::ptrdiff_t>(std::min(count, guesses.size()));
    std::ranges::partial_sort(guesses, end, {},
                              [&](Column guess) { return std::pair(unevenness[guess], guess); });
    guesses.erase(end, guesses.end());
    return guesses;
}

/// The `count` evenest candidates, which may also win, and the `count` evenest guesses of all.
std::vector<Column> shortlist(const Node& node, std::size_t count) {
    const ExcessScan unevenness = scanUnevenness(node);
    if (node.context().stopped())
        return {};
    const auto classes = node.guessClasses();
    std::vector<Column> chosen = evenestLeaders(node.candidateColumns(), count, node, unevenness, *classes);
    if (!node.allowsNonCandidates())
        return chosen;

    // Bands of unevenness that double in width find the evenest guesses without sorting them all.
    const std::size_t wanted = chosen.size() + count;
    for (Cost least = unevenness.least(), width = 1;
         chosen.size() < wanted && least <= unevenness.ceiling() && !node.context().stopped();
         least += width, width *= 2) {
        std::vector<Column> band;
        unevenness.select(least, least + width - 1, band);
        std::ranges::copy(evenestLeaders(std::move(band), wanted - chosen.size(), node, unevenness, *classes),
                          std::back_inserter(chosen));
    }
    return chosen;
}

} // namespace

/// Each cap is half as large again as the last. Finer steps would be truer to k log k, but slower to scan.
std::vector<int> unevennessCaps(int size) {
    // Parts smaller than this share of the set hardly differ in what they cost, and need no caps of their
    // own.
    constexpr int firstCapDivisor = 128;
    std::vector<int> caps;
    for (int cap = 1 + size / firstCapDivisor; caps.empty() || 2 * cap < size; cap += 1 + cap / 2)
        caps.push_back(cap);
    return caps;
}

ExcessScan scanUnevenness(const Node& node) {
    const std::vector<Row> sample = sampleOf(node.rows, mostSampledRows);
    return ExcessScan::ofLeaders(node, sample, unevennessCaps(static_cast<int>(sample.size())));
}

ExcessScan scanUnevenness(const Node& node, std::span<const Column> guesses) {
    const std::vector<Row> sample = sampleOf(node.rows, mostSampledRows);
    return ExcessScan::ofPicked(node, sample, unevennessCaps(static_cast<int>(sample.size())), guesses);
}

Column evenestGuess(const Node& node, const ExcessScan& unevenness) {
    std::vector<Column> guesses = node.candidateColumns();
    if (node.allowsNonCandidates())
        unevenness.select(unevenness.least(), unevenness.least(), guesses);
    return std::ranges::min(guesses, {}, [&](Column guess) { return unevenness[guess]; });
}

std::vector<Column> bestLookingGuesses(const Node& node, std::size_t count) {
    // Unevenness is coarse, and some guesses turn out to be alike, so the shortlist is a few times too long.
    const std::size_t shortlisted = 3 * count + 5;
    std::vector<std::pair<double, Column>> byTotal;
    std::set<std::uint64_t> seen;
    for (const Column guess : shortlist(node, shortlisted)) {
        if (node.context().stopped())
            return {};
        Partition partition(node, guess);
        if (!partition.isUseless() && seen.insert(hashOf(partition)).second)
            byTotal.emplace_back(likelyTotalOf(node, partition), guess);
    }
    std::ranges::stable_sort(byTotal, {}, &std::pair<double, Column>::first);
    std::vector<Column> guesses;
    for (std::size_t index = 0; index < std::min(count, byTotal.size()); ++index)
        guesses.push_back(byTotal[index].second);
    return guesses;
}

} // namespace codebreaker::search
