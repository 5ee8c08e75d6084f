/* Defines the type SET, of SET_WORDS words, and its operations SET_OP(name). sets.h includes this
 * once for each kind of set. Sets are values, and the compiler unrolls the loops. */

typedef struct {
    uint64_t words[SET_WORDS];
} SET;

static inline SET SET_OP(none)(void) {
    return (SET){{0}};
}

static inline SET SET_OP (and)(SET a, SET b) {
    for (int i = 0; i < SET_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline SET SET_OP(or)(SET a, SET b) {
    for (int i = 0; i < SET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline SET SET_OP(minus)(SET a, SET b) {
    for (int i = 0; i < SET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool SET_OP(any)(SET set) {
    uint64_t all = 0;
    for (int i = 0; i < SET_WORDS; i++)
        all |= set.words[i];
    return all != 0;
}

static inline int SET_OP(count)(SET set) {
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++)
        count += count_bits(set.words[i]);
    return count;
}

static inline bool SET_OP(has)(SET set, int member) {
    return set.words[SET_WORDS > 1 ? member >> 6 : 0] >> (member & 63) & 1;
}

static inline void SET_OP(add)(SET *set, int member) {
    set->words[SET_WORDS > 1 ? member >> 6 : 0] |= bit(member & 63);
}

static inline void SET_OP(remove)(SET *set, int member) {
    set->words[SET_WORDS > 1 ? member >> 6 : 0] &= ~bit(member & 63);
}

/* The lowest member of a set that has one. */
static inline int SET_OP(first)(SET set) {
    int i = 0;
    while (i < SET_WORDS - 1 && !set.words[i])
        i++;
    return 64 * i + lowest_bit(set.words[i]);
}

/* Takes the lowest member out, if there is one: the step of a loop over a set. */
static inline bool SET_OP(pop)(SET *set, int *member) {
    for (int i = 0; i < SET_WORDS; i++) {
        if (!set->words[i]) continue;
        *member = 64 * i + lowest_bit(set->words[i]);
        set->words[i] &= set->words[i] - 1;
        return true;
    }
    return false;
}

#undef SET
#undef SET_OP
#undef SET_WORDS
