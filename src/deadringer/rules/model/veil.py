"""Which answers no screen may show. They score like any other."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from deadringer.text import answer_key

MASK = "•••"


class Veil(Struct, frozen=True, dict=True):
    """Each set holds answers' keys."""

    held: frozenset[str] = frozenset()
    """Waiting for the host or the moderator."""
    hidden: frozenset[str] = frozenset()
    erased: frozenset[str] = frozenset()
    """The words of removed players, which no review brings back."""

    @cached_property
    def keys(self) -> frozenset[str]:
        return self.held | self.hidden | self.erased

    def covers(self, *answers: str) -> bool:
        """Whether any of them is veiled."""
        return bool(self.keys) and any(answer_key(answer) in self.keys for answer in answers)

    def holding(self, keys: Iterable[str]) -> "Veil":
        return replace(self, held=self.held.union(keys))

    def reviewed(self, shown: Iterable[str], hidden: Iterable[str]) -> "Veil":
        shown, hidden = set(shown), set(hidden)
        return replace(self, held=self.held - shown - hidden, hidden=self.hidden - shown | hidden)

    def erasing(self, keys: Iterable[str]) -> "Veil":
        gone = set(keys) - {""}
        return Veil(self.held - gone, self.hidden, self.erased | gone)


class Masks:
    """Gives each veiled answer a mask of its own, so that scores come out the same."""

    def __init__(self, veil: Veil) -> None:
        self._veil = veil
        self._given: dict[str, str] = {}

    def over(self, answer: str) -> str:
        key = answer_key(answer)
        # Whoever types a mask must not be taken for the writer of what is behind it.
        if key in self._veil.keys or (self._veil.keys and key.startswith(MASK)):
            return self._given.setdefault(key, f"{MASK} {len(self._given) + 1}")
        return answer

    @property
    def veil(self) -> Veil:
        """The one that covers the masks."""
        held = frozenset(mask for key, mask in self._given.items() if key in self._veil.held)
        return Veil(held, frozenset(self._given.values()) - held)
