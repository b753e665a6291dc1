"""Questions about the seats: who plays, hosts or sits to the left."""

from collections.abc import Collection, Sequence

from deadringer.rules.model.state import Game
from deadringer.rules.model.values import SeatId


def fixed_leader(game: Game) -> SeatId | None:
    if game.step.phase == "lobby":
        return game.owner if game.settings.fixed_leader and not game.settings.deck_leads else None
    seat = game.fixed_leader
    return seat if seat is not None and not game.seats[seat].gone else None


def sits_out(game: Game) -> SeatId | None:
    if game.step.phase == "lobby":
        return game.owner if game.settings.fixed_leader and game.settings.deck_leads else None
    return game.sits_out


def players(game: Game) -> list[SeatId]:
    fixed, out = fixed_leader(game), sits_out(game)
    return [
        s.id
        for s in game.seats.values()
        if not s.gone and s.id != out and (s.playing or s.id == fixed)
    ]


def ranked(game: Game) -> Sequence[SeatId]:
    if game.finalists is not None:
        return game.finalists
    fixed = fixed_leader(game)
    return [seat for seat in players(game) if seat != fixed]


def sheet_holders(game: Game, seats: Sequence[SeatId]) -> Sequence[SeatId]:
    """Without the bell a fixed ringleader only picks the category."""
    picker = fixed_leader(game) if game.settings.mode == "no-bell" else None
    return seats if picker is None else [seat for seat in seats if seat != picker]


def present(game: Game, seats: Sequence[SeatId]) -> list[SeatId]:
    return [seat for seat in seats if game.seats[seat].present]


def host(game: Game) -> SeatId | None:
    """The owner or, while they are away, a stand-in. A teacher or a streamer has none."""
    owner, settings = game.owner, game.settings
    never_pass = settings.referee or settings.fixed_leader or settings.approval
    if owner is None or game.seats[owner].present or never_pass:
        return owner
    return next((s.id for s in game.seats.values() if s.present and not s.bot), owner)


def reviewers(game: Game) -> list[SeatId]:
    """Who may pass and hide words, and rename and remove players."""
    return list(dict.fromkeys(filter(None, (game.moderator, host(game)))))


def to_the_left(game: Game, of: SeatId, among: Collection[SeatId]) -> SeatId | None:
    order = list(game.seats)
    start = order.index(of) + 1
    return next((seat for seat in order[start:] + order[:start] if seat in among), None)


def needed_to_deal(game: Game) -> SeatId | None:
    """A fixed ringleader, or the host who runs the game while the deck leads."""
    runner = game.seats.get(sits_out(game) or 0)
    return runner.id if runner and not runner.gone else fixed_leader(game)


def is_attended(game: Game) -> bool:
    """Whether enough people are connected for the clock to run."""
    needed = needed_to_deal(game)
    is_dealing = game.step.phase == "choosing" and not game.tiebreak
    if needed is not None and is_dealing and not game.seats[needed].present:
        return False
    # When every player has left for good there is nobody to wait for, and the game runs out.
    seated = players(game)
    if seated and not present(game, seated):
        return False
    return any(seat.present and not seat.bot for seat in game.seats.values())


def people(game: Game, seats: Sequence[SeatId]) -> list[SeatId]:
    """The humans among `seats`; with none of them connected, the host acts for the table."""
    humans = [seat for seat in seats if not game.seats[seat].bot]
    for seat in humans:
        if game.seats[seat].present:
            return humans
    return humans if (stand_in := host(game)) is None else [stand_in]
