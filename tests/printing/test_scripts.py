"""Cards in other alphabets than the Latin one."""

import pytest

from deadringer.printing import unprintable
from deadringer.printing.fitting import Text, wrap
from deadringer.printing.lettering import width
from tests.printing.pages import all_categories, box_of, squeezed


def printed(*texts):
    """Each text's glyphs from the left. One with no character of its own has a private one."""
    assert unprintable(texts) == []
    return all_categories(box_of(texts))[: len(texts)]


def test_alphabets_that_run_from_the_left_are_printed_as_they_are():
    texts = [
        "Ζώα της θάλασσας",
        "厨房里的东西，比如（锅）。",
        "臺灣的貓",
        "駅のジュース",
        "냉장고 안에",
    ]
    assert printed(*texts) == list(map(squeezed, texts))


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("שלום עולם", "םלועםולש"),
        ("יש 12 (חתול)!", "!(לותח)12שי"),
        ("Say שלום now", "Sayםולשnow"),
        ("של ab (cd)", "ab(cd)לש"),
    ],
)
def test_right_to_left_text_keeps_its_numbers_brackets_and_latin_words(text, from_the_left):
    assert printed(text) == [from_the_left]


def test_each_line_runs_in_the_direction_of_its_whole_text():
    assert printed("שלוםשלוםשלום Wonderfully!") == ["םולשםולשםולש!Wonderfully"]


def test_arabic_letters_join_and_run_from_the_right():
    joined, apart, numbered = printed("سسس", "س س س", "س 12")
    # A first, a middle and a last form, none of them the lone one.
    assert len(set(joined)) == 3 and len(set(apart)) == 1
    assert not set(joined) & set(apart)
    assert numbered == f"12{apart[0]}"


def test_an_emoji_of_several_characters_is_one_picture():
    emoji = ["🍎", "❤️", "👨‍👩‍👧", "👍🏽", "🇲🇽", "1️⃣"]
    pictures = printed(*emoji)
    assert [len(picture) for picture in pictures] == [1] * len(emoji)
    assert len(set(pictures)) == len(emoji)


def test_a_line_without_spaces_breaks_between_characters_but_not_at_punctuation():
    room = width("东西东", "bold", 10) + 1
    assert wrap(Text("东西东，西（锅）东", "bold", 10), room) == ["东西", "东，西", "（锅）", "东"]
    assert wrap(Text("👨‍👩‍👧🍎👍🏽", "bold", 10), 15) == ["👨‍👩‍👧", "🍎", "👍🏽"]
