"""Grade an agent by matches, and by a verdict on each of its moves."""
from collections import Counter

import ttt4


def agent(game: ttt4.Game) -> int:
    """Take the free cell that is nearest the centre. Yours goes here."""
    def distance(cell: int) -> int:
        row, col = divmod(cell, game.cols)
        return abs(2 * row - game.rows + 1) + abs(2 * col - game.cols + 1)

    return min(game.find_all_moves(), key=distance)


start = ttt4.Game("4x4")
for level in ttt4.LEVELS:
    match = ttt4.play_match(start, agent, level, 200, swap_sides=True, opening_plies=2, seed=1)
    low, high = match.share_interval
    print(f"against {level}: {match.share:.0%} of the points ({low:.0%} to {high:.0%})")

verdicts: Counter[str] = Counter()
for game in ttt4.sample(start, 500, seed=1, plies=(2, 6), unforced=True):
    game.do_move(agent(game))
    verdicts[game.review().moves[-1].verdict] += 1
print(", ".join(f"{verdict} {verdicts[verdict]}" for verdict in ("best", "keeps", "blunder")))
