"""What is happening at the table, as everybody sees it."""

from deadringer.rules import clock, voting
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game, Tiebreak
from deadringer.rules.model.values import POSITIONS, Millis, SeatId, Topic, pair_of
from deadringer.rules.views import types as view
from deadringer.rules.views.finale import finale
from deadringer.text import answer_key


def stage_view(game: Game) -> view.Stage:
    hand = game.hand
    tied = list(game.tiebreak.tied) if game.tiebreak else []
    match game.step.phase:
        case "lobby":
            return view.Lobby()
        case "choosing":
            return view.Choosing(hand.leader, hand.card.topics, tied, hand.redealt)
        case "writing":
            return view.Writing(hand.leader, hand.topic, tied)
        case "before_reveal" | "race":
            return _revealing(game)
        case "reading":
            return _reading(game)
        case "scores" | "after_ballot":
            return _scores(game)
        case "ballot":
            pairs = [
                view.BallotPair(q.a, q.b, q.verdict, q.reason, list(q.seats)) for q in game.ballot
            ]
            return view.Ballot(hand.topic, pairs, tied)
        case "guessing":
            return guessing_view(hand.topic, game.tie)
        case "finished":
            return finale(game)


def guessing_view(topic: Topic, tie: Tiebreak) -> view.Guessing:
    tied, guesses = list(tie.tied), list(tie.guesses)
    return view.Guessing(topic, tie.writer, tied, tie.guesser, guesses, tie.card, tie.last_secret)


def _revealing(game: Game) -> view.Revealing:
    locked, step = game.revealing, game.step
    answer = locked.sheets[locked.leader][step.position]
    race = view.Race(step.position, answer, step.starts_at) if step.phase == "race" else None
    results = _results(locked.revealed_before(step.position)) if step.position else []
    return view.Revealing(locked.leader, locked.topic, results, race)


def _results(played: Round, *, voted: bool = False) -> list[view.RaceResult]:
    if played.mode == "no-bell":
        return []
    led = played.sheets[played.leader]
    return [view.RaceResult(i, led[i], _entries(played, i, voted)) for i in POSITIONS if led[i]]


def _entries(played: Round, reveal: int, voted: bool) -> list[view.RaceEntry]:
    lines = {
        seat: line
        for seat, lines in played.score.items()
        for line in lines
        if line.reveal == reveal and seat != played.leader
    }
    doubts = () if voted else played.doubts

    def entry(seat: SeatId, reaction_ms: Millis | None, false_start: bool) -> view.RaceEntry:
        line = lines.pop(seat)
        answer = "" if line.own is None else played.sheets[seat][line.own]
        to_vote = (seat, reveal) in doubts
        return view.RaceEntry(
            seat, line.kind, line.points, reaction_ms, false_start, answer, to_vote
        )

    rang = [entry(p.seat, p.reaction_ms, p.false_start) for p in played.ranking(reveal)]
    return rang + [entry(seat, None, False) for seat in list(lines)]


def _sheet(played: Round, seat: SeatId) -> view.SheetView:
    return view.SheetView(seat, played.sheets[seat], played.score[seat], played.points[seat])


def _reading(game: Game) -> view.Reading:
    locked = game.revealing
    if clock.reads_in_turn(game):
        seats = list(locked.sheets)
        first = seats.index(locked.leader) if locked.leader in seats else 0
        read = (seats[first:] + seats[:first])[: game.step.position + 1]
        return view.Reading(locked.topic, [_sheet(locked, seat) for seat in read], [])
    ticked = {
        answer_key(locked.sheets[seat][line.own])
        for seat, lines in locked.score.items()
        for line in lines
        if line.own is not None
    }
    tally = [
        view.Tally(locked.spelling(key), len(seats), key in ticked)
        for key, seats in locked.writers.items()
    ]
    return view.Reading(locked.topic, [], sorted(tally, key=lambda t: (not t.ticked, -t.writers)))


def _scores(game: Game) -> view.Scores:
    played = game.rounds[-1]
    voted = game.step.phase == "after_ballot"
    on_ballot = [] if voted else voting.pending(game)
    judged = [pair for pair in played.calls if pair[0] != pair[1]]
    pairs = [
        view.PairView(
            *played.as_typed(pair),
            verdict=played.opinion_on(pair).verdict,
            reason=played.opinion_on(pair).reason,
            ruling=played.rulings.get(pair),
            on_ballot=pair in on_ballot,
            seats=sorted({*played.writers[pair[0]], *played.writers[pair[1]]}),
        )
        for pair in dict.fromkeys([*on_ballot, *played.rulings, *judged])
    ]
    votes = [
        view.VoteResult(q.a, q.b, *voting.count(game, index), pair_of(q.a, q.b) in played.agreed)
        for index, q in enumerate(game.ballot if voted else ())
    ]
    sheets = [_sheet(played, seat) for seat in played.sheets]
    results = _results(played, voted=voted)
    return view.Scores(played.leader, played.topic, sheets, results, pairs, votes)
