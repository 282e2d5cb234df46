#include "core/search/excess_scan.h"

namespace codebreaker::search {
namespace {

/// Nothing if picking them out would take longer than it saves, or if the search was stopped.
std::optional<std::vector<Column>> leadersOf(const Node& node) {
    const Context& context = node.context();
    if (node.size() < context.tuning.leastRowsToScanLeadersOnly)
        return std::nullopt;
    const auto classes = node.guessClasses();
    if (classes->symmetries() < context.tuning.leastSymmetriesToScanLeadersOnly)
        return std::nullopt;
    std::vector<Column> leaders = node.leadersAmong(firstRows(node.guesses().size()), *classes);
    return leaders.empty() || context.stopped() ? std::nullopt : std::optional(std::move(leaders));
}

/// The candidates are always scanned, so most guesses must be others.
bool isWorthScreening(const Node& node) {
    const Tuning& tuning = node.context().tuning;
    return node.size() >= tuning.leastRowsToScreen &&
           node.guesses().size() >= std::max(tuning.leastGuessesToScreen, 3 * node.rows.size());
}

/// Empty if the game has none.
std::vector<Weight> weightsOf(const Node& node) {
    std::vector<Weight> weights(node.table->hasWeights() ? node.rows.size() : 0);
    for (std::size_t index = 0; index < weights.size(); ++index)
        weights[index] = static_cast<Weight>(node.table->weightOf(node.rows[index]));
    return weights;
}

/// See `kernels::Measure::unit`.
Cost unitFor(const Node& node, std::span<const int> caps) {
    return node.table->hasWeights() ? 1 + node.weight() * std::ssize(caps) / kernels::mostExcess : 1;
}

} // namespace

ExcessScan::ExcessScan(const GuessList& guesses)
    : guesses_(&guesses), size_(guesses.size()), excesses_(guesses.blocks() * kernels::blockWidth) {}

ExcessScan::ExcessScan(const Node& node, std::span<const int> caps) : ExcessScan(node.guesses()) {
    unit_ = unitFor(node, caps);
    summary_ = node.table->scan(node.rows, measureOf(caps, weightsOf(node)), excesses_.data());
}

ExcessScan ExcessScan::ofPicked(const Node& node, std::span<const Row> rows, std::span<const int> caps,
                                std::span<const Column> picked) {
    ExcessScan all(node.guesses());
    const Node scanned{node.table, rows, noLimit, node.mostParts};
    all.unit_ = unitFor(scanned, caps);
    const Aligned<kernels::Excess> excesses(kernels::blocksFor(picked.size()) * kernels::blockWidth);
    const auto score = [&](std::span<const Column> columns, std::uint8_t* replies) {
        node.guesses().scorePicked(columns, scanned.secrets(), replies);
    };
    all.summary_ = node.table->scan(score, rows.size(), picked, all.measureOf(caps, weightsOf(scanned)),
                                    excesses.data());
    std::fill_n(all.excesses_.data(), node.guesses().blocks() * kernels::blockWidth, kernels::mostExcess);
    for (std::size_t index = 0; index < picked.size(); ++index)
        all.excesses_[picked[index]] = excesses[index];
    return all;
}

ExcessScan ExcessScan::ofLeaders(const Node& node, std::span<const Row> rows, std::span<const int> caps) {
    const auto leaders = leadersOf(node);
    return leaders ? ofPicked(node, rows, caps, *leaders)
                   : ExcessScan(Node{node.table, rows, noLimit, node.mostParts}, caps);
}

ExcessScan ExcessScan::ofBest(const Node& node, std::span<const int> caps) {
    // A screen bounds the repeats, which are the excess over the cap 1. Further caps only add to that.
    auto screen = isWorthScreening(node) && caps[0] == 1 ? node.guesses().screenFor(node.secrets()) : nullptr;
    if (!screen)
        return ofLeaders(node, node.rows, caps);

    ExcessScan scan(node.guesses());
    const std::size_t lanes = node.guesses().blocks() * kernels::blockWidth;
    const Screening& screening = scan.screening_.emplace(Screening{node,
                                                                   {caps.begin(), caps.end()},
                                                                   weightsOf(node),
                                                                   std::move(screen),
                                                                   Aligned<kernels::Excess>(lanes)});
    scan.unit_ = unitFor(node, caps);
    scan.summary_.leastExcess = kernels::mostExcess;
    // The best candidate is near the best guess, so it tells the screen where to be fine.
    const std::vector<Column> candidates = node.candidateColumns();
    const std::vector<kernels::Excess> excesses = scan.scanPicked(candidates);
    screening.screen->writeFloors(scan.mostParts(), screening.floors.data());
    const std::vector<kernels::Excess> byRepeats = scan.leastExcessByRepeats();
    for (std::size_t lane = 0; lane < lanes && node.table->hasWeights(); ++lane)
        screening.floors[lane] = byRepeats[screening.floors[lane]];
    std::copy_n(screening.floors.data(), lanes, scan.excesses_.data());
    scan.settle(candidates, excesses);

    // Two rounds: first the guesses whose ceilings promise far more parts than the best so far. A lower
    // excess among those leaves fewer for the second.
    constexpr int percentOfPartsBeyond = 30;
    scan.sharpen(scan.least() - 1 -
                 scan.mostParts() * percentOfPartsBeyond / 100 * node.weight() / node.size());
    scan.sharpen(scan.least() - 1);
    // With weights, a guess of more parts can have a higher excess.
    if (const int repeats = node.size() - scan.mostParts() - 1; repeats >= 0 && node.table->hasWeights())
        scan.sharpen(scan.unit_ * byRepeats[repeats]);
    return scan;
}

/// Entry k: the least excess of a guess with k repeats, which is the weight of the k lightest rows.
std::vector<kernels::Excess> ExcessScan::leastExcessByRepeats() const {
    std::vector<kernels::Excess> excesses;
    if (screening_->weights.empty())
        return excesses;
    excesses.reserve(screening_->weights.size() + 1);
    excesses.push_back(0);
    for (auto weight = screening_->weights.rbegin(); weight != screening_->weights.rend(); ++weight)
        excesses.push_back(
            static_cast<kernels::Excess>(excesses.back() + *weight / static_cast<Weight>(unit_)));
    return excesses;
}

void ExcessScan::sharpen(Cost most) {
    if (!screening_ || most < 0)
        return;
    std::vector<Column> picked;
    picked.reserve(size_ / 8);
    kernels::select({screening_->floors.data(), size_}, 0, 0,
                    static_cast<kernels::Excess>(std::min<Cost>(most / unit_, kernels::mostExcess - 1)),
                    picked);
    // Picked guesses must be scored afresh. Where they are most of the list, the stored table is quicker.
    if (2 * picked.size() > size_) {
        summary_ = screening_->node.table->scan(
            screening_->node.rows, measureOf(screening_->caps, screening_->weights), excesses_.data());
        screening_.reset();
    } else if (!picked.empty()) {
        settle(picked, scanPicked(picked));
    }
}

void ExcessScan::select(Cost least, Cost most, std::vector<Column>& guesses, ColumnRange range) const {
    if (unit_ > 1 && most >= 0) {
        least = (least + unit_ - 1) / unit_;
        most /= unit_;
    }
    if (least > most || least > kernels::mostExcess)
        return;
    const auto before = std::ssize(guesses);
    kernels::select({excesses_.data(), std::min(size_, range.end)}, range.start,
                    static_cast<kernels::Excess>(least),
                    static_cast<kernels::Excess>(std::min<Cost>(most, kernels::mostExcess)), guesses);
    if (!guesses_->areAllProbes()) {
        const auto isNoProbe = [&](Column guess) { return !guesses_->isProbe(guess); };
        guesses.erase(std::remove_if(guesses.begin() + before, guesses.end(), isNoProbe), guesses.end());
    }
}

void ExcessScan::selectAny(int excess, std::vector<Column>& guesses) const {
    assert(unit_ == 1 && !screening_);
    const auto wanted = static_cast<kernels::Excess>(excess);
    kernels::select({excesses_.data(), size_}, 0, wanted, wanted, guesses);
}

std::vector<kernels::Excess> ExcessScan::scanPicked(std::span<const Column> guesses) {
    std::vector<kernels::Excess> excesses(kernels::blocksFor(guesses.size()) * kernels::blockWidth);
    const Node& node = screening_->node;
    summary_ += node.table->scan(std::bind_front(&Screen::score, screening_->screen.get()), node.rows.size(),
                                 guesses, measureOf(screening_->caps, screening_->weights), excesses.data());
    return excesses;
}

void ExcessScan::settle(std::span<const Column> guesses, std::span<const kernels::Excess> excesses) {
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        assert(excesses[index] >= screening_->floors[guesses[index]] || screening_->node.context().stopped());
        excesses_[guesses[index]] = excesses[index];
        screening_->floors[guesses[index]] = kernels::mostExcess;
    }
}

} // namespace codebreaker::search
