include(book/embed_books.cmake)
codebreaker_embed_books(${PROJECT_SOURCE_DIR}/resources/books ${CMAKE_CURRENT_BINARY_DIR}/shipped_books.cpp)

# The engine: rules, search and advice. It knows no Qt.
add_library(codebreaker_core STATIC
    advisor.cpp
    review.cpp
    verdict.cpp
    boards/advise_boards.cpp
    boards/census.cpp
    boards/exact_search.cpp
    boards/finest_probes.cpp
    boards/floors.cpp
    boards/lookahead.cpp
    boards/screen.cpp
    boards/table.cpp
    book/book.cpp
    book/book_text.cpp
    book/kept_proofs.cpp
    book/keys.cpp
    book/shelf.cpp
    game/board_edits.cpp
    game/boards.cpp
    game/builtin_games.cpp
    game/candidates.cpp
    game/clues.cpp
    game/code_space.cpp
    game/diagnosis.cpp
    game/diagnosis_lists.cpp
    game/diagnosis_rules.cpp
    game/diagnosis_turns.cpp
    game/fact.cpp
    game/guess_sequence.cpp
    game/hard_mode.cpp
    game/position.cpp
    game/probes.cpp
    game/rules.cpp
    game/scoring.cpp
    game/secret_limits.cpp
    game/sieve.cpp
    game/slot_sieve.cpp
    game/strategy.cpp
    game/turn.cpp
    game/word_lists.cpp
    models/exact/exact_classes.cpp
    models/exact/exact_guess_list.cpp
    models/exact/exact_model.cpp
    models/exact/labelling.cpp
    models/game_model.cpp
    models/lists/dominance.cpp
    models/lists/part_ceilings.cpp
    models/lists/list_model.cpp
    models/lists/word_guess_list.cpp
    models/mark_kernel.cpp
    models/pegs/canonical_form.cpp
    models/pegs/leader_kernel.cpp
    models/pegs/peg_classes.cpp
    models/pegs/peg_guess_list.cpp
    models/pegs/peg_model.cpp
    models/pegs/score_kernel.cpp
    models/reply_coding.cpp
    models/simplest_opening.cpp
    models/symbol_places.cpp
    planning/checkpoint.cpp
    planning/machine.cpp
    planning/plan_cache.cpp
    planning/planner.cpp
    planning/reporter.cpp
    planning/resources.cpp
    planning/root_search.cpp
    search/estimator.cpp
    search/excess_scan.cpp
    search/finest_guesses.cpp
    search/guess_bounds.cpp
    search/guess_list.cpp
    search/guess_order.cpp
    search/guess_tree.cpp
    search/kernels/histogram.cpp
    search/kernels/kernels.cpp
    search/panel.cpp
    search/partition.cpp
    search/playouts.cpp
    search/reply_table.cpp
    search/scanned_sets.cpp
    search/small_sets.cpp
    search/solver.cpp
    search/table_allocator.cpp
    search/thread_pool.cpp
    search/transposition_table.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/shipped_books.cpp
)
target_include_directories(codebreaker_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(codebreaker_core PUBLIC cxx_std_20)
target_link_libraries(codebreaker_core PUBLIC Threads::Threads PRIVATE hwy::hwy)
if(MINGW)
    # Without futexes, g++ 12's own semaphores lose wake-ups, and every std::stop_callback holds one.
    target_compile_definitions(codebreaker_core PUBLIC _GLIBCXX_USE_POSIX_SEMAPHORE=1)
endif()
# Highway compiles each of these once for every instruction set, so they cannot share a unit with others.
set_source_files_properties(
    models/lists/part_ceilings.cpp models/mark_kernel.cpp models/pegs/leader_kernel.cpp models/pegs/score_kernel.cpp
    search/kernels/kernels.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
