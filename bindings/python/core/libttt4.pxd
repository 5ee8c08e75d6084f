# The parts of the public headers that the package uses. Layouts and values come from the headers
# themselves, and the C compiler checks each name and each pointer's type against them.
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint64_t


cdef extern from "<ttt4/ttt4.h>" nogil:
    ctypedef bint cbool "bool"
    ctypedef int32_t ttt4_move
    ctypedef int32_t ttt4_player
    ctypedef int32_t ttt4_outcome
    ctypedef int32_t ttt4_status

    enum:
        TTT4_NO_MOVE, TTT4_X, TTT4_O, TTT4_NOBODY, TTT4_NEVER
        TTT4_IN_PLAY, TTT4_X_WINS, TTT4_O_WINS, TTT4_TIE, TTT4_UNKNOWN
        TTT4_MAX_PLIES, TTT4_MAX_SIDE, TTT4_MAX_CELLS, TTT4_MAX_THREADS, TTT4_MAX_PUSH
        TTT4_MAX_CELL_TEXT, TTT4_MAX_VARIANT_TEXT, TTT4_MAX_POSITION_TEXT, TTT4_MAX_RULED_TEXT
        TTT4_MAX_RECORD_TEXT, TTT4_MAX_SPLIT_PLIES, TTT4_GRAVITY
        TTT4_OK, TTT4_ERR_ARGUMENT, TTT4_ERR_NO_MEMORY, TTT4_ERR_THREAD, TTT4_ERR_OVERFLOW
        TTT4_ERR_BOARD_SIZE, TTT4_ERR_NO_SUCH_PLAYER, TTT4_ERR_NO_SUCH_CELL, TTT4_ERR_ILLEGAL_X
        TTT4_ERR_ILLEGAL_O, TTT4_ERR_SYNTAX, TTT4_ERR_READ, TTT4_ERR_WRITE, TTT4_ERR_SHAPE
        TTT4_ERR_NO_PROOF, TTT4_ERR_NOT_CERTIFICATE
        TTT4_ERR_TIME_LIMIT, TTT4_ERR_NODE_LIMIT, TTT4_ERR_DEPTH_LIMIT, TTT4_ERR_MEMORY_LIMIT
        TTT4_ERR_CANCELLED, TTT4_ERR_NO_MOVES, TTT4_ERR_BAD_HOOK, TTT4_ERR_CYCLE, TTT4_ERR_USER
        TTT4_READ_POSITION, TTT4_READ_NOTICE, TTT4_READ_ERROR

    const char *ttt4_version()
    const char *ttt4_status_message(ttt4_status)

    # state.h, check.h, history.h

    ctypedef struct ttt4_state_ops:
        size_t (*find_all_moves)(const void *, ttt4_move *, size_t) noexcept
        ttt4_status (*do_move)(void *, ttt4_move) noexcept
        ttt4_status (*undo_move)(void *, ttt4_move) noexcept
        cbool (*game_over)(const void *) noexcept
        ttt4_status (*get_value)(const void *, int *) noexcept
        ttt4_player (*to_move)(const void *) noexcept
        size_t (*key)(const void *, uint8_t *, size_t) noexcept
        size_t (*class_key)(const void *, uint8_t *, size_t) noexcept
        size_t (*candidate_moves)(const void *, ttt4_move *, size_t) noexcept
        int32_t (*soonest_win)(const void *, ttt4_player) noexcept
        int32_t (*evaluate)(const void *) noexcept
        int (*playout)(const void *, uint64_t) noexcept
        size_t (*noisy_moves)(const void *, ttt4_move *, size_t) noexcept
        int32_t (*max_margin)(const void *) noexcept

    ctypedef struct ttt4_state:
        const ttt4_state_ops *ops
        void *self

    ctypedef struct ttt4_check_options:
        uint64_t games, seed

    ctypedef struct ttt4_check_report:
        size_t length
        ttt4_move moves[TTT4_MAX_PLIES]
        char message[160]

    ctypedef struct ttt4_history

    ttt4_status ttt4_state_check(ttt4_state, const ttt4_check_options *, ttt4_check_report *)
    size_t ttt4_state_find_all_moves(ttt4_state, ttt4_move *, size_t)
    cbool ttt4_state_game_over(ttt4_state)
    ttt4_status ttt4_history_new(ttt4_state, ttt4_history **)
    void ttt4_history_free(ttt4_history *)
    ttt4_status ttt4_history_do_move(ttt4_history *, ttt4_move)
    size_t ttt4_history_get_moves(const ttt4_history *, ttt4_move *, size_t)

    # game.h, text.h, record.h

    ctypedef struct ttt4_game
    ctypedef struct ttt4_record

    ctypedef struct ttt4_rules:
        int32_t rows, cols, k
        ttt4_player first
        uint64_t variant

    ctypedef struct ttt4_parse_error:
        size_t offset
        char message[160]

    ttt4_status ttt4_rules_require_k(const ttt4_rules *)
    ttt4_status ttt4_game_new(const ttt4_rules *, ttt4_game **)
    ttt4_status ttt4_game_from_cells(const ttt4_rules *, const ttt4_player *, size_t, ttt4_player,
                                     ttt4_game **)
    ttt4_status ttt4_game_clone(const ttt4_game *, ttt4_game **)
    void ttt4_game_free(ttt4_game *)
    size_t ttt4_game_find_all_moves(const ttt4_game *, ttt4_move *, size_t)
    ttt4_status ttt4_game_undo_move(ttt4_game *, ttt4_move)
    cbool ttt4_game_over(const ttt4_game *)
    ttt4_status ttt4_game_get_value(const ttt4_game *, int *)
    ttt4_player ttt4_game_to_move(const ttt4_game *)
    ttt4_outcome ttt4_game_outcome(const ttt4_game *)
    ttt4_status ttt4_game_get_rules(const ttt4_game *, ttt4_rules *)
    ttt4_player ttt4_game_cell(const ttt4_game *, ttt4_move)
    size_t ttt4_game_get_cells(const ttt4_game *, ttt4_player *, size_t)
    size_t ttt4_game_winning_cells(const ttt4_game *, ttt4_move *, size_t)
    int32_t ttt4_game_reachability(const ttt4_game *)
    ttt4_state ttt4_game_state(ttt4_game *)

    ttt4_status ttt4_game_parse_cell(const ttt4_game *, const char *, ttt4_move *,
                                     ttt4_parse_error *)
    ttt4_status ttt4_rules_parse_size(const char *, ttt4_rules *, ttt4_parse_error *)
    ttt4_status ttt4_rules_parse_variant(const char *, ttt4_rules *, ttt4_parse_error *)
    ttt4_status ttt4_rules_parse_game(const char *, ttt4_rules *, ttt4_parse_error *)
    size_t ttt4_game_format_cell(const ttt4_game *, ttt4_move, char *, size_t)
    size_t ttt4_game_format_variant(const ttt4_game *, char *, size_t)
    size_t ttt4_game_format(const ttt4_game *, char *, size_t)
    size_t ttt4_game_format_ruled(const ttt4_game *, char *, size_t)

    ttt4_status ttt4_record_new(const ttt4_game *, ttt4_record **)
    ttt4_status ttt4_record_copy(ttt4_record *, const ttt4_record *)
    void ttt4_record_free(ttt4_record *)
    const ttt4_game *ttt4_record_start(const ttt4_record *)
    const ttt4_game *ttt4_record_game(const ttt4_record *)
    size_t ttt4_record_get_moves(const ttt4_record *, ttt4_move *, size_t)
    ttt4_status ttt4_record_do_move(ttt4_record *, ttt4_move)
    ttt4_status ttt4_record_undo_last(ttt4_record *)
    ttt4_status ttt4_record_parse_with(const char *, const ttt4_rules *, ttt4_record **,
                                       ttt4_parse_error *)
    size_t ttt4_record_format(const ttt4_record *, char *, size_t)

    # reader.h

    ctypedef struct ttt4_reader

    ctypedef struct ttt4_reader_options:
        const ttt4_rules *rules
        const char *marks
        size_t no_titles, keeps_illegal

    ctypedef struct ttt4_reading:
        const ttt4_record *record
        const char *message
        size_t column
        uint64_t line
        int32_t kind
        ttt4_status status

    ttt4_status ttt4_reader_new(const ttt4_reader_options *, ttt4_reader **)
    void ttt4_reader_free(ttt4_reader *)
    ttt4_status ttt4_reader_push(ttt4_reader *, const void *, size_t)
    ttt4_status ttt4_reader_end(ttt4_reader *)
    ttt4_status ttt4_reader_next(ttt4_reader *, ttt4_reading *)

    # limits.h, result.h

    ctypedef struct ttt4_progress:
        int64_t depth
        uint64_t nodes
        double seconds
        ttt4_move move
        int32_t estimate, replies, settled
        uint64_t bytes

    ctypedef struct ttt4_limits:
        size_t memory
        cbool (*progress)(void *, const ttt4_progress *) noexcept
        void *context
        int32_t depth, threads
        uint64_t nodes
        double seconds
        cbool no_book

    ctypedef struct ttt4_result:
        ttt4_move move
        ttt4_outcome winner
        int32_t plies
        ttt4_status stopped
        int64_t estimate
        uint64_t nodes
        double seconds
        int64_t depth
        int32_t least_margin, most_margin

    ctypedef struct ttt4_score:
        ttt4_move move
        ttt4_outcome winner
        int32_t plies, best
        int64_t estimate
        int32_t least_margin, most_margin

    # solver.h, analyzer.h, search.h

    ctypedef struct ttt4_analyzer
    ctypedef struct ttt4_search

    ttt4_status ttt4_solve(const ttt4_game *, const ttt4_limits *, ttt4_result *)
    ttt4_status ttt4_analyzer_new(ttt4_analyzer **)
    void ttt4_analyzer_free(ttt4_analyzer *)
    ttt4_status ttt4_analyzer_score_moves(ttt4_analyzer *, const ttt4_game *, const ttt4_limits *,
                                          ttt4_result *, ttt4_score *, size_t)
    ttt4_status ttt4_analyzer_find_winners(ttt4_analyzer *, const ttt4_game *, const ttt4_limits *,
                                           ttt4_result *, ttt4_score *, size_t)
    ttt4_status ttt4_search_new(ttt4_search **)
    void ttt4_search_free(ttt4_search *)
    ttt4_status ttt4_search_best_move(ttt4_search *, ttt4_state, const ttt4_limits *, ttt4_result *)
    ttt4_status ttt4_search_solve(ttt4_search *, ttt4_state, const ttt4_limits *, ttt4_result *)
    ttt4_status ttt4_search_find_winners(ttt4_search *, ttt4_state, const ttt4_limits *,
                                         ttt4_result *, ttt4_score *, size_t)
    ttt4_status ttt4_search_best_line(ttt4_search *, ttt4_state, const ttt4_limits *,
                                      ttt4_result *, ttt4_move *, size_t, size_t *)
    ttt4_status ttt4_search_score_moves(ttt4_search *, ttt4_state, const ttt4_limits *,
                                        ttt4_result *, ttt4_score *, size_t)

    # mcts.h

    ctypedef struct ttt4_mcts

    enum:
        TTT4_MAX_MCTS_BATCH

    ctypedef struct ttt4_mcts_leaves:
        size_t count
        const size_t *starts
        const ttt4_move *moves
        double *priors
        double *values

    ctypedef struct ttt4_mcts_options:
        uint64_t seed
        double exploration, noise, noise_alpha, temperature
        size_t batch_size
        ttt4_status (*batch_guide)(void *, const ttt4_mcts_leaves *) noexcept
        ttt4_status (*note_leaf)(void *, ttt4_state, size_t) noexcept
        ttt4_status (*guide)(void *, ttt4_state, const ttt4_move *, size_t, double *,
                             double *) noexcept
        void *context

    ctypedef struct ttt4_mcts_move:
        ttt4_move move
        ttt4_outcome winner
        uint64_t visits
        double value, policy

    ttt4_status ttt4_mcts_new(const ttt4_mcts_options *, ttt4_mcts **)
    void ttt4_mcts_free(ttt4_mcts *)
    ttt4_status ttt4_mcts_search(ttt4_mcts *, ttt4_state, const ttt4_limits *, ttt4_result *)
    ttt4_status ttt4_mcts_do_move(ttt4_mcts *, ttt4_state, ttt4_move)
    ttt4_status ttt4_mcts_get_moves(const ttt4_mcts *, ttt4_mcts_move *, size_t, size_t *)

    # count.h

    ctypedef struct ttt4_counts:
        uint64_t positions, classes, games, x_wins, o_wins, ties
        cbool is_endless

    ttt4_status ttt4_state_perft(ttt4_state, const ttt4_limits *, int32_t, uint64_t *)
    ttt4_status ttt4_state_count(ttt4_state, const ttt4_limits *, ttt4_counts *)

    # bot.h, match.h

    ctypedef struct ttt4_bot

    ctypedef struct ttt4_bot_options:
        int32_t level
        uint64_t seed

    ctypedef struct ttt4_contestant:
        ttt4_bot *bot
        const ttt4_limits *limits
        void *context
        ttt4_status (*choose)(void *, const ttt4_game *, ttt4_move *) noexcept
        ttt4_status (*choose_for_state)(void *, ttt4_state, ttt4_move *) noexcept

    ctypedef struct ttt4_match_options:
        ttt4_status (*on_game)(void *, const ttt4_record *) noexcept
        ttt4_status (*on_history)(void *, const ttt4_history *, ttt4_state) noexcept
        void *context
        uint64_t games, seed
        size_t swap_sides
        int32_t opening_plies, max_plies
        cbool illegal_move_loses

    ctypedef struct ttt4_match_result:
        uint64_t games, x_wins, o_wins, ties, broken_off
        uint64_t lengths[TTT4_MAX_CELLS + 1]
        uint64_t forfeits[2]

    ctypedef struct ttt4_rating:
        uint64_t wins, losses
        double share, share_low, share_high, elo, elo_low, elo_high

    const char *ttt4_level_name(int32_t)
    ttt4_status ttt4_bot_new(const ttt4_bot_options *, ttt4_bot **)
    void ttt4_bot_free(ttt4_bot *)
    ttt4_status ttt4_bot_choose(ttt4_bot *, const ttt4_game *, const ttt4_limits *, ttt4_result *)
    ttt4_status ttt4_bot_choose_for_state(ttt4_bot *, ttt4_state, const ttt4_limits *,
                                          ttt4_result *)
    ttt4_status ttt4_match_play(const ttt4_game *, const ttt4_contestant *,
                                const ttt4_contestant *, const ttt4_match_options *,
                                ttt4_match_result *)
    ttt4_status ttt4_match_play_state(ttt4_state, const ttt4_contestant *, const ttt4_contestant *,
                                      const ttt4_match_options *, ttt4_match_result *)
    ttt4_status ttt4_match_rate(const ttt4_match_result *, ttt4_rating *)

    # why.h, review.h, svg.h

    ctypedef struct ttt4_review

    ctypedef struct ttt4_review_result:
        size_t length, losing_ply
        ttt4_outcome winner
        ttt4_status stopped
        uint64_t nodes
        double seconds

    ctypedef struct ttt4_judgement:
        char name[TTT4_MAX_CELL_TEXT]
        ttt4_move move, suggestion, preferred
        ttt4_player player
        ttt4_status refusal
        ttt4_outcome before, after
        int32_t verdict, plies_before, plies_after, is_forced
        int32_t estimate_before, estimate_after, is_probable_mistake

    ctypedef struct ttt4_svg_options:
        const ttt4_move *line
        const ttt4_score *scores
        size_t line_length, score_count
        const ttt4_move *last_move
        const char *caption

    ttt4_status ttt4_why(const ttt4_game *, const ttt4_limits *, ttt4_result *, ttt4_move *, size_t,
                         size_t *)
    ttt4_status ttt4_why_for_state(ttt4_search *, ttt4_state, const ttt4_limits *, ttt4_result *,
                                   ttt4_move *, size_t, size_t *)
    cbool ttt4_game_is_forced(const ttt4_game *, ttt4_move)
    const char *ttt4_grade_name(int32_t)
    ttt4_status ttt4_review_new(ttt4_review **)
    void ttt4_review_free(ttt4_review *)
    ttt4_status ttt4_review_run(ttt4_review *, const ttt4_record *, const ttt4_limits *,
                                ttt4_review_result *)
    ttt4_status ttt4_review_run_history(ttt4_review *, const ttt4_history *, const ttt4_limits *,
                                        ttt4_review_result *)
    ttt4_status ttt4_review_get_move(const ttt4_review *, size_t, ttt4_judgement *)
    size_t ttt4_review_get_better(const ttt4_review *, size_t, ttt4_move *, size_t)
    ttt4_status ttt4_record_parse_for_review(const char *, const ttt4_rules *, ttt4_record **,
                                             ttt4_parse_error *)
    size_t ttt4_game_format_svg(const ttt4_game *, const ttt4_svg_options *, char *, size_t)

    # symmetry.h, sample.h

    ctypedef struct ttt4_sample_options:
        size_t unique
        uint64_t count, seed, move_nodes
        int32_t least_marks, marks_below, unforced
        int32_t level "from"

    ctypedef struct ttt4_sample_result:
        int32_t is_all, is_approximate

    int32_t ttt4_game_count_symmetries(const ttt4_game *)
    int32_t ttt4_symmetry_inverse(int32_t)
    ttt4_move ttt4_game_map_cell(const ttt4_game *, int32_t, ttt4_move)
    ttt4_status ttt4_game_transform(ttt4_game *, int32_t)
    ttt4_status ttt4_game_canonicalize(ttt4_game *, int32_t *)
    ttt4_status ttt4_sample(const ttt4_game *, const ttt4_sample_options *, const ttt4_limits *,
                            ttt4_status (*)(void *, const ttt4_game *) noexcept, void *,
                            ttt4_sample_result *)

    # batch.h, label.h

    ctypedef struct ttt4_batch

    ctypedef struct ttt4_batch_arrays:
        size_t games, cells
        int8_t *boards
        uint8_t *masks
        int8_t *to_move
        int8_t *outcomes
        int8_t *rewards
        int8_t *final_boards
        uint8_t *action_masks

    ctypedef struct ttt4_label_arrays:
        size_t positions, cells, winners_only
        const int8_t *boards
        const int8_t *to_move
        int8_t *winners
        int16_t *plies
        ttt4_move *moves
        int8_t *move_winners
        int16_t *move_plies
        int8_t *move_best

    int32_t ttt4_game_count_actions(const ttt4_game *)
    int32_t ttt4_game_action_of(const ttt4_game *, ttt4_move)
    ttt4_move ttt4_game_move_of(const ttt4_game *, int32_t)
    ttt4_status ttt4_batch_new(const ttt4_game *, size_t, ttt4_batch **)
    void ttt4_batch_free(ttt4_batch *)
    ttt4_status ttt4_batch_reset(ttt4_batch *)
    ttt4_status ttt4_batch_observe(const ttt4_batch *, const ttt4_batch_arrays *)
    ttt4_status ttt4_batch_step(ttt4_batch *, const ttt4_move *, const ttt4_batch_arrays *,
                                size_t *)
    ttt4_status ttt4_batch_draw_moves(const ttt4_batch *, uint64_t, ttt4_move *, size_t)
    ttt4_status ttt4_batch_reset_some(ttt4_batch *, const uint8_t *, size_t)
    ttt4_status ttt4_batch_choose_moves(const ttt4_batch *, ttt4_bot *, const ttt4_limits *,
                                        const int8_t *, ttt4_move *, size_t)
    ttt4_status ttt4_batch_get_game(const ttt4_batch *, size_t, ttt4_game **)
    ttt4_status ttt4_batch_set_game(ttt4_batch *, size_t, const ttt4_game *)
    ttt4_status ttt4_analyzer_label(ttt4_analyzer *, const ttt4_rules *, const ttt4_label_arrays *,
                                    const ttt4_limits *, size_t *)

    # certificate.h

    ctypedef struct ttt4_join_report:
        size_t faulty_part
        char missing[TTT4_MAX_POSITION_TEXT]
        const char *fault
        size_t offset

    ctypedef struct ttt4_certificate_report:
        ttt4_outcome winner
        const char *fault
        size_t offset
        char position[TTT4_MAX_POSITION_TEXT]

    ttt4_status ttt4_check_certificate(const char *, ttt4_certificate_report *)
    ttt4_status ttt4_certify(const ttt4_game *, const ttt4_limits *, const char *, ttt4_result *)
    ttt4_status ttt4_split(const ttt4_game *, int32_t, const ttt4_limits *,
                           ttt4_status (*)(void *, const ttt4_game *) noexcept, void *)
    ttt4_status ttt4_join(const ttt4_game *, const char *const *, size_t, const ttt4_limits *,
                          const char *, ttt4_result *, ttt4_join_report *)
