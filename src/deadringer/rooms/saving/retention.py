"""Which unused rooms are deleted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from deadringer.refusals import Refusal
from deadringer.rooms.saving import journal
from deadringer.rooms.saving.calendar import DAY_MS, Calendar
from deadringer.rules.model.events import SheetsShown
from deadringer.storage.log import Damaged, Locked, Log, StorageError

UNSCORED_DAYS = 30
# Looked for in the log, because a rematch empties the game's own list of rounds.
_SCORED = f'"{SheetsShown.__struct_config__.tag}"'.encode()

logger = logging.getLogger(__name__)


async def sweep(
    log: Log,
    calendar: Calendar,
    keep_days: float | None,
    is_abandoned: Callable[[Log, str], Awaitable[bool]],
) -> None:
    """The log holds more than rooms, so the caller says what may go when no period is set."""
    if keep_days == 0:
        return
    days, deleted = keep_days or UNSCORED_DAYS, 0
    age = round(days * DAY_MS)
    try:
        # Players were told an operator's period, so that cannot wait long for a doubtful clock.
        since = await calendar.surely_ago(age, doubt=DAY_MS if keep_days else age)
        # One at a time, so that live rooms get their turn at the database.
        for code in await log.untouched(since):
            try:
                if keep_days or await is_abandoned(log, code):
                    deleted += await log.delete_untouched(code, since)
            except (Damaged, Locked, Refusal):
                continue
    except StorageError as error:
        logger.error("Old rooms could not be deleted: %s", error)
    if deleted:
        logger.info("Deleted %d rooms that nobody had used for %g days", deleted, days)


async def never_scored(log: Log, code: str) -> bool:
    """Raises if the room is damaged or newer, since then nobody can tell."""
    if await log.mentions(code, _SCORED) or not (stored := await log.read(code)):
        return False
    await asyncio.to_thread(journal.replay, stored)
    return True
