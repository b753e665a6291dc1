"""The table and the clock, as everybody sees them."""

from collections import Counter

from msgspec.structs import asdict

from deadringer.rules import phases
from deadringer.rules.model import roster
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import OwnDeck, own_card_id
from deadringer.rules.scoring import standings
from deadringer.rules.views import parts, sizes
from deadringer.rules.views.types import (
    Hearts,
    OwnDeckView,
    Progress,
    RoomView,
    RulingView,
    SeatView,
    Settings,
    TeamView,
)


def room_view(game: Game) -> RoomView:
    totals, ringers = standings.totals(game.rounds), standings.ringers(game.rounds)
    ranked, fixed = set(roster.ranked(game)), roster.fixed_leader(game)
    seats = [
        SeatView(
            id=seat.id,
            name=seat.name,
            look=seat.look,
            bot=seat.bot,
            present=seat.present,
            playing=(seat.playing and seat.id != roster.sits_out(game)) or seat.id == fixed,
            ranked=seat.id in ranked,
            gone=seat.gone,
            removed=seat.id in game.removed,
            total=totals[seat.id],
            ringers=ringers[seat.id],
        )
        for seat in game.seats.values()
    ]
    return RoomView(
        seats=seats,
        host=roster.host(game),
        owner=game.owner,
        moderator=game.moderator,
        barred=len(game.barred),
        settings=Settings(**asdict(game.settings)),
        locked=game.locked,
        crowd_invited=game.crowd_invited,
        address=game.address,
        own_deck=_deck_view(game, game.own_deck) if game.own_deck else None,
        rounds=game.total_rounds or game.settings.rounds,
        scored_rounds=len(game.rounds),
        rulings=_latest_rulings(game),
        earlier_games=len(game.earlier),
        teams=_teams(game) if game.team_count and game.settings.mode != "together" else [],
    )


def _teams(game: Game) -> list[TeamView]:
    totals, ranked = standings.team_totals(game.rounds), roster.ranked(game)
    latest = game.rounds[-1].team_points if game.rounds else {}
    return [
        TeamView(
            team, [s for s in ranked if game.teams.get(s) == team], totals[team], latest.get(team)
        )
        for team in range(1, game.team_count + 1)
    ]


def _latest_rulings(game: Game) -> list[RulingView]:
    newest_first = (
        RulingView(number, *played.as_typed(pair), match)
        for number, played in reversed(list(enumerate(game.rounds, 1)))
        for pair, match in reversed(played.rulings.items())
        if not played.veil.covers(*pair)
    )
    return sizes.fitting(newest_first, sizes.RULINGS)[::-1]


def progress_view(game: Game) -> Progress:
    step, pause, phase = game.step, game.pause, phases.of(game)
    presses = game.revealing.presses[step.position] if step.phase == "race" else ()
    return Progress(
        step=step.number,
        round=len(game.rounds) + (not (phase.round_is_scored or game.tiebreak)),
        deadline=step.deadline,
        duration_ms=step.duration_ms,
        paused=("leader_away" if _awaits_leader(game) else pause.reason) if pause else None,
        paused_at=pause.at if pause else None,
        waiting_for=phase.waiting_for(game),
        rung=[press.seat for press in presses],
        hearts=[Hearts(*each) for each in Counter(parts.favourites(game).values()).items()],
    )


def _awaits_leader(game: Game) -> bool:
    needed = roster.needed_to_deal(game)
    return needed is not None and not game.seats[needed].present


def _deck_view(game: Game, deck: OwnDeck) -> OwnDeckView:
    with_answers = sum(category.has_answers for category in deck.categories)
    counted = deck.categories if game.used_cards and game.step.phase == "lobby" else ()
    dealt = sum(own_card_id(category.text) in game.used_cards for category in counted)
    return OwnDeckView(deck.name, len(deck.categories), with_answers, deck.word_list, dealt)
