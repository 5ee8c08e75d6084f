/* The solver's table: an entry for each key, both of a fixed size. Keys are compared whole.
 *
 * It is many small tables, the shards, each with its own lock. A shard starts empty and doubles as
 * it fills, so an easy position touches little memory and no growth step takes long. A full shard
 * forgets the entries that took the least work. Beyond the size of a processor's cache it grows
 * only if the present job has filled it, so that many small jobs stay quick. Once the system
 * refuses memory, none grows again.
 */
#ifndef TTT4_SOLVER_TABLE_H
#define TTT4_SOLVER_TABLE_H

#include <stdatomic.h>
#include <ttt4/status.h>

enum { TABLE_SHARDS = 256 };

typedef struct {
    unsigned char *buckets;
    uint32_t bucket_count, filled;
    uint32_t job, stored; /* the last job that stored here, and how often it did */
    atomic_bool locked;
} table_shard;

/* All zero is a closed table. */
typedef struct {
    size_t key_size, entry_size, bucket_size;
    uint32_t shard_count, most_buckets; /* the latter for each shard */
    uint32_t job;                       /* changed by the owner when unrelated work begins */
    bool is_shared;                     /* set while several threads use it */
    atomic_bool was_refused;
    table_shard shards[TABLE_SHARDS];
} ttt4_solver_table;

/* Readies a closed table, which then stays within `memory` bytes or one bucket. Both sizes are
 * multiples of 8. */
void ttt4_solver_table_open(ttt4_solver_table *table, size_t key_size, size_t entry_size,
                            size_t memory);

/* Frees every entry. */
void ttt4_solver_table_close(ttt4_solver_table *table);

/* Says that a hash will soon be looked up. It is only a hint. */
void ttt4_solver_table_prefetch(const ttt4_solver_table *table, uint64_t hash);

/* Copies the key's entry out, if there is one. */
bool ttt4_solver_table_find(ttt4_solver_table *table, uint64_t hash, const void *key, void *entry);

/* Saves an entry that took `work` more nodes. Nothing overwrites one that `is_final`. Fails only if
 * there is no memory for a shard's first bucket. */
ttt4_status ttt4_solver_table_store(ttt4_solver_table *table, uint64_t hash, const void *key,
                                    const void *entry, uint64_t work, bool is_final);

#endif
