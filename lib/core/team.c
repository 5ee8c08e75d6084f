#include "core/team.h"

#include <stdlib.h>

#include "core/cancel.h"
#include "core/clock.h"
#include "core/thread.h"

/* Some C libraries give a thread less than the search needs. */
enum { MEMBER_STACK = 1 << 20 };

typedef struct {
    ttt4_thread thread;
    ttt4_team *team;
    int member;
    team_job *job;
    void *context;
} assignment;

static void carry_out(void *argument) {
    const assignment *task = argument;
    task->job(task->context, task->team, task->member);
    atomic_store(&task->team->is_done, true);
}

static bool start_member(assignment *task) {
    return ttt4_thread_start(&task->thread, MEMBER_STACK, carry_out, task);
}

static ttt4_status run_members(ttt4_team *team, assignment *tasks) {
    int started = 1;
    while (started < team->size && start_member(&tasks[started]))
        started++;
    if (started == team->size) carry_out(&tasks[0]);
    atomic_store(&team->is_done, true);
    for (int member = 1; member < started; member++)
        ttt4_thread_join(&tasks[member].thread);
    return started == team->size ? TTT4_OK : TTT4_ERR_THREAD;
}

ttt4_status ttt4_team_run(ttt4_budget *budget, team_job *job, void *context) {
    int size = budget->limits.threads;
    ttt4_team team = {
        .size = size, .budget = budget, .posts = calloc((size_t)size, sizeof *team.posts)};
    assignment *tasks = calloc((size_t)size, sizeof *tasks);
    ttt4_status status = TTT4_ERR_NO_MEMORY;
    if (team.posts && tasks) {
        for (int member = 0; member < size; member++)
            tasks[member] =
                (assignment){.team = &team, .member = member, .job = job, .context = context};
        status = run_members(&team, tasks);
        /* Books the last nodes, and notes the limit if a teammate was the first to meet it. */
        ttt4_budget_check(budget, atomic_load(&team.unpaid_nodes));
    }
    free(tasks);
    free(team.posts);
    return status;
}

/* With more threads than cores the caller's may wait long for a turn, so teammates watch too. */
static bool limit_is_met(const ttt4_budget *budget, uint64_t unpaid_nodes) {
    const ttt4_limits *limits = &budget->limits;
    return (limits->nodes && unpaid_nodes > limits->nodes) || ttt4_cancel_is_set(limits->cancel) ||
           (limits->seconds > 0 && ttt4_clock_seconds() - budget->start >= limits->seconds);
}

bool ttt4_team_spend(ttt4_team *team, int member, unsigned nodes) {
    bool may_go_on =
        member ? !limit_is_met(team->budget, atomic_fetch_add(&team->unpaid_nodes, nodes))
               : budget_spend_many(team->budget, nodes + atomic_exchange(&team->unpaid_nodes, 0));
    return may_go_on && !atomic_load(&team->is_done);
}
