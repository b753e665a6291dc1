"""Decks in the shapes that quiz sites, flashcard programs and trivia lists give them."""

import pytest

from deadringer.decks.importing.columns import Columns, guess
from deadringer.decks.notes import Notes
from tests.decks.test_files import read, refusal

ROWS = [
    ("Things in a shed", "rake", "spade"),
    ("Cosas del baño", "jabón", "toalla"),
    ("Things that melt", "ice", "butter"),
    ("Animales de granja", "vaca", "cerdo"),
]
BOTH = [(text, [[a], [b]]) for text, a, b in ROWS]
FIRST = [(text, [[a]]) for text, a, _ in ROWS]
BARE = [(text, []) for text, *_ in ROWS]


def filled(top, line):
    """In `line`, q is the category, a and b its answers, n its number and s its subject."""
    return top + "".join(
        line.format(q=q, a=a, b=b, n=n + 1, unit=n // 2 + 1, s=("Home", "Nature")[n // 2]) + "\n"
        for n, (q, a, b) in enumerate(ROWS)
    )


TABLES = {
    "kahoot": (
        ",Quiz template\n,Fill in one row for each question.\n\n,Question - max 120 characters,"
        'Answer 1 - max 75 characters,Answer 2 - max 75 characters,"Time limit (sec) – 5, 10",'
        "Correct answer(s) - choose at least one\n",
        '{n},{q},{a},{b},20,"1,2"',
    ),
    "kahoot in Spanish": (
        ";Pregunta (máx. 120 caracteres);Respuesta 1 - máx. 75;Respuesta 2 - máx. 75;"
        "Límite de tiempo (s);Respuesta(s) correcta(s)\n",
        "{n};{q};{a};{b};20;1",
    ),
    "kahoot's report": (
        "Question Number,Question,Answer 1,Answer 2,Correct Answers,Time Allotted to Answer\n",
        '{n} Quiz,{q},{a},{b},"{a}, {b}",20',
    ),
    "quizizz": (
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,"
        'Image Link,Answer explanation\n"Text of the question\n\n(required)","Question Type\n'
        '(default is Multiple Choice)","Text for option 1\n(required in most cases)",,,'
        "The right option (1-5),Seconds,Link,Why\n",
        "{q},Multiple Choice,{a},{b},,2,30,https://example.org/{n}.png,Just because",
    ),
    "blooket": (
        '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n'
        '(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only #)",,\n',
        "{n},{q},{a},{b},,20,1,,",
    ),
    "lettered options": ("QUESTION,A,B,ANSWER\n", "{q},{a},{b},B"),
    "options out of order": ("option_b,question,option_a,correct\n", "{b},{q},{a},{a}"),
    "camel case": ("id,questionText,optionA,optionB,correctIndex\n", "q{n},{q},{a},{b},0"),
    "key from zero": ("question,choice1,choice2,answer\n", "{q},{a},{b},0"),
    "trivia": (
        "ID,Subject,Unit,Difficulty,Question,Answer 1,Answer 2,Points\n",
        "10{n},{s},{unit},easy,{q},{a},{b},5",
    ),
    "trivia in capitals": (
        "Nº;CATEGORÍA;PREGUNTA;OPCIÓN A;OPCIÓN B;RESPUESTA CORRECTA;DIFICULTAD\n",
        "{n};{s};{q};{a};{b};A;fácil",
    ),
    "subject last": ("Prompt,Answer 1,Answer 2,Category\n", "{q},{a},{b},{s}"),
    "subject and category": ("Tema,Categoría,Respuesta 1,Respuesta 2\n", "{s},{q},{a},{b}"),
    "category and text": ("Category,Text,Answer 1,Answer 2\n", "{s},{q},{a},{b}"),
    "category and unknown": ("Category,Challenge,Answer 1,Answer 2\n", "{s},{q},{a},{b}"),
    "unit and unknown": ("Unidad,Reto,Respuesta 1,Respuesta 2\n", "{unit},{q},{a},{b}"),
    "survey": ("Question,Answer 1,Points 1,Answer 2,Points 2\n", "{q},{a},4{n},{b},1{n}"),
    "survey, unnamed points": ("Question,Answer 1,,Answer 2,\n", "{q},{a},4{n},{b},1{n}"),
    "survey, ranks": ("Question,#1,#2\n", "{q},{a},{b}"),
    "survey, points in the cell": ("Question,Answer 1,Answer 2\n", "{q},{a} (4{n}),{b} (1{n})"),
    "unknown answers": ("Pregunta,Primera,Segunda,Puntos\n", "{q},{a},{b},3"),
    "an unknown extra": ("category,answer 1,answer 2,checked by\n", "{q},{a},{b},Ana"),
    "answers in one cell": ("Question,Answers\n", '{q},"{a}, {b}"'),
    "a list from a program": (",question,answers\n", "{n},{q},\"['{a}', '{b}']\""),
    "one answer to a row": ("Question,Answer,Count\n", "{q},{a},40\n{q},{b},9"),
    "one word to a row": ("Category,Word\n", "{q},{a}\n{q},{b}"),
    "bare, one answer to a row": ("", "{q},{a},40\n{q},{b},9"),
    "merged cells, saved as CSV": ("category,answer\n", "{q},{a}\n,{b}"),
    "subjects that differ": ("Subject,Challenge,Answer 1,Answer 2\n", "{a},{q},{a},{b}"),
    "a description": ("Category,Description,Answers\n", "{q},Say what fits {a},{a},{b}"),
    "unknown and one answer": ("Reto,Respuesta\n", "{q},{a},{b}"),
    "short names": ("Q,A1,A2\n", "{q},{a},{b}"),
    "dirty points": ("Question,Answer 1,#1,Answer 2,#2\n", "{q},{a},n/a,{b},{n}"),
    "bare subject": ("", "{s},{q},{a},{b}"),
    "bare unit": ("", "Unidad {unit},{q},{a},{b}"),
    "bare id and subject": ("", "Q{n},{s},{q},{a},{b}"),
    "bare subject and unit": ("", "{s},{unit},{q},{a},{b}"),
    "bare points": ("", "{q},{a},4{n},{b},1{n}%"),
    "bare difficulty": ("", "{q},hard,{a},{b}"),
    "lettered cells": ("Question,Option 1,Option 2\n", "{q},A) {a},B) {b}"),
    "html": ("", '<p>{q}</p>,<b>{a}</b>&nbsp;,<span style="color: red">{b}</span><br />'),
}
TEXTS = {
    "markdown table": (
        "# Our quiz\n\nPlay it well.\n\n| **Question** | Answer 1 | Answer 2 |\n|:--|---|--:|\n",
        "| **{q}** | `{a}` | _{b}_ |",
        BOTH,
    ),
    "markdown table, other words": ("Was | Eins | Zwei\n-- | -- | --\n", "{q} | {a} | {b}", BOTH),
    "markdown table, padded": ("| Category   |\n|  --------  |\n", "| {q} |", BARE),
    "markdown table, aligned": ("| Question | Answer |\n|  :-:  |  --  |\n", "|{q}|{a}|", FIRST),
    "markdown headings": ("# Quiz\n", "## Round {n}\n\n1. **[{q}](a.md)**\n\n---", BARE),
    "markdown quotes": ("", "> {q}", BARE),
    "markdown front matter": ("---\ntitle: Quiz\ntags: fun\n---\n", "- {q}", BARE),
    "answers below": ("", "- {q}\n  - {a}\n  - {b}", BOTH),
    "lettered below": ("", "{n}. {q}\na) {a}\nb) {b}", BOTH),
    "categories below": ("- Round one\n", "    - {q}", BARE),
    "html list": ("<ul>\n", "<li>{q}</li>", BARE),
    "anki": (
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\n",
        "x$Y{n}\tBasic\tParty::One\t<div>{q}</div>\t{a}[sound:a.mp3]\t{s}",
        FIRST,
    ),
    "anki, semicolons": ("#separator:Semicolon\n#columns:Front;Back\n", "{q};{a}", FIRST),
    "anki, named tags": ("#separator:comma\n#columns:Front,Back,Tags\n", "{q},{a},{s}", FIRST),
    "quizlet": ("", "{q}\t{a}", FIRST),
    "quizlet with a header": ("Term\tDefinition\n", "{q}\t{a}", FIRST),
    "flashcards": ("Deck,Front,Back,Tags\n", "{s},{q},{a},x", FIRST),
    "gimkit": (
        "Gimkit Spreadsheet Import Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,"
        "Incorrect Answer 2 (Optional)\n",
        "{q},{a},{b},",
        FIRST,
    ),
    "open trivia": (
        "type,difficulty,category,question,correct_answer,incorrect_answers\n",
        "multiple,easy,{s},{q},{a},{b}",
        FIRST,
    ),
    "quiz show": ("Round,Category,Value,Clue,Response\n", "1,{s},$200,{q},{a}", FIRST),
    "questions alone": ("Categoría;Pregunta\n", "{s};{q}", BARE),
}  # fmt: skip


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("kind", TABLES)
def test_a_published_table(kind, encoding):
    assert read(filled(*TABLES[kind]).encode(encoding))[0] == BOTH


@pytest.mark.parametrize("name", ["", "deck.txt", "deck.csv"])
@pytest.mark.parametrize("kind", TEXTS)
def test_a_published_text(kind, name):
    top, line, expected = TEXTS[kind]
    assert read(filled(top, line), name)[0] == expected


@pytest.mark.parametrize(
    ("between", "item", "expected"),
    [
        (", ", "{0}", BARE),
        (",", "{0}", BARE),
        ("; ", "{0}", BARE),
        (" | ", "{0}", BARE),
        (" • ", "{0}", BARE),
        (";", "{0},{1}", FIRST),
        (";", "{0}\t{1}", FIRST),
    ],
)
def test_a_list_on_one_line(between, item, expected):
    assert read(between.join(item.format(*row) for row in ROWS), "") == (
        expected,
        [("one_line", 1)],
    )


def test_word_endings_keep_their_dashes_and_bullets_do_not():
    for endings in (["-AR verbs", "-ER verbs"], ["-ing words", "-ough words", "-mente", "Pets"]):
        assert read("\n".join(endings), "")[0] == [(text, []) for text in endings]
    assert read("-frutas\n-red things\n-ir verbs", "")[0] == [
        ("frutas", []),
        ("red things", []),
        ("-ir verbs", []),
    ]


def test_what_stands_around_a_table_is_left_out():
    for text, row in [
        ("Question,Answer,Points\nPets,dog,3\nTotal,,3", 3),
        ("My cards\n#separator:tab\nPets\tdog", 1),
    ]:
        categories, notes = read(text)
        assert categories == [("Pets", [["dog"]])]
        assert ("skipped", row) in notes


@pytest.mark.parametrize(
    "text", ["Unit,Question,Answer\n1,,dog", "Answer 1,Answer 2\ndog,cat", "category,answer\n,dog"]
)
def test_answers_are_never_played_for_want_of_categories(text):
    assert refusal(text) == ("no_category", 2)


def test_a_card_that_is_only_a_picture_is_left_out():
    assert read('#html:true\n"<img src=""a.png"">"\tcat\nPets\tdog', "a.txt") == (
        [("Pets", [["dog"]])],
        [("media", 2)],
    )


@pytest.mark.parametrize(
    "text",
    [
        "Lucky numbers,7,13\nEven numbers,2,4\nPrimes,3,5",
        "Pets,dog,cat\nLucky numbers,7,13\nJobs,vet,cook",
        "1969,Moon landing\n1989,Berlin Wall\n1992,Olympics",
        "Vowels,a,e,i\nGrades,A,B,C",
        "Names,Ana,Luis\nSubjects,maths,art",
        "Pets,dog\nFront,back\nUp,down",
        "Excuses,my dog ate it,traffic\nLies,it is in the post,fine\nPleas,not me sir,sorry",
        "Films,The Lion King\nBooks,War and Peace\nSongs,Let It Be",
        "Ways to say no,no way,nope\nQuestion,what,why",
        "Things in a shed,rake\nQuestion (about pets),dog",
        "Exam words,question,pass\nPets,dog,cat",
        "Paper sizes,A4,A3\nPets,dog,cat",
        "Sides,front,back\nPets,dog,cat",
        "Things on a test,question,answer\nPets,dog,cat",
        "R2D2,beep\nC3PO,gold",
    ],
)
def test_a_plain_table_is_not_taken_for_something_else(text):
    rows = [line.split(",") for line in text.splitlines()]
    assert read(text) == ([(first, [[cell] for cell in rest]) for first, *rest in rows], [])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Food,Fruit,pear\nFood,Soups,leek\nHome,Rooms,hall\nHome,Tools,saw", "unclear_columns"),
        (filled("", "Subject{a},{q},{a},{b}"), "unclear_columns"),
        ("Things in a shed,Things that melt\nrake,ice\nspade,butter", "sideways"),
        ("Question (English),Question (Spanish)\nPets,Mascotas", "two_columns"),
    ],
)
def test_two_likely_readings_are_refused(text, fault):
    assert refusal(text) == (fault, 1)


def test_the_roles_are_one_value_and_each_column_left_out_is_noted():
    header = (1, ["Answer 2", "Unit", "Question", "Answer 1"])
    roles = guess(header, [(2, ["cat", "3", "Pets", "dog"])], notes := Notes())
    assert roles == Columns(category=2, answers=(3, 0))
    assert [(note.code, note.text, note.number) for note in notes.in_order()] == [
        ("column_skipped", "Unit", 2)
    ]
