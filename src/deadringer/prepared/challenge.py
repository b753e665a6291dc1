"""A challenge as its log leaves it, and who may do what to it."""

from collections.abc import Iterable

from deadringer.prepared import entries, moves
from deadringer.prepared.attempt import Attempt
from deadringer.prepared.entries import ChallengeMade, Entry, PlayerId, TermsSet
from deadringer.refusals import Cause, Refusal
from deadringer.rooms.pacing import give_way
from deadringer.rules.model.values import Millis, Pair, pair_of
from deadringer.rules.play import require
from deadringer.rules.seating import MAX_REAL_NAME_LENGTH, tidy_name
from deadringer.text import answer_key, clean

MAX_PLAYERS = 200
MAX_CHANGES = 2000
"""Rulings and changes of terms. Every other kind of entry is bounded by the players."""


class Challenge:
    def __init__(self, made: ChallengeMade, later: Iterable[Entry] = ()) -> None:
        self.made = made
        self.terms = TermsSet()
        self.players: dict[PlayerId, Attempt] = {}
        self.rulings: dict[int, dict[Pair, bool]] = {}
        self.length = 1
        self._barred: set[str] = set()
        self._joined = self._changes = 0
        for entry in later:
            self.apply(entry)
            give_way()

    def is_closed(self, now: Millis) -> bool:
        return self.terms.closes_at is not None and now >= self.terms.closes_at

    def player_with(self, token: str) -> Attempt | None:
        return next((each for each in self.players.values() if each.token == token), None)

    def knows(self, token: str) -> bool:
        return token == self.made.token or self.player_with(token) is not None

    def apply(self, entry: Entry) -> None:
        self.length += 1
        match entry:
            case entries.Joined():
                self._joined += 1
                self.players[self._joined] = Attempt(self._joined, entry.name, entry.token)
            case entries.SheetLocked() | entries.Raced():
                self.players[entry.player].apply(entry)
            case entries.Removed():
                self._barred.add(self.players.pop(entry.player).token)
            case entries.TermsSet():
                self._changes += 1
                self.terms = entry
            case entries.Ruled():
                self._changes += 1
                led = enumerate(self.made.questions[entry.round].sheet)
                ruled = {pair_of(answer, entry.key): at == entry.counts_as for at, answer in led}
                self.rulings.setdefault(entry.round, {}).update(ruled)

    def decide(self, token: str, move: moves.ChallengeMove, now: Millis) -> Entry | None:
        """`token` is a digest. None if there is nothing to store."""
        require(token not in self._barred, Cause.CHALLENGE_BARRED)
        if isinstance(move, moves.TakeChallenge):
            return None if self.knows(token) else self._join(token, self._name(move.name), now)
        if not isinstance(move, moves.PlayersMove):
            require(token == self.made.token, Cause.MAKER_ONLY)
            return self._obey_maker(move)
        if not (player := self.player_with(token)):
            raise Refusal(Cause.NOT_NOW)
        entry = player.decide(self.made, move)
        # A sheet that was locked in time still gets its races.
        is_late = isinstance(entry, entries.SheetLocked) and self.is_closed(now)
        require(not is_late, Cause.CHALLENGE_CLOSED)
        return entry

    def _name(self, typed: str) -> str:
        """Homework is handed in under a whole name."""
        if (self.made.words or self.terms.hide_table) and (name := clean(typed)):
            return name[:MAX_REAL_NAME_LENGTH]
        return tidy_name(typed)

    def _join(self, token: str, name: str, now: Millis) -> Entry:
        require(not self.is_closed(now), Cause.CHALLENGE_CLOSED)
        require(self._joined < MAX_PLAYERS, Cause.CHALLENGE_FULL)
        taken = {answer_key(each.name) for each in self.players.values()}
        require(answer_key(name) not in taken, Cause.NAME_HAS_PLAYED)
        return entries.Joined(name, token)

    def _obey_maker(
        self, move: moves.OverruleAnswer | moves.SetTerms | moves.DropPlayer
    ) -> Entry | None:
        if isinstance(move, moves.DropPlayer):
            return entries.Removed(move.player) if move.player in self.players else None
        require(self._changes < MAX_CHANGES, Cause.CHALLENGE_FULL)
        if isinstance(move, moves.SetTerms):
            return TermsSet(move.closes_at, move.hide_table)
        sheets = (
            played_sheet
            for each in self.players.values()
            for played_sheet in each.sheets[move.round :][:1]
        )
        written = {
            answer_key(answer)
            for played_sheet in sheets
            for answer in played_sheet.locked.sheet
            if answer
        }
        require((key := answer_key(move.answer)) in written, Cause.CHANGES_NOTHING)
        return entries.Ruled(move.round, key, move.counts_as)
