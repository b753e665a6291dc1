"""A round from the moment its sheets lock. Being immutable, it can remember its own score."""

from array import array
from functools import cached_property
from itertools import product
from operator import attrgetter

from msgspec import Struct, json
from msgspec.structs import replace

from deadringer.rules.model.gathering import Gathering, gather
from deadringer.rules.model.settings import Mode
from deadringer.rules.model.values import (
    POSITIONS,
    CrowdSummary,
    Opinion,
    Pair,
    Press,
    SeatId,
    Sheet,
    Team,
    Topic,
    WordMark,
    pair_of,
)
from deadringer.rules.model.veil import Masks, Veil
from deadringer.rules.scoring import house_rules, scoring
from deadringer.rules.scoring.scoring import Score
from deadringer.text import answer_key

_RANK = attrgetter("false_start", "reaction_ms")


class Round(Struct, frozen=True, dict=True):
    mode: Mode
    penalty: bool
    leader: SeatId
    topic: Topic
    sheets: dict[SeatId, Sheet]
    opinions: dict[Pair, Opinion]
    presses: tuple[tuple[Press, ...], ...] = ((), (), ())
    """For each reveal, in order of arrival."""
    rulings: dict[Pair, bool] = {}
    alike: frozenset[Pair] = frozenset()
    """Matches among the others' answers, which the show and Great minds gather them by."""
    veil: Veil = Veil()
    crowd: CrowdSummary | None = None
    marks: dict[str, WordMark] = {}
    is_doubled: bool = False
    great_minds_table: int = 0
    """How many sat at the table. 0 where Great minds is off."""
    teams: dict[SeatId, Team] = {}

    @cached_property
    def masks(self) -> Masks:
        return Masks(self.veil)

    @cached_property
    def aired(self) -> "Round":
        """The same round, with the same points, but a mask in place of each veiled answer."""
        if not self.veil.keys:
            return self
        over = self.masks.over

        def masked(pair: Pair) -> Pair:
            return pair_of(over(pair[0]), over(pair[1]))

        sheets = {seat: (over(a), over(b), over(c)) for seat, (a, b, c) in self.sheets.items()}
        opinions = (replace(said, pair=masked(said.pair)) for said in self.opinions.values())
        crowd = self.crowd and replace(
            self.crowd,
            commonest=tuple(replace(each, text=over(each.text)) for each in self.crowd.commonest),
        )
        return replace(
            self,
            crowd=crowd,
            sheets=sheets,
            opinions={said.pair: said for said in opinions},
            rulings={masked(pair): match for pair, match in self.rulings.items()},
            alike=frozenset(map(masked, self.alike)),
            veil=self.masks.veil,
        )

    @cached_property
    def agreed(self) -> frozenset[Pair]:
        """The pairs that count as the same answer."""
        judged = {pair: said.verdict == "match" for pair, said in self.opinions.items()}
        return frozenset(pair for pair, same in (judged | self.rulings).items() if same)

    @cached_property
    def earned(self) -> Score:
        """What each sheet won by itself, before points are shared or doubled."""
        if self.mode == "no-bell":
            return scoring.score_without_bell(self.sheets, self.agreed)
        rings = [[press.seat for press in self.ranking(reveal)] for reveal in POSITIONS]
        score = scoring.score_with_bell(
            self.leader, self.sheets, rings, self.agreed, penalty=self.penalty
        )
        if self.mode == "together" or not self.great_minds_table:
            return score
        same = self.agreed | self.alike.difference(self.rulings)
        won = house_rules.great_minds(self.leader, self.sheets, same, self.great_minds_table)
        return {seat: lines + won.get(seat, []) for seat, lines in score.items()}

    @cached_property
    def score(self) -> Score:
        score = self.earned
        if self.mode == "together":
            score = house_rules.shared(score, self.leader)
        return house_rules.doubled(score) if self.is_doubled else score

    @cached_property
    def team_points(self) -> dict[Team, int]:
        return house_rules.team_means(self.points, self.teams)

    @cached_property
    def points(self) -> dict[SeatId, int]:
        return {seat: scoring.points(lines) for seat, lines in self.score.items()}

    @cached_property
    def ringers(self) -> list[SeatId]:
        """A seat for each Ringer won."""
        return [seat for seat, won in self.score.items() for line in won if line.kind == "ringer"]

    @cached_property
    def writers(self) -> dict[str, list[SeatId]]:
        return scoring.writers(self.sheets)

    @cached_property
    def answer_bytes(self) -> int:
        return len(json.encode(list(self.sheets.values())))

    @property
    def in_common(self) -> dict[tuple[SeatId, SeatId], int]:
        """How many answers each two players share."""
        flat = iter(self._in_common)
        return {(one, other): count for one, other, count in zip(flat, flat, flat, strict=True)}

    @cached_property
    def _in_common(self) -> "array[int]":
        """Players who wrote the very same count too, although the bell never compared them."""
        pairs = sorted(self.agreed | self.alike | {(key, key) for key in self.writers})
        found: dict[tuple[SeatId, SeatId], set[str]] = {}
        for a, b in pairs:
            for one, other in product(self.writers[a], self.writers[b]):
                if one < other:
                    found.setdefault((one, other), set()).add(a)
                elif other < one:
                    found.setdefault((other, one), set()).add(b)
        # Packed, since sixty players make 1,770 couples and a room keeps every round.
        return array("I", [n for seats, same in found.items() for n in (*seats, len(same))])

    @cached_property
    def gatherings(self) -> list[Gathering]:
        same = self.agreed | self.alike
        led = self.sheets[self.leader] if self.mode != "no-bell" else ()
        return gather(self.writers, led, lambda pair: pair in same)

    @cached_property
    def on_show(self) -> list[Gathering]:
        """The gatherings, less their veiled wordings."""
        if not (veiled := self.veil.keys):
            return self.gatherings
        kept = ((tuple(k for k in each.keys if k not in veiled), each) for each in self.gatherings)
        return [Gathering(keys, each.seats) for keys, each in kept if keys]

    @cached_property
    def doubts(self) -> dict[tuple[SeatId, int], list[Pair]]:
        """By seat and reveal, the `unsure` pairs that a ring rests on. They are called."""
        found: dict[tuple[SeatId, int], list[Pair]] = {}
        doubtful = {pair for pair, said in self.opinions.items() if said.verdict == "unsure"}
        if not (doubtful := doubtful - self.rulings.keys()):
            return found
        for seat, lines in self.score.items():
            for line in lines:
                if line.kind in ("false_ring", "spent") and line.reveal is not None:
                    led = self.sheets[self.leader][line.reveal]
                    pairs = (pair_of(led, own) for own in self.sheets[seat])
                    if unsure := [pair for pair in pairs if pair in doubtful]:
                        found[seat, line.reveal] = unsure
        return found

    def ranking(self, reveal: int) -> list[Press]:
        return sorted(self.presses[reveal], key=_RANK)

    def opinion_on(self, pair: Pair) -> Opinion:
        return self.opinions.get(pair) or Opinion(pair, "no", "different")

    @property
    def crowd_answers(self) -> list[str]:
        return [each.text for each in self.crowd.commonest] if self.crowd else []

    def holds(self, key: str) -> bool:
        return key in self.writers or key in map(answer_key, self.crowd_answers)

    def has(self, pair: Pair) -> bool:
        return all(key in self.writers for key in pair)

    def as_typed(self, pair: Pair) -> tuple[str, str]:
        """The pair in its writers' spelling, the ringleader's answer first."""
        a, b = sorted(pair, key=lambda key: self.leader not in self.writers[key])
        return self.spelling(a), self.spelling(b)

    def spelling(self, key: str) -> str:
        sheet = self.sheets[self.writers[key][0]]
        return next(answer for answer in sheet if answer_key(answer) == key)

    def ruled(self, pair: Pair, match: bool) -> "Round":
        return replace(self, rulings={**self.rulings, pair: match})

    def affected_by(self, pair: Pair) -> tuple[SeatId, ...]:
        """Whose points would change if this pair went the other way."""
        otherwise = self.ruled(pair, pair not in self.agreed).points
        return tuple(seat for seat, points in self.points.items() if otherwise[seat] != points)

    def revealed_before(self, position: int) -> "Round":
        """The round as if the ringleader had written nothing from `position` on."""
        return self._partly_revealed[position] if position in POSITIONS else self

    @cached_property
    def _partly_revealed(self) -> list["Round"]:
        a, b, _ = self.sheets[self.leader]
        known = (("", "", ""), (a, "", ""), (a, b, ""))
        # Great minds would give away what is still to be revealed.
        plain = replace(self, great_minds_table=0)
        return [replace(plain, sheets={**self.sheets, self.leader: sheet}) for sheet in known]
