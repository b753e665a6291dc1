"""Turning up a card."""

from collections.abc import Sequence

from deadringer.rules import guest_categories
from deadringer.rules.model import roster
from deadringer.rules.model.events import Dealt, Reshuffled, TopicChosen
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import Card, Redeal, SeatId
from deadringer.rules.play import Play


def deal(play: Play, leader: SeatId, redeal: Redeal | None = None, blank_leads: int = 0) -> None:
    game = play.game
    deck = play.world.cards(game)
    fresh = [card for card in deck if card.id not in game.used_cards]
    if not fresh:
        play.emit(Reshuffled(tuple(card.id for card in deck)))
        fresh = [card for card in deck if card.id != game.hand.card.id]
    card = play.world.chance.choice(_least_familiar(game, fresh or deck))
    card = guest_categories.put_on(play, card)
    leader = _able_to_lead(play, leader, card)
    lead_passed = redeal in ("blank_sheet", "skipped")
    play.emit(Dealt(leader, tuple(roster.players(game)), card, lead_passed, blank_leads, redeal))
    play.begin("choosing")


def _least_familiar(game: Game, cards: Sequence[Card]) -> Sequence[Card]:
    """Those that the host has not played in another room, or else played longest ago."""
    if not (when := {checksum: n for n, checksum in enumerate(game.played_elsewhere)}):
        return cards
    if unplayed := [card for card in cards if card.checksum not in when]:
        return unplayed
    return sorted(cards, key=lambda card: when[card.checksum])[: 1 + len(cards) // 4]


def _able_to_lead(play: Play, leader: SeatId, card: Card) -> SeatId:
    """A bot's blank sheet would undo everybody's writing, so the next person leads instead."""
    game = play.game
    needs_answers = game.seats[leader].bot and game.settings.mode != "no-bell" and not game.tiebreak
    if not needs_answers or play.world.has_answers(game, card):
        return leader
    people = [
        seat for seat in roster.present(game, roster.players(game)) if not game.seats[seat].bot
    ]
    return roster.to_the_left(game, leader, people) or leader


def choose(play: Play, category: int) -> None:
    play.emit(TopicChosen(play.game.hand.card.topics[category]))
    play.begin("writing")


def next_leader(game: Game) -> SeatId:
    if (fixed := roster.fixed_leader(game)) is not None:
        return fixed
    players = roster.players(game)
    leader = roster.to_the_left(game, game.hand.leader, roster.present(game, players) or players)
    assert leader is not None
    return leader
