"""Counting one round's sheets: what the crowd said most, and what each of them scored."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import product

from deadringer.rooms.crowd.members import Member
from deadringer.rooms.pacing import Work
from deadringer.rooms.world import load_words
from deadringer.rules import drafts
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import (
    CrowdAnswer,
    CrowdSummary,
    Pair,
    Sheet,
    pair_of,
    without_repeats,
)
from deadringer.rules.play import World
from deadringer.rules.scoring import house_rules, scoring
from deadringer.text import answer_key

MOST_SHOWN = 6
MOST_JUDGED = 500
"""The commonest wordings go to the judge. Any other scores only if it is the very same."""
_MOST_GATHERED = 60
_LEADER, _PLAYER = 0, 1


class Tally:
    """Sheets come in while it `is_open`. Then `count` works out the rest."""

    def __init__(self, step: int, number: int) -> None:
        self.step = step
        self.number = number
        self.is_open = True
        self.sheets: dict[Member, Sheet] = {}
        self.done: set[Member] = set()
        self.summary: CrowdSummary | None = None
        self._counts: Counter[str] = Counter()
        self._writers: Counter[str] = Counter()
        self._spellings: dict[str, str] = {}
        self._matches: dict[str, list[Pair]] = {}
        self._is_doubled = False

    def take(self, member: Member, sheet: Sheet, *, done: bool) -> None:
        self.sheets.pop(member, None)
        self.done.discard(member)
        if any(sheet):
            self.sheets[member] = sheet
        if done:
            self.done.add(member)

    def count(self, game: Game, world: World) -> Work:
        """`game` is as it was when the table's sheets locked."""
        load_words(game.settings.language)
        for sheet in self.sheets.values():
            for answer in filter(None, without_repeats(sheet)):
                self._counts[key := answer_key(answer)] += 1
                self._spellings.setdefault(key, answer)
            yield
        self._is_doubled = game.round(self.number).is_doubled
        judge, led = world.judge(game), self._to_match(game)

        def same(pair: Pair) -> bool:
            opinion = judge(pair)
            return opinion is not None and opinion.verdict == "match"

        def is_allowed(*keys: str) -> bool:
            return not drafts.filtered_among(game, world, keys)

        commonest = [key for key, _ in self._counts.most_common(MOST_JUDGED)]
        yield from self._score(commonest, led, same)
        yield from self._gather(filter(is_allowed, commonest[:_MOST_GATHERED]), same)
        top: list[str] = []
        for head, _ in self._writers.most_common():
            # They are shown side by side, so a word split between them would be read whole.
            if len(top) < MOST_SHOWN and is_allowed(*top[-2:], head):
                top.append(head)
            yield
        a, b, c = [*top, "", "", ""][:3]
        answers = tuple(CrowdAnswer(self._spellings[head], self._writers[head]) for head in top)
        points = self._points(led, (a, b, c))
        self.summary = CrowdSummary(len(self.sheets), self._counts.total(), answers, points)

    def _score(self, keys: Iterable[str], led: Sheet, same: Callable[[Pair], bool]) -> Work:
        led_keys = [answer_key(answer) for answer in led if answer]
        self._matches = {key: [(key, key)] for key in led_keys}
        for key, other in product(keys, led_keys):
            if key != other and same(pair := pair_of(key, other)):
                self._matches.setdefault(key, []).append(pair)
            yield
        for member, sheet in self.sheets.items():
            member.points[self.number] = self._points(led, sheet)
            yield

    def _gather(self, keys: Iterable[str], same: Callable[[Pair], bool]) -> Work:
        """Each wording goes under the commonest one that it matches."""
        heads: dict[str, str] = {}
        for key in keys:
            for head in dict.fromkeys(heads.values()):
                yield
                if same(pair_of(head, key)):
                    heads[key] = head
                    break
            self._writers[heads.setdefault(key, key)] = 0
        for sheet in self.sheets.values():
            self._writers.update({heads[key] for key in map(answer_key, sheet) if key in heads})
            yield

    def _to_match(self, game: Game) -> Sheet:
        """The ringleader's sheet or, without the bell, the table's three commonest answers."""
        played = game.round(self.number)
        if played.mode != "no-bell":
            return played.sheets[played.leader]
        a, b, c = [*(each.keys[0] for each in played.gatherings), "", "", ""][:3]
        return a, b, c

    def _points(self, led: Sheet, sheet: Sheet) -> int:
        """As for a player who never rings."""
        agreed = {pair for answer in sheet for pair in self._matches.get(answer_key(answer), ())}
        sheets = {_LEADER: led, _PLAYER: without_repeats(sheet)}
        score = scoring.score_with_bell(_LEADER, sheets, ((), (), ()), agreed)
        return scoring.points((house_rules.doubled(score) if self._is_doubled else score)[_PLAYER])
