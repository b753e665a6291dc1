"""Every way of saying no to an action. Each language words them, as `refusal.CODE`."""

from enum import StrEnum, auto


class Cause(StrEnum):
    NO_SUCH_ROOM = auto()
    ROOM_FULL = auto()
    CROWD_FULL = auto()
    CROWD_ADDRESS_FULL = auto()
    ROOM_WORN_OUT = auto()
    ROOM_LOCKED = auto()
    ROOM_DAMAGED = auto()
    ROOM_TOO_NEW = auto()
    SERVER_FULL = auto()
    MEMORY_LIMIT = auto()
    DISK_LIMIT = auto()
    UNAVAILABLE = auto()
    NOT_SAVED = auto()
    WRONG_PASSWORD = auto()
    WRONG_ORIGIN = auto()
    TOO_FAST = auto()
    MALFORMED = auto()
    UNKNOWN_SEAT = auto()
    REPLACED = auto()
    REMOVED = auto()
    BARRED = auto()
    NAME_BLANK = auto()
    NAME_TOO_LONG = auto()
    NAME_NOT_ALLOWED = auto()
    BAD_BIRTHDAY = auto()
    ANSWER_BLANK = auto()
    ANSWER_TOO_LONG = auto()
    ANSWER_NOT_ALLOWED = auto()
    HOST_ONLY = auto()
    NOT_YOUR_TURN = auto()
    TOO_LATE = auto()
    NOT_NOW = auto()
    PAUSED = auto()
    NEED_PLAYERS = auto()
    BAD_SEAT = auto()
    SEAT_IN_USE = auto()
    BOTH_PLAYED = auto()
    WRONG_KEY = auto()
    ROOM_DELETED = auto()
    ALREADY_RANG = auto()
    ALREADY_CHALLENGED = auto()
    ALREADY_ON_BALLOT = auto()
    CHANGES_NOTHING = auto()
    NAME_TAKEN = auto()
    TICKED_ALONE = auto()
    ORDER_ALONE = auto()
    TOO_FEW_MINDS = auto()
    TOO_MANY_MINDS = auto()
    ORDER_IMPOSSIBLE = auto()
    GAME_TOO_NEW = auto()
    BAD_DECK = auto()
    TOO_MANY_DECKS = auto()
    NO_OWN_DECK = auto()
    DECK_CANNOT_LEAD = auto()
    TOO_MANY_TOGETHER = auto()
    CATEGORY_LENGTH = auto()
    CATEGORY_TAKEN = auto()
    TOO_MANY_CATEGORIES = auto()
    NO_SUCH_CHALLENGE = auto()
    CHALLENGE_UNREADABLE = auto()
    CHALLENGE_CLOSED = auto()
    CHALLENGE_FULL = auto()
    CHALLENGE_BARRED = auto()
    MAKER_ONLY = auto()
    NAME_HAS_PLAYED = auto()
    SHEET_INCOMPLETE = auto()
    WORD_LIST_LENGTH = auto()
    CLOSING_DATE_PAST = auto()
    DAILY_NOT_YET = auto()


WORTH_RETRYING = (
    Cause.TOO_FAST,
    Cause.UNAVAILABLE,
    Cause.NOT_SAVED,
    Cause.SERVER_FULL,
    Cause.MEMORY_LIMIT,
    Cause.DISK_LIMIT,
)


class Refusal(Exception):
    """An action that was not carried out, and changed nothing."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause.value, detail)
        self.cause = cause
        self.detail = detail
