#include "core/search/scanned_sets.h"

namespace codebreaker::search {

ScannedSets::ScannedSets(const Node& node, Log& log)
    : node_(node), log_(log),
      lineOfRow_(std::make_unique_for_overwrite<std::uint32_t[]>(node.table->allRows().size())),
      firstRestrictionLine_(emptyLine + 1), unrestricted_(node.guesses().restrictionKey({})) {
    assert(!node.restrictingGuess);
    for (const Row row : node.rows)
        lineOfRow_[row] = firstRestrictionLine_++;
}

Fingerprint ScannedSets::restrictionOf(const Node& child) const {
    return child.restrictingGuess ? child.guesses().restrictionKey(child.restrictingTurn()) : unrestricted_;
}

std::uint32_t ScannedSets::lineOf(const Fingerprint& restriction) const {
    const auto spread = static_cast<std::uint32_t>(restriction.low % (restrictionLines - 1));
    return firstRestrictionLine_ + (restriction == unrestricted_ ? 0 : 1 + spread);
}

void ScannedSets::add(const Node& set, const GuessBounds& scan) {
    // A thread that falls further behind misses some.
    constexpr std::size_t mostInLog = 1024;
    if (scan.mostYield() >= set.weight())
        return;
    auto entry = std::make_shared<const Scan>(Scan{
        {scan.ofNode().mostParts, scan.mostYield(), restrictionOf(set)}, {set.rows.begin(), set.rows.end()}});
    const std::scoped_lock lock(log_.mutex_);
    if (log_.latest_.size() == mostInLog)
        log_.latest_.pop_front();
    log_.latest_.push_back(std::move(entry));
    ++log_.count_;
}

void ScannedSets::readLog() {
    if (readOfLog_ == log_.count_)
        return;
    std::unique_lock lock(log_.mutex_);
    const auto unread = static_cast<std::ptrdiff_t>(std::min(log_.count_ - readOfLog_, log_.latest_.size()));
    const std::vector scans(log_.latest_.end() - unread, log_.latest_.end());
    readOfLog_ = log_.count_;
    lock.unlock();
    for (const auto& scan : scans)
        enter(*scan);
}

/// Once all blocks are full, the oldest is emptied. Guesses are tried in the order of the dictionary, so the
/// latest sets are most like those to come. A set is left out if there is no room for its block.
void ScannedSets::enter(const Scan& scan) {
    const std::size_t block = nextSet_ / Lines::sets;
    const std::size_t bit = nextSet_ % Lines::sets;
    const std::size_t size = (firstRestrictionLine_ + restrictionLines) * Lines::bytes;
    if (block == blocks_.size()) {
        auto bytes = node_.context().tableAllocator.allocate(size);
        if (!bytes)
            return;
        blocks_.push_back(space_.emplace_back(std::move(bytes)).get());
        sets_.resize(blocks_.size() * Lines::sets);
    }
    if (bit == 0)
        std::fill_n(space_[block].get(), size, std::uint8_t{0});
    sets_[nextSet_] = scan.set;
    nextSet_ = (nextSet_ + 1) % (Lines::mostBlocks * Lines::sets);

    const auto mark = [column = space_[block].get() + bit / 8, mask = 1U << bit % 8](std::uint32_t line) {
        column[line * Lines::bytes] = static_cast<std::uint8_t>(column[line * Lines::bytes] | mask);
    };
    mark(lineOf(scan.set.restriction));
    for (const Row row : scan.rows)
        mark(lineOfRow_[row]);
    // So the counter reaches its top digit just if a part shares more rows with the set than that has parts.
    const int start = std::max(0, Lines::mostAdded - scan.set.mostParts);
    for (std::uint32_t digit = 0; digit < Lines::digits; ++digit) {
        if ((start >> digit & 1) != 0)
            mark(digit);
    }
}

/// The set that shares most rows with these, less its parts. Nothing if that would bound nothing.
std::optional<std::size_t> ScannedSets::likeliestFor(std::span<const Row> rows,
                                                     const Fingerprint& restriction) const {
    std::array<std::uint32_t, Lines::mostAdded + 1> lines;
    rows = rows.first(std::min<std::size_t>(rows.size(), Lines::mostAdded));
    const std::span padded = std::span(lines).first((rows.size() + 7) / 8 * 8);
    std::ranges::fill(padded.last(8), emptyLine);
    std::ranges::transform(rows, lines.begin(), [&](Row row) { return lineOfRow_[row]; });
    const auto found =
        kernels::findHighestCount(blocks_, padded, {lineOf(restriction), lineOf(unrestricted_)});
    const bool applies =
        found && (sets_[*found].restriction == restriction || sets_[*found].restriction == unrestricted_);
    return applies ? found : std::nullopt;
}

std::optional<Bound> ScannedSets::boundOf(const Node& part) {
    readLog();
    const auto found = sets_.empty() ? std::nullopt : likeliestFor(part.rows, restrictionOf(part));
    if (!found)
        return std::nullopt;
    Set ceilings = sets_[*found];
    const std::uint8_t* column = blocks_[*found / Lines::sets] + *found % Lines::sets / 8;
    for (const Row row : part.rows) {
        const int isOutside = ~column[lineOfRow_[row] * Lines::bytes] >> *found % 8 & 1;
        ceilings.mostParts += isOutside;
        ceilings.mostYield += isOutside * node_.table->weightOf(row);
    }
    // Every row takes three guesses, less one if the yield holds it, and less another if it is guessed first.
    return Bound{.lower = 3 * part.weight() - ceilings.mostYield - node_.table->weightOf(part.rows[0]),
                 .mostParts = ceilings.mostParts};
}

} // namespace codebreaker::search
