/* A game loop that keeps drawing frames while a bot thinks on another thread. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <ttt4/ttt4.h>

typedef struct {
    ttt4_bot *bot;
    ttt4_game *game; /* the loop may read it meanwhile, but not change it */
    ttt4_limits limits;
    ttt4_result result;
    ttt4_status status;
    atomic_bool is_done;
} thought;

static void *think(void *context) {
    thought *work = context;
    work->status = ttt4_bot_choose(work->bot, work->game, &work->limits, &work->result);
    atomic_store(&work->is_done, true);
    return NULL;
}

/* Any call fits in 256 KiB of stack, but a thread gets only 128 KiB from musl unless it asks. */
static ttt4_status start_thinking(pthread_t *thread, thought *work) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes)) return TTT4_ERR_THREAD;
    int error = pthread_attr_setstacksize(&attributes, 256 << 10);
    if (!error) error = pthread_create(thread, &attributes, think, work);
    pthread_attr_destroy(&attributes);
    return error ? TTT4_ERR_THREAD : TTT4_OK;
}

int main(void) {
    thought work = {.limits = TTT4_LIMITS_INIT, .result = TTT4_RESULT_INIT};
    ttt4_cancel *cancel = NULL;
    pthread_t thread;
    ttt4_status status = ttt4_game_parse("15x15 k=5 moves=h8,h9", 0, &work.game, NULL);
    if (!status) status = ttt4_bot_new(NULL, &work.bot);
    if (!status) status = ttt4_cancel_new(&cancel);
    work.limits.seconds = 3600;
    work.limits.cancel = cancel;
    if (!status) status = start_thinking(&thread, &work);

    if (!status) {
        for (int frame = 0; !atomic_load(&work.is_done); frame++) {
            nanosleep(&(struct timespec){.tv_nsec = 16000000}, NULL); /* draw a frame here */
            if (frame == 10) ttt4_cancel_set(cancel, true);           /* "move now!" */
        }
        pthread_join(thread, NULL);
        status = work.status;
    }
    /* A cancelled bot still gives a legal move. */
    if (!status) status = ttt4_game_do_move(work.game, work.result.move);
    printf("%s: %s\n", status ? "Failed" : "Moved",
           ttt4_status_message(status ? status : work.result.stopped));
    ttt4_cancel_free(cancel);
    ttt4_bot_free(work.bot);
    ttt4_game_free(work.game);
    return status ? 1 : 0;
}
