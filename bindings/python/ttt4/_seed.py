"""Seeds that are given, and seeds that are drawn."""
import os
import secrets
from typing import Any, Generic, TypeVar

Handle = TypeVar("Handle")


def seed_or_new(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


class Seeded(Generic[Handle]):
    """The owner of a handle that has random numbers.

    A copy starts again from the seed that was given. If none was, each copy draws its own, and so
    does each forked process, or else all the workers of a pool would play the same games.
    """

    def _new_handle(self, seed: int) -> Handle:
        raise NotImplementedError

    def _start(self, seed: int | None) -> None:
        self._given_seed, self._seed, self._process = seed, seed_or_new(seed), os.getpid()
        self._handle = self._new_handle(self._seed)

    def _notice_fork(self) -> None:
        if self._given_seed is None and self._process != os.getpid():
            self._start(None)

    @property
    def _core(self) -> Handle:
        self._notice_fork()
        return self._handle

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items()
                if name not in ("_handle", "_seed", "_process")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._start(self._given_seed)
