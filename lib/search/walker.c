#include "search/walker.h"

#include <stdlib.h>
#include <string.h>

/* Starting a team takes as long as about this many nodes. */
enum { SOLO_NODES = 1000 };

void ttt4_walker_clear(walker *self) {
    ttt4_cursor_free(&self->cursor);
    free(self->frames);
    free(self->lore);
    free(self->lines);
    memset(self, 0, sizeof *self);
}

void ttt4_walkers_clear(walker_set *walkers) {
    ttt4_walker_clear(&walkers->first);
    while (walkers->other_count)
        ttt4_walker_clear(&walkers->others[--walkers->other_count]);
    free(walkers->others);
    walkers->others = NULL;
}

bool ttt4_walker_add_frames(walker *self, int ply) {
    size_t count = 2 * (size_t)ply + 8;
    ply_frame *frames = realloc(self->frames, count * sizeof *frames);
    if (!frames) {
        cursor_fail(&self->cursor, TTT4_ERR_NO_MEMORY);
        return false;
    }
    for (ply_frame *added = frames + self->frame_count; added < frames + count; added++) {
        added->move = added->refutation = added->killers[0] = added->killers[1] = TTT4_NO_MOVE;
        added->usual_nodes = 0;
    }
    self->frames = frames;
    self->frame_count = count;
    return true;
}

bool ttt4_walker_need_lore(walker *self) {
    if (!self->lore) self->lore = calloc(1, sizeof *self->lore);
    if (!self->lore) cursor_fail(&self->cursor, TTT4_ERR_NO_MEMORY);
    return self->lore != NULL;
}

/* Runs the job on one walker, and says whether it finished. */
static bool run_job(walker *self, ttt4_budget *budget, walker_job *job, const void *question,
                    int32_t *answer) {
    self->budget = budget;
    *answer = job(self, question);
    if (self->cursor.is_full) { /* a limit, and no failure */
        self->cursor.is_full = false;
        self->cursor.status = TTT4_OK;
        budget->stopped = TTT4_ERR_MEMORY_LIMIT;
    }
    return !walker_is_halted(self);
}

typedef struct {
    walker *walker;
    ttt4_budget budget;
    int32_t answer;
    bool has_finished;
    char gap[64]; /* keeps two threads' budgets off one cache line */
} team_seat;

typedef struct {
    walker_job *job;
    const void *question;
    team_seat *seats;
} team_task;

static void run_member(void *context, ttt4_team *team, int member) {
    const team_task *task = context;
    team_seat *seat = &task->seats[member];
    seat->budget.is_needless = &team->is_done;
    seat->walker->team = team;
    seat->has_finished =
        run_job(seat->walker, &seat->budget, task->job, task->question, &seat->answer);
    seat->walker->team = NULL;
}

static bool add_walkers(walker_set *walkers, size_t count) {
    if (count <= walkers->other_count) return true;
    walker *others = realloc(walkers->others, count * sizeof *others);
    if (!others) return false;
    memset(others + walkers->other_count, 0, (count - walkers->other_count) * sizeof *others);
    walkers->others = others;
    walkers->other_count = count;
    return true;
}

/* Gives each member a walker on a state of its own, and an equal share of the nodes. Returns how
 * many it could seat. */
static int seat_team(walker_set *walkers, const ttt4_budget *budget, team_seat *seats) {
    const walker *first = &walkers->first;
    int size = budget->limits.threads;
    uint64_t share =
        budget->limits.nodes ? (budget->limits.nodes - budget->nodes) / (uint64_t)size : 0;
    seats[0] =
        (team_seat){.walker = &walkers->first, .budget = ttt4_budget_lend(budget, 100, share)};
    for (int member = 1; member < size; member++) {
        walker *other = &walkers->others[member - 1];
        void *copy = first->cursor.ops.copy_state(first->cursor.self);
        if (!copy) return member;
        ttt4_cursor_open(&other->cursor, (ttt4_state){&first->cursor.ops, copy});
        other->cursor.stack_limit = first->cursor.stack_limit;
        other->table = first->table;
        other->member = member;
        other->reach = first->reach;
        seats[member] = (team_seat){.walker = other, .budget = seats[0].budget};
        seats[member].budget.limits.progress = NULL;
    }
    return size;
}

/* Books what the members spent and met, and returns the seat of one that finished, or NULL. */
static const team_seat *dismiss_team(team_seat *seats, int size, ttt4_budget *budget) {
    ttt4_cursor *cursor = &seats[0].walker->cursor;
    const team_seat *finisher = NULL;
    ttt4_status stopped = TTT4_OK;
    uint64_t nodes_before = budget->nodes;
    for (team_seat *seat = seats + size; seat-- > seats;) {
        if (seat->has_finished) finisher = seat;
        if (seat->budget.stopped > 0 && seat->budget.stopped != TTT4_ERR_NODE_LIMIT &&
            stopped != TTT4_ERR_CANCELLED)
            stopped = seat->budget.stopped;
        if (seat == seats) break;
        seats[0].budget.nodes += seat->budget.nodes - nodes_before;
        cursor_fail(cursor, seat->walker->cursor.status);
        cursor->ops.free_state(seat->walker->cursor.self);
    }
    ttt4_budget_settle(budget, &seats[0].budget);
    if (!finisher) budget->stopped = stopped;
    return finisher;
}

static walker *run_team(walker_set *walkers, ttt4_budget *budget, team_task task, int32_t *answer) {
    walker *first = &walkers->first;
    int size = budget->limits.threads;
    task.seats =
        add_walkers(walkers, (size_t)size - 1) ? malloc((size_t)size * sizeof *task.seats) : NULL;
    if (!task.seats) {
        cursor_fail(&first->cursor, TTT4_ERR_NO_MEMORY);
        return NULL;
    }
    int seated = seat_team(walkers, budget, task.seats);
    ttt4_status status = seated < size ? TTT4_ERR_NO_MEMORY : ttt4_table_share(first->table, size);
    /* The members keep their own budgets, so the team's is one that nothing can stop. */
    ttt4_budget unused = {.limits.threads = size};
    if (!status) status = ttt4_team_run(&unused, run_member, &task);
    ttt4_table_share(first->table, 0);
    cursor_fail(&first->cursor, status);

    const team_seat *finisher = dismiss_team(task.seats, seated, budget);
    walker *finished = finisher && !first->cursor.status ? finisher->walker : NULL;
    if (finished) *answer = finisher->answer;
    free(task.seats);
    return finished;
}

static bool wants_team(const ttt4_cursor *cursor, const ttt4_budget *budget) {
    uint64_t least_nodes = 2 * (uint64_t)SOLO_NODES + (uint64_t)budget->limits.threads;
    return budget->limits.threads > 1 && cursor->ops.copy_state && cursor->ops.free_state &&
           cursor_class_key(cursor) &&
           (!budget->limits.nodes || budget->limits.nodes - budget->nodes > least_nodes);
}

walker *ttt4_walkers_run(walker_set *walkers, ttt4_table *table, ttt4_budget *budget,
                         walker_job *job, const void *question, int32_t *answer) {
    walker *first = &walkers->first, *finished = NULL;
    first->table = table;
    if (wants_team(&first->cursor, budget)) {
        /* What the first walker does alone stays in the table for the team. */
        ttt4_budget solo = ttt4_budget_lend(budget, 100, SOLO_NODES);
        if (run_job(first, &solo, job, question, answer)) finished = first;
        ttt4_budget_settle(budget, &solo);
        if (solo.stopped != TTT4_ERR_NODE_LIMIT) budget->stopped = solo.stopped;
    }
    /* A team stops when one member has spent its nodes; the rest of theirs are shared out again. */
    while (!finished && !first->cursor.status && !budget->stopped) {
        if (wants_team(&first->cursor, budget))
            finished = run_team(walkers, budget, (team_task){job, question, NULL}, answer);
        else if (run_job(first, budget, job, question, answer))
            finished = first;
    }
    return finished;
}
