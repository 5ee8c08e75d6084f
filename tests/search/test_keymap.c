#include "search/keymap.h"
#include "support/support.h"

static ttt4_status enter(ttt4_keymap *map, uint64_t number) {
    state_key key = {.length = sizeof number, .words = {number}};
    key.hash = hash_words(key.words, key.length);
    size_t value = 0;
    return ttt4_keymap_enter(map, &key, &value);
}

START_TEST(a_cancel_stops_the_map_from_growing) {
    ttt4_cancel *cancel = NULL;
    OK(ttt4_cancel_new(&cancel));
    ttt4_budget budget;
    OK(ttt4_budget_start(&budget, &(ttt4_limits){.size = sizeof(ttt4_limits), .cancel = cancel}));
    ttt4_keymap map = {.limit = 1 << 20, .budget = &budget};
    ttt4_status status = TTT4_OK;
    for (uint64_t number = 0; !status; number++) {
        ttt4_cancel_set(cancel, number >= 1000);
        status = enter(&map, number);
    }
    ck_assert_int_eq(status, TTT4_ERR_CANCELLED);
    ck_assert_uint_eq(map.count, 1536); /* three quarters of the slots */
    ck_assert_uint_eq(budget.nodes, 0);
    ttt4_keymap_free(&map);
    ttt4_cancel_free(cancel);
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_test(quick, a_cancel_stops_the_map_from_growing);
}
