/* The game's `save`: as a process, and linked in here to watch its steps. */
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/saved_game.h"
#include "support/process.h"

#define SAVED "..../..../..../.... k=3\n"

/* What is typed, and the file that it means. */
static const char *const names[][2] = {
    {"~/g.txt", "home/g.txt"},
    {"~/\"my game\"", "home/my game"},
    {"\"my game.txt\"", "my game.txt"},
    {"'$HOME \\ \"'", "$HOME \\ \""},
    {"my\\ game\\$", "my game$"},
    {"\"$HOME/a\\\"\\b\"", "home/a\"\\b"},
    {"${HOME}2", "home2"},
    {"'~'", "~"},
    {"~no such user", "~no such user"},
    {"Ann's  $5 game~", "Ann's  $5 game~"},
};

START_TEST(a_name_means_what_it_does_in_a_shell) {
    REQUIRE(!setenv("TYPED", names[_i][0], 1) && !setenv("MEANT", names[_i][1], 1));
    EXPECT(run("mkdir home; printf 'save %%s\\n' \"$TYPED\" | HOME=$PWD/home ttt4-game >&2;"
               "cat \"$MEANT\""),
           0, SAVED, "Saved to ");
}
END_TEST

static const char *const faulty_names[][2] = {
    {"\"game", "quote is not closed"}, {"\"\"", "needs a file name"},
    {"$UNSET/game", "not set"},        {"${HOME", "not set"},
    {"loop", "cannot save to loop"},
};

START_TEST(a_faulty_name_saves_nothing) {
    run_result result =
        run("ln -s loop loop; echo 'save %s' | ttt4-game >&2; ls -AF", faulty_names[_i][0]);
    EXPECT(result, 0, "", faulty_names[_i][1]);
    ck_assert_str_eq(result.out, "loop@\n");
}
END_TEST

START_TEST(it_goes_through_dangling_links) {
    EXPECT(run("mkdir a b; ln -s ../b/next a/link; ln -s \"$PWD/b/last\" b/next; ln -s game b/last;"
               "echo save a/link | ttt4-game >&2; test -L a/link && test -L b/last && cat b/game"),
           0, SAVED, "Saved to a/link.");
}
END_TEST

START_TEST(a_name_may_be_as_long_as_the_system_allows) {
    EXPECT(run("name=$(printf %%0255d 0); echo save $name | ttt4-game >&2; cat $name"), 0, SAVED,
           "");
}
END_TEST

static int signal_in_sync;

/* Stands in for the C library's: notes what is synced, and whether the game has its name by then.
 */
int fsync(int fd) {
    struct stat file;
    FILE *log = fopen("log", "a");
    if (!log || fstat(fd, &file)) abort();
    fprintf(log, "%s %s\n", S_ISDIR(file.st_mode) ? "folder" : "file",
            access("saves/game", F_OK) ? "before" : "after");
    fclose(log);
    return raise(signal_in_sync);
}

START_TEST(a_signal_waits_until_the_file_and_its_folder_are_synced) {
    signal_in_sync = (int[]){SIGTERM, SIGHUP, SIGINT}[_i];
    REQUIRE(mkdir("saves", 0777) == 0);
    pid_t saver = fork();
    if (!saver) {
        ttt4_record *record = NULL;
        signal(signal_in_sync, SIG_DFL);
        if (!ttt4_record_parse("4x4", 0, &record, NULL)) save_game(record, "saves/game");
        _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(saver, &status, 0) == saver);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == signal_in_sync);
    ck_assert_str_eq(run("ls -A saves; cat saves/game log").out,
                     "game\n" SAVED "file before\nfolder after\n");
}
END_TEST

void add_tests(TCase *quick, TCase *slow) {
    (void)slow;
    tcase_add_checked_fixture(quick, enter_scratch, leave_scratch);
    tcase_add_loop_test(quick, a_name_means_what_it_does_in_a_shell, 0, LENGTH(names));
    tcase_add_loop_test(quick, a_faulty_name_saves_nothing, 0, LENGTH(faulty_names));
    tcase_add_test(quick, it_goes_through_dangling_links);
    tcase_add_test(quick, a_name_may_be_as_long_as_the_system_allows);
    tcase_add_loop_test(quick, a_signal_waits_until_the_file_and_its_folder_are_synced, 0, 3);
}
