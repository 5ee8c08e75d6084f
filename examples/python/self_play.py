"""Teach a small network a game by self-play, as AlphaZero does: self_play.py [GAME [ROUNDS]]

After each round it says how often the network's own first choice keeps the proven result, and at
the end it plots that in learning.svg.
"""
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ttt4
from ttt4.arrays import Leaves, label

Array = NDArray[Any]
Example = tuple[Array, np.int8, Array, Array, np.float32]  # board, mover, mask, policy, result
GAMES, SIMULATIONS, STEPS, HIDDEN, REMEMBERED = 500, 128, 600, 128, 20_000
start = ttt4.Game(sys.argv[1] if len(sys.argv) > 1 else "4x4")
rounds = int(sys.argv[2]) if len(sys.argv) > 2 else 10
random = np.random.default_rng(1)


def inputs(boards: Array, to_move: Array) -> Array:
    """The mover's marks, and then the other side's."""
    seen = boards.reshape(len(boards), -1) * to_move[:, None]
    return np.hstack([seen > 0, seen < 0]).astype(np.float32)


class Network:
    """Two hidden layers. The outputs are a logit for each action, and the mover's value."""

    def __init__(self) -> None:
        sizes = [2 * start.rows * start.cols, HIDDEN, HIDDEN, start.action_count + 1]
        self.weights = [random.normal(0, (1 / a) ** 0.5, (a, b)).astype(np.float32)
                        for a, b in zip(sizes, sizes[1:])]
        self.weights += [np.zeros(size, np.float32) for size in sizes[1:]]
        self.speeds: list[Array] = [np.zeros_like(weights) for weights in self.weights]

    def run(self, x: Array, masks: Array) -> tuple[Array, Array, list[Array]]:
        layers = [x]
        for i in range(2):
            layers.append(np.maximum(layers[i] @ self.weights[i] + self.weights[3 + i], 0))
        out = layers[2] @ self.weights[2] + self.weights[5]
        logits = np.where(masks, out[:, :-1], -np.inf)
        policy = np.exp(logits - logits.max(axis=1, keepdims=True))
        return policy / policy.sum(axis=1, keepdims=True), np.tanh(out[:, -1]), layers

    def guide(self, leaves: Leaves) -> tuple[Array, Array]:
        policy, value, _ = self.run(inputs(leaves.boards, leaves.to_move), leaves.action_masks)
        return policy, value * leaves.to_move  # the search wants X's value

    def learn(self, x: Array, masks: Array, target: Array, result: Array) -> None:
        """One step down the policy's cross-entropy and the value's squared error, with momentum."""
        policy, value, layers = self.run(x, masks)
        error = np.column_stack([policy - target, (value - result) * (1 - value**2)]) / len(x)
        for i in (2, 1, 0):
            self.speeds[i] = 0.9 * self.speeds[i] + layers[i].T @ error
            self.speeds[3 + i] = 0.9 * self.speeds[3 + i] + error.sum(axis=0)
            error = error @ self.weights[i].T * (layers[i] > 0)
        for weights, speed in zip(self.weights, self.speeds):
            weights -= 0.05 * speed + 1e-4 * weights


def play(tree: ttt4.Mcts) -> list[Example]:
    """Return an example for each position of one game, which starts with some random moves."""
    game, seen = start.copy(), []
    for _ in range(random.integers(2 * start.k - 1)):
        game.do_move(random.choice(game.find_all_moves()))
    while not game.game_over():
        found = tree.search(game, nodes=SIMULATIONS)
        mask, target = np.zeros(game.action_count, bool), np.zeros(game.action_count, np.float32)
        for move in found.moves:
            mask[game.action_of(move.move)], target[game.action_of(move.move)] = True, move.policy
        seen.append((np.asarray(game), np.int8(1 if game.to_move == "X" else -1), mask, target))
        assert found.move is not None
        tree.do_move(game, found.move)
    return [(*each, np.float32(game.get_value()) * each[1]) for each in seen]


def make_exam() -> tuple[Array, Array, Array]:
    """Positions in which most actions give the result away, and which of them keep it."""
    marks = start.rows * start.cols
    positions = ttt4.sample(start, 2000, seed=1, plies=(marks // 4 - 1, marks // 2))
    labels = label(start, positions, winners_only=True)
    legal, keeps = labels.action_winners != 0, labels.action_winners == labels.winners[:, None]
    is_hard = 2 * keeps.sum(axis=1) < legal.sum(axis=1)
    return inputs(positions.boards, positions.to_move)[is_hard], legal[is_hard], keeps[is_hard]


def plot(curve: list[float]) -> str:
    points = " ".join(f"{50 + 400 * i / rounds:.0f},{220 - 200 * y:.0f}"
                      for i, y in enumerate(curve))
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 470 250" font-size="12">
<path d="M50 20V220H450" fill="none" stroke="gray"/>
<polyline points="{points}" fill="none" stroke="teal" stroke-width="2"/>
<text x="10" y="25">100%</text><text x="25" y="220">0%</text>
<text x="50" y="240">Moves that keep the proven result, after 0 to {rounds} rounds</text></svg>
"""


def main() -> None:
    network, examples, curve = Network(), list[Example](), []
    x, legal, keeps = make_exam()
    for number in range(rounds + 1):
        if number:
            tree = ttt4.Mcts(number, batch_guide=network.guide, batch_size=16, noise=0.25,
                             temperature=1)
            examples = examples[-REMEMBERED:] + [one for _ in range(GAMES) for one in play(tree)]
            boards, to_move, *rest = (np.array(column) for column in zip(*examples))
            columns = [inputs(boards, to_move), *rest]
            for rows in random.integers(len(examples), size=(STEPS, 128)):
                network.learn(*(column[rows] for column in columns))
        chosen = network.run(x, legal)[0].argmax(axis=1)
        curve.append(float(keeps[np.arange(len(x)), chosen].mean()))
        print(f"round {number}: {curve[-1]:.0%} of {len(x)} moves keep the result", flush=True)
    Path("learning.svg").write_text(plot(curve))


if __name__ == "__main__":
    main()
