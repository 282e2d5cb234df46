#include "core/book/kept_proofs.h"

#include "core/book/keys.h"
#include "core/game/guess_sequence.h"

#include <utility>

namespace codebreaker {
namespace {

std::string nameOf(const Request& request) {
    const Rules& rules = request.position.rules;
    return rulesKey(rules) + ", " + objectiveKey(request.objective) +
           (rules.maxTurns ? " within " + std::to_string(*rules.maxTurns) : "");
}

} // namespace

void KeptProofs::stock(Shelf& shelf, const Request& request) const {
    const std::string name = nameOf(request);
    if (!request.position.isPlain() || !shelf.isFirstCallFor(name))
        return;
    if (const auto text = store_->load(name))
        shelf.add(*text);
}

void KeptProofs::note(Shelf& shelf, const Request& request, const Advice& advice,
                      std::chrono::nanoseconds took) {
    if (!request.position.isOpening())
        return;
    const std::string name = nameOf(request);
    searched_ = name == std::exchange(searchedGame_, name) ? searched_ + took : took;
    if (request.guess || advice.status != Status::Proven || searched_ < store_->leastSearchWorthKeeping())
        return;
    const std::string text =
        Book(request.position.rules, request.objective, {{true, guessSequence(*advice.strategy)}}, true)
            .write();
    shelf.add(text);
    store_->save(name, text);
}

} // namespace codebreaker
