"""Longer codes for the rooms whose own are short enough to be guessed from the internet."""

from deadringer.rooms import codes

_MORE_LETTERS = 2


class LongCodes:
    """They last as long as the server runs, which no link outlives."""

    def __init__(self) -> None:
        self._by_code: dict[str, str] = {}

    def of(self, code: str) -> str:
        if len(code) > codes.SHORTEST:
            return code
        while code not in self._by_code:
            if codes.is_decent(longer := code + codes.new_code(_MORE_LETTERS)):
                self._by_code[code] = longer
        return self._by_code[code]

    def own_code(self, typed: str) -> str:
        """The room's own code if this is a long one, and otherwise what was typed."""
        code = typed.upper()[: codes.SHORTEST]
        return code if self._by_code.get(code) == typed.upper() else typed
