#include "solver/team.h"

#include <pthread.h>
#include <stdlib.h>

/* Some C libraries give a thread less than the search needs. */
enum { HELPER_STACK = 1 << 20 };

typedef struct {
    pthread_t thread;
    ttt4_team *team;
    int member;
    team_job *job;
    void *context;
} assignment;

static void *carry_out(void *argument) {
    const assignment *task = argument;
    task->job(task->context, task->team, task->member);
    atomic_store(&task->team->is_done, true);
    return NULL;
}

static bool start_helper(assignment *task) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes)) return false;
    bool started = !pthread_attr_setstacksize(&attributes, HELPER_STACK) &&
                   !pthread_create(&task->thread, &attributes, carry_out, task);
    pthread_attr_destroy(&attributes);
    return started;
}

static ttt4_status run_members(ttt4_team *team, assignment *tasks) {
    int started = 1;
    while (started < team->size && start_helper(&tasks[started]))
        started++;
    if (started == team->size) carry_out(&tasks[0]);
    atomic_store(&team->is_done, true);
    for (int member = 1; member < started; member++)
        pthread_join(tasks[member].thread, NULL);
    return started == team->size ? TTT4_OK : TTT4_ERR_THREAD;
}

ttt4_status ttt4_team_run(int size, team_job *job, void *context) {
    ttt4_team team = {.size = size, .posts = calloc((size_t)size, sizeof *team.posts)};
    assignment *tasks = calloc((size_t)size, sizeof *tasks);
    ttt4_status status = TTT4_ERR_NO_MEMORY;
    if (team.posts && tasks) {
        for (int member = 0; member < size; member++)
            tasks[member] =
                (assignment){.team = &team, .member = member, .job = job, .context = context};
        status = run_members(&team, tasks);
    }
    free(tasks);
    free(team.posts);
    return status;
}

bool ttt4_team_spend(ttt4_team *team, int member, ttt4_budget *budget, unsigned nodes) {
    if (member)
        atomic_fetch_add(&team->unpaid_nodes, nodes);
    else if (!budget_spend_many(budget, nodes + atomic_exchange(&team->unpaid_nodes, 0)))
        return false;
    return !atomic_load(&team->is_done);
}
