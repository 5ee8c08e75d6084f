/* Writing files. The game's `save` is linked in here too, to watch its steps. */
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
    {"game (1) *;`ls`", "game (1) *;`ls`"},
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

static const struct {
    const char *content;
    bool is_replaced;
} older_files[] = {
    {"", true},
    {"4x4 k=3 moves=9\\n", true},
    {"\\357\\273\\277XO./.X./... k=3\\r\\n\\r\\n", true},
    {"buy milk\\n", false},
    {"ox\\n", false},
    {"3x3 k=3 # my best game\\n", false},
    {"3x3 k=3\\n4x4 k=3\\n", false},
    {"3x3 k=3\\n\\000more", false},
};

START_TEST(a_script_replaces_only_a_saved_game) {
    run_result result = run("printf '%s' | tee old >file; echo save file | ttt4-game >&2;"
                            "cmp -s old file && echo kept || cat file",
                            older_files[_i].content);
    if (older_files[_i].is_replaced)
        EXPECT(result, 0, SAVED, "Saved to file.");
    else
        EXPECT(result, 0, "kept", "file holds something other than a saved game");
}
END_TEST

START_TEST(a_person_is_asked_first) {
    static dialogue talk;
    run("echo buy milk >notes");
    start_dialogue(&talk, "exec ttt4-game", ON_TERMINAL);
    await(&talk, "=> ");
    say(&talk, "save notes\n");
    await(&talk, "Replace it?");
    say(&talk, _i ? "yes\n" : "\n");
    await(&talk, _i ? "Saved to notes." : "not saved");
    await(&talk, "=> ");
    say(&talk, "quit\n");
    ck_assert_int_eq(end_dialogue(&talk), 0);
    ck_assert_str_eq(run("cat notes").out, _i ? SAVED : "buy milk\n");
}
END_TEST

/* Each writes to the file $f, and what it writes has the second text in it. */
static const char *const writers[][2] = {
    {"printf 'save %s\\nquit' $f | ttt4-game", SAVED},
    {"ttt4-analyze solve --proof $f 3x3", "ttt4-certificate 1\n"},
    {"ttt4-simulation --games 1 --records $f", "k=3 moves="},
};

START_TEST(every_writer_keeps_modes_and_links) {
    const char *command = writers[_i][0], *written = writers[_i][1];
    EXPECT(run("f=own; : >own; chmod 600 own; %s >&2; cat own", command), 0, written, "");
    EXPECT(run("ls -l own"), 0, "-rw-------", "");
    EXPECT(run("f=link; ln -s later link; %s >&2; test -L link && cat later", command), 0, written,
           "");
}
END_TEST

START_TEST(every_writer_appends_to_what_is_no_file_of_its_own) {
    const char *command = writers[_i][0], *written = writers[_i][1];
    const char *streams[][2] = {
        {"/dev/stdout", ">>"}, {"/dev/fd/3", "3>>"}, {"/dev/stderr", "2>>"}};
    for (int i = 0; i < LENGTH(streams); i++)
        EXPECT(run("f=%s; echo before >log; %s %slog; head -n 1 log | grep -q ^before && cat log",
                   streams[i][0], command, streams[i][1]),
               0, written, "");
    EXPECT(run("f=pipe; mkfifo pipe; cat pipe & %s >&2; wait; test -p pipe", command), 0, written,
           "");
}
END_TEST

START_TEST(a_full_disk_leaves_whole_records) {
    EXPECT(run("(ulimit -f 3; ttt4-simulation --games 1000 --seed 1 --records games);"
               "ttt4-simulation --games 1000 --seed 1 --records - | head -n $(wc -l <games) |"
               "cmp - games && test -s games"),
           0, "", "cannot write games: File too large");
}
END_TEST

/* The torn line is added by hand, since a kill seldom meets a write. `cat` waits for the guard. */
START_TEST(a_kill_leaves_whole_records) {
    EXPECT(run("{ ttt4-simulation --games 99999999 -x medium --records games &"
               " until test -s games; do sleep 0.01; done;"
               " kill -STOP $!; sleep 0.1; printf ..../.. >>games; kill -KILL $!; } | cat;"
               "test -z \"$(tail -c 1 games)\" && grep -vc moves= games"),
           1, "0\n", "");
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
    tcase_add_loop_test(quick, a_script_replaces_only_a_saved_game, 0, LENGTH(older_files));
    tcase_add_loop_test(quick, a_person_is_asked_first, 0, 2);
    tcase_add_loop_test(quick, every_writer_keeps_modes_and_links, 0, LENGTH(writers));
    tcase_add_loop_test(quick, every_writer_appends_to_what_is_no_file_of_its_own, 0,
                        LENGTH(writers));
    tcase_add_test(quick, a_full_disk_leaves_whole_records);
    tcase_add_test(quick, a_kill_leaves_whole_records);
    tcase_add_test(quick, a_name_may_be_as_long_as_the_system_allows);
    tcase_add_loop_test(quick, a_signal_waits_until_the_file_and_its_folder_are_synced, 0, 3);
}
