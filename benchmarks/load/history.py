"""Rooms that have already played a long evening, on fake time, through the real rules."""

import asyncio
from pathlib import Path
from random import Random

from deadringer.rooms import codes
from deadringer.rooms.clock import SystemClock
from deadringer.rooms.saving import formats, journal
from deadringer.rooms.saving.proposal import Proposal
from deadringer.rooms.world import LiveWorld
from deadringer.rules import commands, phases
from deadringer.rules.actions import Enrol, FromSeat, Open
from deadringer.rules.model.settings import Settings
from deadringer.rules.model.state import Game
from deadringer.storage.log import StoredRoom
from deadringer.storage.sqlite import SqliteLog

_DAY_MS = 86_400_000


def store(folder: Path, rooms: int, size: int, rounds: int) -> list[dict[str, object]]:
    """Returns each room's code and tokens."""
    tokens = [codes.new_token() for _ in range(size)]

    async def write() -> list[str]:
        now = SystemClock().now()
        stored = StoredRoom(formats.NEWEST, _evening(tokens, rounds, now - _DAY_MS))
        log, made = SqliteLog(folder), list[str]()
        while len(made) < rooms:
            if await log.create(code := codes.new_code(codes.LONGEST), stored, now):
                made.append(code)
        await log.close()
        return made

    return [{"code": code, "tokens": tokens} for code in asyncio.run(write())]


def _evening(tokens: list[str], rounds: int, now: int) -> list[bytes]:
    world = LiveWorld(Random(0))
    proposal = Proposal(journal.Journal(), world)
    proposal.decide(Open(Settings(bell_s=10, writing_s=60)), now)
    for token in tokens:
        proposal.decide(Enrol("Guest", codes.digest(token)), now)
    while rounds or proposal.game.step.phase != "choosing":
        before = proposal.game
        seat = next(iter(phases.of(before).waiting_for(before)), before.owner or 0)
        now += 1000 if before.step.phase == "race" else 100
        proposal.decide(FromSeat(seat, _move(before, seat, world)), now)
        while proposal.is_due(now):
            proposal.end_step(now)
        rounds -= len(proposal.game.rounds) > len(before.rounds)
    return journal.encode(proposal.entries)


def _move(game: Game, seat: int, world: LiveWorld) -> commands.SeatCommand:
    step, category = game.step.number, world.category(game, game.hand.topic)
    a, b, c = (
        (names[0] for names in world.chance.sample(category.answers[:8], 3)) if category else "abc"
    )
    unvoted = next((pair for pair, cast in enumerate(game.votes) if seat not in cast), 0)
    moves: dict[str, commands.SeatCommand] = {
        "lobby": commands.Start(),
        "choosing": commands.Choose(0, step=step),
        "writing": commands.Write((a, b, c), done=True, step=step),
        "before_reveal": commands.Reveal(step=step),
        "race": commands.Ring(200, step=step),
        "naming": commands.Pass(step=step),
        "call": commands.Vote(unvoted, True, step=step),
        "show": commands.MoveOn(step=step),
        "ballot": commands.Vote(unvoted, True, step=step),
        "guessing": commands.MakeGuess(a, step=step),
        "finished": commands.Rematch(),
    }
    return moves.get(game.step.phase, commands.Continue(step=step))
