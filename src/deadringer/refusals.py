"""Every way of saying no. Clients translate the code; the English is for everyone else."""

from enum import StrEnum


class Why(StrEnum):
    message: str

    def __new__(cls, code: str, message: str = "") -> "Why":
        why = str.__new__(cls, code)
        why._value_ = code
        why.message = message
        return why

    NO_SUCH_ROOM = "no_such_room", "No room has that code. Check it with your host."
    ROOM_FULL = "room_full", "This room is full. Ask the host to free a seat."
    ROOM_WORN_OUT = "room_worn_out", "This room has stored all that it can. Start a new game."
    ROOM_LOCKED = "room_locked", "The host has locked this room. Ask them to unlock it."
    ROOM_DAMAGED = "room_damaged", "This room's saved game cannot be read. Start a new game."
    ROOM_TOO_NEW = "room_too_new", "A newer Dead Ringer saved this room. Upgrade the server."
    SERVER_FULL = "server_full", "The server has no space for more. Try again in a few minutes."
    UNAVAILABLE = "unavailable", "The room cannot be reached just now. Try again in a moment."
    NOT_SAVED = "not_saved", "The server could not save that, so it did not count. Try again."
    WRONG_PASSWORD = "wrong_password", "Starting a game here needs the server's password."
    WRONG_ORIGIN = "wrong_origin", "Open the game from its own address, not from another site."
    TOO_FAST = "too_fast", "That was too much at once. Wait a moment and try again."
    MALFORMED = "malformed", "The server did not understand that message. Reload the page."
    UNKNOWN_SEAT = "unknown_seat", "That seat is no longer in this room. Join again."
    REPLACED = "replaced", "Your seat is now open in another tab or on another phone."
    REMOVED = "removed", "You are no longer in this room."
    NAME_BLANK = "name_blank", "Type a name, so that the others know who you are."
    NAME_TOO_LONG = "name_too_long", "That name is too long. Use 20 characters or fewer."
    NAME_NOT_ALLOWED = "name_not_allowed", "That name is not allowed in this room. Pick another."
    BAD_BIRTHDAY = "bad_birthday", "That day is not in that month. Fix it or leave it out."
    ANSWER_BLANK = "answer_blank", "Type a guess first."
    ANSWER_TOO_LONG = "answer_too_long", "That answer is too long. Use 60 characters or fewer."
    ANSWER_NOT_ALLOWED = "answer_not_allowed", "That word is not allowed here. Try another."
    HOST_ONLY = "host_only", "Only the host can do that."
    NOT_YOUR_TURN = "not_your_turn", "It is not your turn to do that."
    TOO_LATE = "too_late", "The game has already moved on."
    NOT_NOW = "not_now", "That cannot be done at this point of the game."
    PAUSED = "paused", "The game is paused. Wait for the host to resume it."
    NEED_PLAYERS = "need_players", "A game needs two players. Invite a friend or add a bot."
    BAD_SEAT = "bad_seat", "That cannot be done with that player. Pick another."
    SEAT_IN_USE = "seat_in_use", "That player is still connected, so their seat cannot move."
    BOTH_PLAYED = "both_played", "Those two played in the same round, so each keeps their seat."
    WRONG_KEY = "wrong_key", "That is not this room's host key. Check it and try again."
    ROOM_DELETED = "room_deleted", "The host has deleted this room."
    ALREADY_RANG = "already_rang", "You have already rung for this answer."
    ALREADY_CHALLENGED = "already_challenged", "You have used your challenge for this round."
    ALREADY_ON_BALLOT = "already_on_ballot", "That pair is already going to the vote."
    CHANGES_NOTHING = "changes_nothing", "That pair would not change any score. Pick another."
    NAME_TAKEN = "name_taken", "Two players have the same name. Add an initial to one."
    TICKED_ALONE = "ticked_alone", "A tick takes two players, and only one has any."
    ORDER_ALONE = "order_alone", "The same order takes two players. Mark the other, or nobody."
    ORDER_IMPOSSIBLE = "order_impossible", "Only a player with all three can have them in order."
    GAME_TOO_NEW = "game_too_new", "A newer Dead Ringer saved this game. Upgrade the server."
    BAD_DECK = "bad_deck", "That deck cannot be read."
    TOO_MANY_DECKS = "too_many_decks", "This room has no space for another deck. Start a new game."
    NO_OWN_DECK = "no_own_deck", "Add a deck of your own first."


class Refusal(Exception):
    """An action that was not carried out, and changed nothing."""

    def __init__(self, why: Why, detail: str = "") -> None:
        super().__init__(f"{why.message} ({detail})" if detail else why.message)
        self.why = why
