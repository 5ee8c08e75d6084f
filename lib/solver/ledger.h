/* The solver's table: a record for each key, both of a fixed size. Keys are compared whole.
 *
 * It is many small tables, the shards, each with its own lock. A shard starts empty and doubles as
 * it fills, so an easy position touches little memory and no growth step takes long. A full shard
 * forgets the records that took the least work. Once the system refuses memory, none grows again.
 */
#ifndef TTT4_SOLVER_LEDGER_H
#define TTT4_SOLVER_LEDGER_H

#include <stdatomic.h>
#include <ttt4/status.h>

enum { LEDGER_SHARDS = 256 };

typedef struct {
    unsigned char *buckets;
    uint32_t bucket_count, filled;
    atomic_bool locked;
} ledger_shard;

/* All zero is a closed ledger. */
typedef struct {
    size_t key_size, record_size, bucket_size;
    uint32_t shard_count, most_buckets; /* the latter for each shard */
    bool is_shared;                     /* set while several threads use it */
    atomic_bool was_refused;
    void *_Atomic reserve; /* untouched memory, given back at a refusal */
    ledger_shard shards[LEDGER_SHARDS];
} ttt4_ledger;

/* Readies a closed ledger, which then stays within `memory` bytes or one bucket. Both sizes are
 * multiples of 8. */
void ttt4_ledger_open(ttt4_ledger *ledger, size_t key_size, size_t record_size, size_t memory);

/* Frees every record. */
void ttt4_ledger_close(ttt4_ledger *ledger);

/* Copies the key's record out, if there is one. */
bool ttt4_ledger_find(ttt4_ledger *ledger, uint64_t hash, const void *key, void *record);

/* Saves a record that took `work` more nodes. Nothing overwrites one that `is_final`. Fails only if
 * there is no memory for a shard's first bucket. */
ttt4_status ttt4_ledger_store(ttt4_ledger *ledger, uint64_t hash, const void *key,
                              const void *record, uint64_t work, bool is_final);

#endif
