"""What calls return. Whatever in them is not "unknown" or None is proven, but for estimates."""
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from ttt4 import _core

Move = TypeVar("Move", bound=Hashable)
Side = Literal["X", "O"]
Winner = Literal["X", "O", "tie", "unknown"]
Verdict = Literal["best", "keeps", "blunder", "unknown", "illegal"]
Stop = Literal["seconds", "nodes", "depth", "memory", "cancelled"]
Level = Literal["random", "easy", "medium", "hard", "perfect", "mcts"]


def _draw(record: str | None, line: tuple[str, ...], scores: tuple[Any, ...]) -> str | None:
    if record is None:
        return None
    board = _core.Board()
    board._parse(record, None, None, (), False)
    return _core.draw(board, line, scores, None)


@dataclass(frozen=True)
class Result(Generic[Move]):
    """A position's result under best play: the fastest win, else a tie, else the slowest loss."""

    winner: Winner
    move: Move | None
    """A legal move that achieves what is proven; None only if the game is over."""
    name: str | None
    """What a player types for that move."""
    plies: int | None
    """Moves to the end of the game."""
    margin: tuple[int, int] | None = field(repr=False)
    """In a game with `max_margin`, the least and the most that X's value can be."""
    estimate: int | None = field(repr=False, compare=False)
    """If the winner is unknown, a guess in which more is better for X."""
    stopped: Stop | None
    """The limit that cut the work short."""
    depth: int = field(repr=False, compare=False)
    nodes: int = field(repr=False, compare=False)
    seconds: float = field(repr=False, compare=False)


@dataclass(frozen=True)
class Score(Generic[Move]):
    """The result of one move. Its fields are as in `Result`, and `plies` counts the move."""

    move: Move
    name: str
    winner: Winner
    plies: int | None
    best: bool | None
    """Whether no other move is better."""
    margin: tuple[int, int] | None = field(repr=False)
    estimate: int | None = field(repr=False, compare=False)


@dataclass(frozen=True)
class Analysis(Result[Move]):
    """A result with a score for each legal move. Iterating gives the scores."""

    scores: tuple[Score[Move], ...]
    _record: str | None = field(repr=False, compare=False)

    @property
    def best_moves(self) -> tuple[Move, ...]:
        """The moves that are proven best."""
        return tuple(score.move for score in self.scores if score.best)

    def score(self, move: Move | str) -> Score[Move]:
        """Return the score of a move, given as itself or by name. Any other is a KeyError."""
        for score in self.scores:
            if move in (score.move, score.name):
                return score
        raise KeyError(move)

    def __iter__(self) -> Iterator[Score[Move]]:
        return iter(self.scores)

    def _repr_svg_(self) -> str | None:
        return _draw(self._record, (), self.scores)


@dataclass(frozen=True)
class Line(Result[Move]):
    """A result with a line of play that shows it. It is proven best play if `plies` is known."""

    moves: tuple[Move, ...]
    names: tuple[str, ...]
    _record: str | None = field(repr=False, compare=False)

    def _repr_svg_(self) -> str | None:
        return _draw(self._record, self.names, ())


@dataclass(frozen=True)
class Visits(Generic[Move]):
    """What an MCTS tree knows of a move."""

    move: Move
    name: str
    visits: int
    value: float
    """X's result from -1 to 1: the proven one, or the mean of the visits."""
    winner: Winner
    policy: float = 0.0
    """Its share of a training target, which sums to 1. It goes by visits, but respects proofs."""


@dataclass(frozen=True)
class Tree(Result[Move]):
    """A result of MCTS, with the moves at the root of its tree, the best first."""

    moves: tuple[Visits[Move], ...]


@dataclass(frozen=True)
class Guess:
    """What the gomoku engine makes of a move whose verdict is unknown. None of it is proven."""

    before: int
    """X's lead, in which 200 is odds of about e to 1; 30,000 either way where a win is proven."""
    after: int
    probable_mistake: bool
    preferred: int
    """The engine's own move, which may be the one played."""


@dataclass(frozen=True)
class Judgement:
    """The verdict on one move of a game."""

    ply: int
    """The number of the move, from 1."""
    player: Side
    move: Any
    """None if an illegal move names no cell."""
    name: str
    verdict: Verdict
    before: Winner
    after: Winner
    better: tuple[Any, ...]
    """The moves that are proven better, the best ones first."""
    plies_before: int | None = field(repr=False)
    plies_after: int | None = field(repr=False)
    forced: bool = field(repr=False)
    suggestion: Any = field(repr=False)
    """With an unknown verdict, another move to look at."""
    refusal: str | None = field(repr=False)
    """Why the move is illegal."""
    guess: Guess | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Review:
    """A verdict on each move of a game, up to any illegal one. Iterating gives the verdicts."""

    moves: tuple[Judgement, ...]
    winner: Winner
    """Under best play from after the last legal move."""
    losing_ply: int | None
    """The loser's move from which on `winner` is proven to win, unless the start was lost."""
    stopped: Stop | None
    nodes: int = field(repr=False, compare=False)
    seconds: float = field(repr=False, compare=False)

    def __iter__(self) -> Iterator[Judgement]:
        return iter(self.moves)


@dataclass(frozen=True)
class Match:
    """The tally of a match. Wins, losses, share and Elo are the first player's, on either side."""

    games: int
    wins: int
    losses: int
    ties: int
    broken_off: int
    """Games that reached `max_plies`; like ties, they count half a point."""
    x_wins: int
    o_wins: int
    share: float
    """Of the points, from 0 to 1."""
    share_interval: tuple[float, float]
    """At 95%."""
    elo: float
    elo_interval: tuple[float, float]
    lengths: dict[int, int] = field(repr=False, hash=False)
    """How many games had each number of moves."""
    stopped: Stop | None
    forfeits: tuple[int, int] = field(default=(0, 0), repr=False)
    """The games that the first player, and the second, lost by an illegal move."""


@dataclass(frozen=True)
class Certificate:
    """What a valid certificate proves."""

    position: str
    """As `Game.position` gives it."""
    winner: Winner


@dataclass(frozen=True)
class Counts:
    """What can be reached from a position, itself included."""

    positions: int
    classes: int
    """Positions up to symmetry."""
    games: int
    x_wins: int
    o_wins: int
    ties: int
    is_endless: bool = False
    """Play can repeat a position. There is then no end to its games, and their counts are 0."""


@dataclass(frozen=True)
class Progress:
    """How far a call has come."""

    nodes: int
    seconds: float
    depth: int
    move: Hashable | None
    """The best so far, where the call has one."""
    estimate: int
    replies: int = 0
    """The solver's: how many the side that looks beaten has at its first choice."""
    settled: int = 0
    """How many of those are proven, or written to a certificate."""
    bytes: int = 0
    """Of a certificate, written so far."""
