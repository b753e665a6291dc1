"""House rules. The defaults are the printed game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Mode = Literal["bell", "no-bell", "together"]
Preset = Literal["classic", "family", "remote", "class", "stream"]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Only what differs from the printed game is stored, so these defaults must never change."""

    preset: Preset = "classic"
    """The preset that the host started from. It sets no other field. With `mixed` cards, it says
    whether the built-in ones are the children's. `remote`, `class` and `stream` leave out the
    cards that are awkward among colleagues."""
    language: str = "en"
    """The language of the cards and answers: one that [a new room](protocol.md#http) takes."""
    mode: Mode = "bell"
    """`together` is for two to four, who share one score and have no races."""
    cards: Literal["classic", "children", "own", "mixed"] = "classic"
    """`own` and `mixed` need a deck in `room.own_deck`."""
    packs: Annotated[tuple[Annotated[str, Meta(max_length=40)], ...], Meta(max_length=30)] = ()
    """The built-in packs to deal from, as `deadringer deck list` names them. Any that the language
    lacks are ignored. With none, it is `classic`."""
    rounds: Annotated[int, Meta(ge=1, le=30)] = 9
    equal_turns: bool = False
    """Round the number of rounds to whole laps of the table."""
    writing_s: Literal[30, 45, 60] | None = 30
    """Seconds to write. None is untimed."""
    bell_s: Annotated[int, Meta(ge=2, le=10)] = 4
    """Seconds to ring."""
    gentle: bool = False
    """Double every limit but those of writing and the bell."""
    penalty: bool = True
    """Ringing without the answer costs a point."""
    referee: bool = False
    """The host decides in place of the vote."""
    fixed_leader: bool = False
    """The host leads every round, outside the standings."""
    nicknames: bool = False
    """Guests get generated names."""
    strict_spelling: bool = False
    """A misspelling, or an answer in another language, is no match."""
    word_filter: bool = False
    """Rude names are refused, and rude answers count as blank. So do links."""
    approval: bool = False
    """A guest's name or answer reaches other screens only once the host or the moderator has passed
    it. The deck's typical answers pass by themselves."""
    hide_code: bool = False
    """The TV and the host's page show no room code."""
    large_text: bool = False
    """Pages use larger text."""
    accent_keys: bool = False
    """Phones offer keys for accented letters."""
    top_five: bool = False
    """The TV shows only the first five in the standings."""
    hints: bool = False
    """Phones explain each moment the first time that it comes."""
    big_finish: bool = False
    """The last round's points count double."""
    great_minds: bool = False
    """With the bell, a point for an answer that the ringleader missed but many wrote."""
    deck_leads: bool = False
    """A bot of level `deck` leads every round, with typical answers. With `fixed_leader`, the host
    then only runs the game."""
    marking: bool = False
    """Writers are shown the right spelling of a misspelt answer, and "I don't know" counts as
    blank. A word list is always marked."""

    def paced(self, seconds: int) -> int:
        return 2 * seconds if self.gentle else seconds

    @property
    def for_children(self) -> bool:
        """Beside a deck of one's own, the occasion says which of the classic cards are dealt."""
        chosen = PRESETS[self.preset] if self.cards in ("own", "mixed") else self
        return chosen.cards == "children"


MOST_TOGETHER = 4
_ABOUT_US = ("about-us", "classic")

PRESETS: dict[Preset, Settings] = {
    "classic": Settings(),
    "family": Settings(
        preset="family",
        packs=_ABOUT_US,
        cards="children",
        writing_s=60,
        bell_s=6,
        gentle=True,
        penalty=False,
        large_text=True,
    ),
    "remote": Settings(preset="remote", packs=_ABOUT_US, writing_s=45, bell_s=5, great_minds=True),
    "class": Settings(
        preset="class",
        cards="children",
        writing_s=45,
        referee=True,
        fixed_leader=True,
        nicknames=True,
        word_filter=True,
        accent_keys=True,
        top_five=True,
        deck_leads=True,
        marking=True,
    ),
    "stream": Settings(
        preset="stream", fixed_leader=True, word_filter=True, approval=True, hide_code=True
    ),
}
