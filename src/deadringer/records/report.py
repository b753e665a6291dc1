"""A teacher's report: what each pupil wrote, and how each word fared."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from deadringer.decks.cards import search_key
from deadringer.rules.model import roster
from deadringer.rules.model.round import Round
from deadringer.rules.model.state import Game
from deadringer.rules.model.values import POSITIONS, SeatId, WordMark
from deadringer.rules.scoring import standings
from deadringer.rules.views import parts
from deadringer.text import answer_key


class MarkedAnswer(Struct, frozen=True):
    text: str
    counted: bool
    word: str
    """The listed word that it is, if any."""
    spelling: str
    """The right one, if it was misspelt."""
    off_list: bool


class MarkedSheet(Struct, frozen=True):
    round: int
    category: str
    answers: list[MarkedAnswer]
    points: int


class Pupil(Struct, frozen=True):
    name: str
    nickname: str
    """Empty if they played under their name."""
    team: int
    """0 where there are none."""
    points: int
    sheets: list[MarkedSheet]


class WordUse(Struct, frozen=True):
    word: str
    uses: int
    misspellings: list[str]
    listed: bool
    off_list: bool


class Report(Struct, frozen=True):
    pupils: list[Pupil]
    """By name."""
    words: list[WordUse]
    """The most used first."""
    unused: list[str]
    """The words of a word list that nobody wrote."""
    to_practise: list[str]
    """The same, with the least used if they are too few to fill a sheet."""


def of_game(game: Game) -> Report:
    totals, fixed = standings.totals(game.rounds), game.fixed_leader
    seats = {*roster.ranked(game), *totals} - game.removed - {fixed}
    pupils = [
        Pupil(
            seat.real_name or seat.name,
            seat.name if seat.real_name not in ("", seat.name) else "",
            game.teams.get(seat.id, 0),
            totals[seat.id],
            [
                marked_sheet(number, parts.topic(game, played).text, played, seat.id)
                for number, played in enumerate(game.rounds, 1)
                if seat.id in played.sheets
            ],
        )
        for seat in game.seats.values()
        if seat.id in seats and not seat.bot
    ]
    listed = game.word_list.categories if game.word_list else ()
    return of_pupils(pupils, [names[0] for category in listed for names in category.answers])


def of_pupils(pupils: Iterable[Pupil], word_list: Sequence[str]) -> Report:
    in_order = sorted(pupils, key=lambda pupil: search_key(pupil.name))
    answers = [answer for pupil in in_order for sheet in pupil.sheets for answer in sheet.answers]
    used = {answer.word for answer in answers}
    words = sorted(_uses(answers), key=lambda use: (-use.uses, search_key(use.word)))
    unused = [word for word in word_list if word not in used]
    rarest = [use.word for use in reversed(words) if use.word in word_list]
    to_practise = [*unused, *rarest][: max(len(unused), len(POSITIONS))] if unused else []
    return Report(in_order, words, unused, to_practise)


def marked_sheet(number: int, category: str, played: Round, seat: SeatId) -> MarkedSheet:
    counted = {line.own for line in played.earned[seat] if line.points > 0}

    def marked(box: int, text: str) -> MarkedAnswer:
        mark = played.marks.get(answer_key(text))
        found = mark or WordMark("", "")
        return MarkedAnswer(
            text, box in counted, found.word, found.spelling, bool(mark and not mark.word)
        )

    answers = [marked(box, text) for box, text in enumerate(played.sheets[seat]) if text]
    return MarkedSheet(number, category, answers, played.points[seat])


def _uses(answers: Iterable[MarkedAnswer]) -> Iterator[WordUse]:
    by_word: dict[str, list[MarkedAnswer]] = defaultdict(list)
    for answer in answers:
        by_word[answer_key(answer.word or answer.text)].append(answer)
    for written in by_word.values():
        first = written[0]
        misspelt = Counter(answer_key(each.text) for each in written if each.spelling)
        commonest = [text for text, _ in misspelt.most_common()]
        yield WordUse(
            first.word or first.text, len(written), commonest, bool(first.word), first.off_list
        )
