"""What a call may spend."""
from collections.abc import Callable
from typing import Protocol, TypedDict

from ttt4._results import Progress


class Flag(Protocol):
    """Something that can be set, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Limits(TypedDict, total=False):
    """The keyword arguments of every call that searches or counts. None means the default."""

    seconds: float | None
    """Elapsed time; by default no limit."""
    nodes: int | None
    """States to visit, or MCTS simulations. Unlike `seconds`, it replays exactly."""
    depth: int | None
    """Plies to look ahead."""
    threads: int | None
    """By default 1, which is all that a game written in Python uses."""
    memory: int | None
    """Bytes for tables and trees, touched only as needed; by default 256 MiB."""
    no_book: bool | None
    """Proves Connect Four's openings afresh, and takes nothing from the opening book."""
    progress: Callable[[Progress], bool | None] | None
    """Called as the work starts and then about every 20 ms. Returning False cancels."""
    cancel: Flag | None
    """Cancels the call once it is set, from any thread."""
