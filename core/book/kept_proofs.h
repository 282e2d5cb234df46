#pragma once

#include "core/book/shelf.h"
#include "core/proof_store.h"

namespace codebreaker {

/// Turns a slow proof of an opening into a book for a `ProofStore`, and shelves that book ever after.
class KeptProofs {
public:
    explicit KeptProofs(std::shared_ptr<ProofStore> store) : store_(std::move(store)) {}

    /// Adds the book that was kept for the request's game and goal, if there is one.
    void stock(Shelf& shelf, const Request& request) const;

    /// Hears of a search that took so long. It keeps the proof, if the advice is one and is worth it.
    void note(Shelf& shelf, const Request& request, const Advice& advice, std::chrono::nanoseconds took);

private:
    std::shared_ptr<ProofStore> store_;
    std::string searchedGame_;
    std::chrono::nanoseconds searched_{}; ///< At its opening. A proof may take several requests.
};

} // namespace codebreaker
