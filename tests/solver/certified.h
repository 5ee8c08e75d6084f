/* Makes certificates in a scratch folder, and has the checker read them. */
#ifndef TESTS_SOLVER_CERTIFIED_H
#define TESTS_SOLVER_CERTIFIED_H

#include "checker/checker.h"
#include "support/support.h"

/* A checked fixture: makes the folder and enters it, and removes it. */
void enter_proof_folder(void);
void leave_proof_folder(void);

/* The caller frees it. NULL if there is no such file. */
unsigned char *read_whole(const char *path, size_t *size);

void write_whole(const char *path, const void *bytes, size_t size);

/* Requires the file to be a valid certificate of this position and winner. */
void require_certificate(const char *path, const ttt4_game *game, ttt4_outcome winner);

/* Certifies a position, and requires a valid file unless a limit ran out. */
ttt4_result certify_and_check(const ttt4_game *game, const ttt4_limits *limits);

/* How many files the folder has, hidden ones too. */
int count_files(void);

#endif
