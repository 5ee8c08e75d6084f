#include "search/breadth.h"

#include <stdlib.h>

#include "core/memory.h"

void ttt4_breadth_init(breadth_list *list, key_writer key, size_t memory) {
    *list = (breadth_list){.key = key,
                           .numbers = {.limit = memory, .value_size = sizeof(uint32_t)},
                           .root = 1,
                           .next = 1,
                           .end = 1};
}

void ttt4_breadth_finish(breadth_list *list) {
    free(list->origins);
    list->origins = NULL;
    list->origin_capacity = 0;
}

void ttt4_breadth_free(breadth_list *list) {
    ttt4_breadth_finish(list);
    ttt4_keymap_free(&list->numbers);
    free(list->met);
}

static bool reserve_origins(breadth_list *list, size_t more) {
    state_origin *origins = ttt4_grow(list->origins, &list->origin_capacity,
                                      list->end - list->root + more, sizeof *origins);
    if (origins) list->origins = origins;
    return origins != NULL;
}

ttt4_status ttt4_breadth_begin(breadth_list *list) {
    list->before = ttt4_keymap_here(&list->numbers);
    list->line[0] = list->root = list->next = list->end;
    if (!reserve_origins(list, 1)) return TTT4_ERR_NO_MEMORY;
    list->level_end = ++list->end;
    list->level = 0;
    return TTT4_OK;
}

void ttt4_breadth_abandon(breadth_list *list) {
    ttt4_breadth_finish(list);
    ttt4_keymap_go_back(&list->numbers, list->before);
    list->next = list->end = list->root;
}

static const state_origin *origin_of(const breadth_list *list, uint32_t number) {
    return &list->origins[number - list->root];
}

static void rewind_to(breadth_list *list, ttt4_cursor *cursor, uint32_t depth) {
    while (list->depth > depth)
        cursor_undo(cursor, origin_of(list, list->line[list->depth--])->move);
}

void ttt4_breadth_rewind(breadth_list *list, ttt4_cursor *cursor) {
    rewind_to(list, cursor, 0);
}

ttt4_status ttt4_breadth_go_to_next(breadth_list *list, ttt4_cursor *cursor, ttt4_budget *budget) {
    if (list->next == list->level_end) {
        list->level++;
        list->level_end = list->end;
    }
    list->met_count = list->met_key_bytes = 0;
    if (list->level >= (uint32_t)budget->limits.depth) return TTT4_ERR_DEPTH_LIMIT;
    uint32_t shared = list->level;
    for (uint32_t at = list->next; shared > list->depth || list->line[shared] != at; shared--)
        at = origin_of(list, at)->parent;
    rewind_to(list, cursor, shared);
    for (uint32_t ply = list->level, at = list->next; ply > shared; ply--) {
        list->line[ply] = at;
        at = origin_of(list, at)->parent;
    }
    while (list->depth < list->level && budget_step(budget) && !cursor->status &&
           cursor_play(cursor, origin_of(list, list->line[list->depth + 1])->move))
        list->depth++;
    return cursor->status ? cursor->status : budget->stopped;
}

void ttt4_breadth_meet(breadth_list *list, ttt4_cursor *cursor, ttt4_move move) {
    if (list->met_count == list->met_capacity) {
        met_state *met =
            ttt4_grow(list->met, &list->met_capacity, list->met_count + 1, sizeof *met);
        if (!met) {
            cursor_fail(cursor, TTT4_ERR_NO_MEMORY);
            return;
        }
        list->met = met;
    }
    met_state *met = &list->met[list->met_count];
    if (!cursor_read_key(cursor, list->key, &met->key)) return;
    ttt4_keymap_prefetch_slot(&list->numbers, &met->key);
    met->move = move;
    list->met_key_bytes += met->key.length;
    list->met_count++;
}

size_t ttt4_breadth_bytes(const breadth_list *list) {
    size_t origins = list->origins ? list->end - list->root + list->met_count : 0;
    return ttt4_keymap_bytes_with(&list->numbers, list->met_count, list->met_key_bytes) +
           origins * sizeof *list->origins + list->met_count * sizeof *list->met;
}

ttt4_status ttt4_breadth_number(breadth_list *list, ttt4_budget *budget) {
    ttt4_keymap *map = &list->numbers;
    if (list->met_count >= UINT32_MAX - list->end) return TTT4_ERR_MEMORY_LIMIT;
    if (!reserve_origins(list, list->met_count)) return TTT4_ERR_NO_MEMORY;
    ttt4_status status = ttt4_keymap_make_room(map, list->met_count, budget);
    for (size_t i = 0; i < list->met_count && !status; i++)
        ttt4_keymap_prefetch_record(map, &list->met[i].key);
    for (met_state *met = list->met; met < list->met + list->met_count && !status; met++) {
        size_t offset = 0;
        if ((status = ttt4_keymap_enter(map, &met->key, &offset))) break;
        memcpy(&met->number, map->records + offset, sizeof met->number);
        if (met->number) continue;
        met->number = list->end++;
        memcpy(map->records + offset, &met->number, sizeof met->number);
        list->origins[met->number - list->root] = (state_origin){list->next, met->move};
    }
    list->next += !status;
    return status;
}

uint32_t ttt4_breadth_find(const breadth_list *list, ttt4_cursor *cursor) {
    size_t offset = 0;
    uint32_t number = 0;
    if (cursor_read_key(cursor, list->key, &cursor->key) &&
        ttt4_keymap_find(&list->numbers, &cursor->key, &offset))
        memcpy(&number, list->numbers.records + offset, sizeof number);
    return number;
}
