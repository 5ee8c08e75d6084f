"""Which games the tables of a search, a bot or a tree are good for.

A key tells states apart, but not the rules that they are played by. So tables are good for the
object that filled them, while its rules stay the same, and for any other with an equal `rules_key`.

Without that method, the rules are taken to be in the object's attributes. One that is seen to
change with the moves is part of the state, which the key covers. Any other may be a rule. Each
doubt ends the lease, which costs only time.
"""
import pickle
from types import MemberDescriptorType
from typing import Any

_MOVES_WATCHED = 4  # in each call
_MOST_BYTES = 1 << 16


class _Image(bytearray):
    """A file for a pickle, which gives up on a value as large as a network's weights."""

    def write(self, data: Any) -> None:
        if len(self) + memoryview(data).nbytes > _MOST_BYTES:
            raise OverflowError
        self.extend(data)


def _image_of(value: object) -> object:
    """Return something that differs once the value does; failing that, once it is replaced."""
    if not hasattr(value, "__get__"):  # a method or a property holds no data
        image = _Image()
        try:
            pickle.Pickler(image).dump(value)
            return image
        except Exception:
            pass
    return id(value), value  # the value is kept so that its id is not reused


def _attributes_of(game: object) -> dict[str, object]:
    found: dict[str, object] = {}
    for kind in reversed(type(game).__mro__):
        if kind.__module__ not in ("builtins", "ttt4._core"):
            for name, value in vars(kind).items():
                is_slot = isinstance(value, MemberDescriptorType)
                found[name] = getattr(game, name, None) if is_slot else value
    found.update(getattr(game, "__dict__", {}))
    return {name: _image_of(value) for name, value in found.items() if not name.startswith("__")}


class Lease:
    """The right to use some tables.

    `kind` is what two games must have in common besides their `rules_key`. `state` is whatever of
    the game's state is in no attribute.
    """

    def __init__(self, game: Any, kind: object) -> None:
        self._kind = kind
        self._rules_key = self._rules_key_of(game)
        self._owner = game if self._rules_key is None else None
        self._attributes: dict[str, object] = {}
        self._state: object = None
        self._moving: set[str] = set()
        self._moves_to_watch = 0

    @staticmethod
    def _rules_key_of(game: Any) -> tuple[object] | None:
        # Without a key, a tree cannot tell one object's state from another's.
        if getattr(game, "rules_key", None) is None or getattr(game, "key", None) is None:
            return None
        rules_key = game.rules_key()
        hash(rules_key)  # a list could change after it is noted
        return (rules_key,)

    def _changes(self) -> set[str]:
        before, now = self._attributes, _attributes_of(self._owner)
        return {name for name in before.keys() | now.keys() if before.get(name) != now.get(name)}

    def covers(self, game: Any, kind: object, state: object) -> bool:
        """Say whether what was learned under this lease holds for a game."""
        if kind != self._kind or self._rules_key_of(game) != self._rules_key:
            return False
        if self._owner is None:
            return True
        if game is not self._owner:
            return False
        if getattr(game, "key", None) is None:  # only a tree is kept, and that is of one state
            return state == self._state and not self._changes()
        return self._changes() <= self._moving

    def note(self, state: object) -> None:
        """Note how the game is, as a call begins or ends."""
        if self._owner is not None:
            self._attributes, self._state = _attributes_of(self._owner), state
            self._moves_to_watch = _MOVES_WATCHED

    def watch_move(self) -> bool:
        """Learn from a move that was just made, and say whether to hear of the next."""
        if self._moves_to_watch:
            self._moves_to_watch -= 1
            self._moving |= self._changes()
        return self._moves_to_watch > 0
