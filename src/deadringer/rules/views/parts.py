"""The parts that several phases' views share."""

from deadringer.rules.model.gathering import Gathering
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import POSITIONS, Millis, SeatId, Sheet, Topic, pair_of
from deadringer.rules.model.veil import MASK
from deadringer.rules.views import sizes, types
from deadringer.text import LEADER, answer_key


def topic(game: Game, played: Round | None = None) -> types.Topic:
    """A round's, or else the one on the table."""
    source = played or game.hand
    return side(game, source.topic, source.leader)


def side(game: Game, stored: Topic, leader: SeatId) -> types.Topic:
    """Names are put in only here, so that renaming or removing somebody reaches every card."""
    written = game.guest_categories.get(stored.text)
    if written and written.is_struck:
        return types.Topic(MASK, "")
    name = seat.name if (seat := game.seats.get(leader)) else ""
    text, translation = (each.replace(LEADER, name) for each in (stored.text, stored.translation))
    return types.Topic(text, translation, written.author if written and written.is_dealt else None)


def tied(game: Game) -> list[SeatId]:
    return list(game.tiebreak.tied) if game.tiebreak else []


def last_card(game: Game) -> types.LastCard | None:
    if not (tie := game.tiebreak) or tie.card == 1:
        return None
    lost = tie.voted_down
    return types.LastCard(tie.last_secret, types.Guess(lost.seat, lost.text) if lost else None)


def favourites(game: Game) -> dict[SeatId, str]:
    """Those of the show that is on."""
    return game.favourites.get(len(game.rounds), {}) if game.step.phase == "show" else {}


def written(played: Round, gathering: Gathering) -> types.Written:
    answer, *variants = (sizes.shown(played, played.spelling(key)) for key in gathering.keys)
    variants = sizes.fitting(variants, sizes.VARIANTS)
    return types.Written(gathering.keys[0], answer, variants, list(gathering.seats))


def revealing(game: Game, race: types.Race | None) -> types.Revealing:
    locked, position = game.revealing, game.step.position
    so_far = results(locked.revealed_before(position)) if position else []
    return types.Revealing(locked.leader, topic(game), so_far, race)


def results(played: Round, *, voted: bool = False) -> list[types.RaceResult]:
    if played.mode == "no-bell":
        return []
    led = played.sheets[played.leader]
    return [types.RaceResult(i, led[i], _entries(played, i, voted)) for i in POSITIONS if led[i]]


def _entries(played: Round, reveal: int, voted: bool) -> list[types.RaceEntry]:
    lines = {
        seat: line
        for seat, lines in played.earned.items()
        for line in lines
        if line.reveal == reveal and seat != played.leader
    }
    doubts = () if voted else played.doubts

    def entry(seat: SeatId, reaction_ms: Millis | None, false_start: bool) -> types.RaceEntry:
        line = lines.pop(seat)
        answer = "" if line.own is None else played.sheets[seat][line.own]
        to_vote = (seat, reveal) in doubts
        led, meant = (
            played.sheets[played.leader][reveal],
            [answer] if answer else played.sheets[seat],
        )
        ruled = any(pair_of(led, own) in played.rulings for own in meant)
        answer = sizes.shown(played, answer)
        return types.RaceEntry(
            seat, line.kind, line.points, reaction_ms, false_start, answer, to_vote, ruled
        )

    rang = [entry(p.seat, p.reaction_ms, p.false_start) for p in played.ranking(reveal)]
    return rang + [entry(seat, None, False) for seat in list(lines)]


def sheet(played: Round, seat: SeatId) -> types.SheetView:
    a, b, c = (sizes.shown(played, answer) for answer in played.sheets[seat])
    return types.SheetView(seat, (a, b, c), played.score[seat], played.points[seat])


def corrections(played: Round, sheet: Sheet) -> list[types.Correction]:
    """For each answer that is misspelt, or off the word list."""
    marked = ((answer, played.marks.get(answer_key(answer))) for answer in dict.fromkeys(sheet))
    return [
        types.Correction(answer, mark.spelling)
        for answer, mark in marked
        if mark and (mark.spelling or not mark.word)
    ]
