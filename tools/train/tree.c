#include "tree.h"

#include <math.h>

#define UNLIKELY 5.0f /* below the root, a move this far behind in logits gets no edge */
#define EXPLORATION 2.0f
#define FIRST_PLAY_LOSS 0.25f /* what a move that is not yet tried is taken to cost */

/* What a value adds to a logit. It is steeper near the ends, so that moves differ there too. */
static float bonus(float value) {
    return 8 * atanhf(0.95f * value);
}

/* Gives a new node an edge for each of the `width` choices with the highest scores. */
static node *add_node(tree *self, const float *scores, const bool *is_choice, int width, int sign,
                      float value) {
    node *made = &self->nodes[self->count++];
    *made = (node){.sign = sign, .value = (float)sign * value};
    float top = -INFINITY;
    int choices = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        float score = is_choice[cell] ? scores[cell] : -INFINITY;
        top = score > top ? score : top;
        choices += is_choice[cell];
    }
    made->is_complete = choices <= width;
    float least = made->is_complete || made == self->nodes ? -INFINITY : top - UNLIKELY;
    for (int cell = 0; cell < CELLS; cell++) {
        if (scores[cell] < least || !is_choice[cell]) continue;
        if (made->count == width) {
            if (scores[cell] <= made->edges[width - 1].prior) continue;
            made->count--;
        }
        int place = made->count++;
        for (; place && made->edges[place - 1].prior < scores[cell]; place--)
            made->edges[place] = made->edges[place - 1];
        made->edges[place] = (edge){.prior = scores[cell], .move = (int16_t)cell};
    }
    return made;
}

static int root_width(const tree *self) {
    int width = self->simulations / 4;
    return width < 4 ? 4 : width > MAX_EDGES ? MAX_EDGES : width;
}

static void start_phase(tree *self) {
    int visits = self->simulations / highest_bit((uint64_t)root_width(self));
    self->rounds_left = visits / (self->contenders < 2 ? 4 : self->contenders);
}

void tree_start(tree *self, int simulations, const guess *root, const bool *is_choice, int sign,
                ttt4_random *random) {
    float noisy[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        float uniform = ((float)(random_next(random) >> 41) + 0.5f) / (1 << 23);
        self->logits[cell] = is_choice[cell] ? root->policy[cell] : -INFINITY;
        noisy[cell] = self->logits[cell] - logf(-logf(uniform));
    }
    self->simulations = simulations;
    self->count = 0;
    self->contenders = add_node(self, noisy, is_choice, root_width(self), sign, root->value)->count;
    self->phases_left = highest_bit((uint64_t)root_width(self));
    start_phase(self);
}

static edge *select_edge(node *at) {
    float visits = 1, total = at->value, sign = (float)at->sign, top = -INFINITY;
    for (const edge *each = at->edges; each < at->edges + at->count; each++) {
        visits += (float)each->visits;
        total += each->total;
    }
    edge *best = at->edges;
    for (edge *each = at->edges; each < at->edges + at->count; each++) {
        float score =
            each->visits ? sign * edge_value(each) : sign * total / visits - FIRST_PLAY_LOSS;
        score += each->is_settled
                     ? score
                     : EXPLORATION * each->prior * sqrtf(visits) / (float)(1 + each->visits);
        if (score <= top) continue;
        top = score;
        best = each;
    }
    return best;
}

void tree_descend(tree *self, int contender, path *line) {
    node *at = self->nodes;
    line->length = 0;
    for (edge *next = &at->edges[contender];; next = select_edge(at)) {
        line->nodes[line->length] = at;
        line->edges[line->length++] = next;
        if (next->is_settled || !next->child) return;
        at = &self->nodes[next->child];
    }
}

static void back_up(const path *line, int length, float value) {
    for (int i = 0; i < length; i++) {
        line->edges[i]->visits++;
        line->edges[i]->total += value;
    }
}

void tree_expand(tree *self, const path *line, const guess *leaf, const bool *is_choice, int sign) {
    line->edges[line->length - 1]->child = (int16_t)self->count;
    node *made = add_node(self, leaf->policy, is_choice, MAX_EDGES, sign, leaf->value);
    float top = made->edges->prior, total = 0;
    for (int i = 0; i < made->count; i++)
        total += made->edges[i].prior = expf(made->edges[i].prior - top);
    for (int i = 0; i < made->count; i++)
        made->edges[i].prior /= total;
    back_up(line, line->length, made->value);
}

/* Says whether a node's settled edges make it a certain win for the side `sign`. */
static bool is_won_by(const node *at, int sign) {
    int wins = 0;
    for (const edge *each = at->edges; each < at->edges + at->count; each++)
        wins += each->is_settled && (float)sign * each->total > 0;
    return sign == at->sign ? wins > 0 : at->is_complete && wins == at->count;
}

void tree_settle(const path *line, float value) {
    int length = line->length;
    do {
        edge *last = line->edges[--length];
        last->is_settled = true;
        last->total = value * (float)++last->visits;
    } while (length && is_won_by(line->nodes[length], value > 0 ? 1 : -1));
    back_up(line, length, value);
}

static float standing(const node *root, const edge *move) {
    float value = (float)root->sign * edge_value(move);
    return move->prior + bonus(value) + (move->is_settled ? 100 * value : 0);
}

bool tree_next_round(tree *self) {
    node *root = self->nodes;
    bool is_decided = is_won_by(root, 1) || is_won_by(root, -1);
    if (--self->rounds_left > 0 && !is_decided) return true;
    for (int i = 1; i < root->count; i++)
        for (edge *at = root->edges + i;
             at > root->edges && standing(root, at) > standing(root, at - 1); at--) {
            edge kept = *at;
            *at = at[-1];
            at[-1] = kept;
        }
    if (self->contenders > 2) self->contenders = (self->contenders + 1) / 2;
    start_phase(self);
    return --self->phases_left > 0 && !is_decided;
}

/* The mover's mean value of the root's edges, each weighed by its share of the odds. */
static float mean_value(const node *root, const float *logits) {
    float top = -INFINITY, total = 0, odds = 0;
    for (const edge *each = root->edges; each < root->edges + root->count; each++)
        top = fmaxf(top, logits[each->move]);
    for (const edge *each = root->edges; each < root->edges + root->count; each++) {
        odds += expf(logits[each->move] - top);
        total += expf(logits[each->move] - top) * edge_value(each);
    }
    return (float)root->sign * total / odds;
}

int tree_conclude(tree *self, guess *target) {
    const node *root = self->nodes;
    float *policy = target->policy, untried = bonus(mean_value(root, self->logits));
    for (int cell = 0; cell < CELLS; cell++)
        policy[cell] = self->logits[cell] + untried;
    for (const edge *each = root->edges; each < root->edges + root->count; each++)
        policy[each->move] = self->logits[each->move] + bonus((float)root->sign * edge_value(each));
    target->value = is_won_by(root, root->sign) ? 1 : mean_value(root, policy);

    float top = -INFINITY, total = 0;
    for (int cell = 0; cell < CELLS; cell++)
        top = fmaxf(top, policy[cell]);
    for (int cell = 0; cell < CELLS; cell++)
        total += policy[cell] = expf(policy[cell] - top);
    for (int cell = 0; cell < CELLS; cell++)
        policy[cell] /= total;
    return root->edges->move;
}
