"""Plurals, and the other forms that one word can take."""

import re

from rapidfuzz.distance import OSA

from deadringer.judge.lexicon import RARE, Lexicon, WordList, accentings
from deadringer.judge.phrases import unaccented

_IRREGULAR = {
    "children": "child",
    "people": "person",
    "feet": "foot",
    "teeth": "tooth",
    "geese": "goose",
    "mice": "mouse",
    "lice": "louse",
    "oxen": "ox",
    "cacti": "cactus",
    "fungi": "fungus",
    "octopi": "octopus",
}
_F_TO_VES = ("af", "lf", "ife")
_NO_PLURAL_IN_S = frozenset((
    "child", "children", "foot", "feet", "tooth", "teeth", "goose", "geese", "mouse", "mice",
    "louse", "lice", "ox", "oxen", "men", "women", "sheep", "deer", "moose", "salmon", "trout",
    "bison", "aircraft", "cattle", "advice", "information", "furniture", "luggage", "homework",
    "equipment", "knowledge",
))  # fmt: skip
# Plurals that usually mean something else than their singulars.
_OWN_MEANING = frozenset((
    "glasses", "shorts", "goods", "customs", "manners", "spectacles", "tights", "trunks", "boxers",
    "checkers", "darts", "braces", "sweats", "flats", "esposas", "celos", "lentes", "cascos",
    "deberes", "damas", "bienes",
))  # fmt: skip
_SPANISH_ENDINGS = re.compile("(?<=...[aei]r)(se|me|te|nos)$|(?<=...)(ec|c)?it(?=[oa]s?$)")
_DIMINUTIVE = re.compile("(.{2,}?)(?:e?c)?it([oa])s?")
_REFLEXIVE = re.compile("(.*[aeií]r)(?:se|me|te|nos)")
# What a regular verb's infinitive loses, and the endings that its other forms add.
_REGULAR_VERBS = {
    "en": ("e$", ".?ed"),
    "es": (
        "[aeií]r$",
        "([aei]r)?(o|[aei]mos|i?[eoó]|[ae][ns]?|[éí]|á[ns]?|(ía|aba)(n|s|mos)?|(a|ie)(ron|ndo))",
    ),
}
_STEM_LETTERS = str.maketrans("yzf", "icv", "se")


def stem(plain: str) -> str:
    """A key that a word shares with its plural, and with a few unrelated words."""
    return _IRREGULAR.get(plain, plain).replace("man", "men").translate(_STEM_LETTERS)


def has_own_meaning(word: str) -> bool:
    return word in _OWN_MEANING


def differ_in_gender(a: str, b: str) -> bool:
    """As "gato" and "gata" do, and "doctor" and "doctoras"."""
    feminine, other = sorted((a, b), key=lambda word: not word.endswith(("a", "as")))
    root = feminine.removesuffix("s").removesuffix("a")
    return feminine.endswith(("a", "as")) and other in (root, root + "o", root + "os", root + "es")


def is_plural_of(plural: str, singular: str, lexicon: Lexicon) -> bool:
    many, one = unaccented(plural), unaccented(singular)
    if lexicon.english and _IRREGULAR.get(many) == one:
        return True
    if len(one) < 2:
        return False
    in_english = lexicon.english is not None and many in _english_plurals(one)
    in_spanish = lexicon.spanish is not None and len(one) > 2 and many in _spanish_plurals(one)
    if not (in_english or in_spanish):
        return False
    if not lexicon.is_word_but_for_accents(plural):
        return True
    return bool(
        (in_english and lexicon.english and _english_agrees(many, one, lexicon.english))
        or (in_spanish and lexicon.spanish and _spanish_agrees(plural, singular, lexicon.spanish))
    )


def _english_plurals(one: str) -> list[str]:
    if one.endswith(("s", "x", "z")):
        return [one + "es", one + one[-1] + "es"]
    plurals = [one + "s"]
    if one.endswith(("ch", "sh", "o")):
        plurals.append(one + "es")
    if one.endswith("y"):
        plurals.append(one[:-1] + "ies")
    if one.endswith(("f", "fe")):
        plurals.append(one[: one.rindex("f")] + "ves")
    if one.endswith("man"):
        plurals.append(one[:-3] + "men")
    return plurals


def _spanish_plurals(one: str) -> list[str]:
    if one.endswith("z"):
        return [one[:-1] + "ces"]
    if one.endswith("s"):
        return [one + "es"]
    return [one + "s"] if one[-1] in "aeo" else [one + "s", one + "es"]


def is_wrong_plural(word: str, words: WordList) -> bool:
    """Whether this is like "knifes" or "sheeps", which the dictionary may have for another use."""
    plurals = {"en": _english_plurals, "es": _spanish_plurals}[words.language]
    used = words.usage.zipf(unaccented(word))
    for one in (word.removesuffix("s"), word.removesuffix("es")):
        if one == word or len(one) < 3 or one not in words:
            continue
        if one in _NO_PLURAL_IN_S:
            return True
        rivals = [
            rival
            for rival in plurals(unaccented(one))
            if not rival.endswith("ves") or words.lemma(rival) == one or one.endswith(_F_TO_VES)
        ]
        if any(words.usage.zipf(rival) > used + 0.8 for rival in rivals):
            return words.lemma(word) in (None, word, one)
    return False


def _english_agrees(plural: str, singular: str, english: WordList) -> bool:
    """Whether the dictionary allows that a word which looks like a plural is one."""
    lemma = english.lemma(plural)
    if lemma is None:
        return plural in english
    if lemma == plural:
        # "News" stands apart from "new", but "scissor" is only ever half of "scissors".
        return len(singular) > 3 and english.count(singular) < english.count(plural)
    # The dictionary gives one lemma a word, and has "leaves" under "leave".
    return lemma in (singular, english.lemma(singular)) or singular.endswith(_F_TO_VES)


def _spanish_agrees(plural: str, singular: str, spanish: WordList) -> bool:
    """So that "país" is not the plural of "pai", nor "papás" of "papa"."""
    # The dictionary keeps "matemáticas" apart from "matemática".
    if len(singular) > 5 and singular[-1] in "ao" and plural.endswith(singular[-1] + "s"):
        return True
    return any(
        (lemma := spanish.lemma(many)) != many and lemma in (one, spanish.lemma(one) or one)
        for many in _meant(plural, spanish)
        for one in _meant(singular, spanish)
    )


def _meant(word: str, spanish: WordList) -> set[str]:
    """A word, and unless it is in use as it stands, those that it is with an accent."""
    if word in spanish and spanish.is_everyday(word):
        return {word}
    return {spelling for spelling in (word, *accentings(unaccented(word))) if spelling in spanish}


def base_forms(word: str, lexicon: Lexicon) -> frozenset[str]:
    """The word and what it is a form of, without accents. A change of gender is another word."""
    forms = {word, *lexicon.lemmas(word)}
    if word.endswith("s") and is_plural_of(word, word[:-1], lexicon):
        forms.add(word[:-1])
    if word.endswith(("a", "as")):
        feminine = word.removesuffix("s")
        forms -= {feminine[:-1], feminine[:-1] + "o"}
    return frozenset(map(unaccented, forms))


def are_one_reflexive_verb(a: str, b: str, lexicon: Lexicon) -> bool:
    """ "Ducharme" and "ducharse" differ only in who is speaking."""
    first, second = _REFLEXIVE.fullmatch(a), _REFLEXIVE.fullmatch(b)
    if not (first and second and lexicon.spanish):
        return False
    return first[1] == second[1] == lexicon.spanish.lemma(first[1])


def are_forms_of_one_word(a: str, b: str, lexicon: Lexicon) -> bool:
    """Whether two words are like "sleep" and "sleeping", or "perro" and "perrito"."""
    short, long = sorted((a, b), key=len)
    if _is_english_verb_form(long, short, lexicon):
        return not is_made_by(long, short, lexicon)
    if lexicon.english and len(short) > 3 and long.removeprefix(short) in ("ness", "ful"):
        return True
    if lexicon.spanish and _SPANISH_ENDINGS.search(long):
        base, other = (unaccented(_SPANISH_ENDINGS.sub("", word)) for word in (long, short))
        return base == other or (other[-1] not in "ao" and base[:-1] == other.removesuffix("e"))
    return False


def diminutive_of(word: str, lexicon: Lexicon) -> list[str]:
    """The everyday Spanish words that this may be a small one of. Dictionaries lack most such."""
    parts = _DIMINUTIVE.fullmatch(word)
    if not (parts and lexicon.spanish):
        return []
    root = re.sub("gu$", "g", re.sub("qu$", "c", parts[1]))
    bases = (root + ending for ending in (parts[2], "", "e", "z", "z" + parts[2], "c" + parts[2]))
    return [base for base in bases if len(base) > 2 and base in lexicon.spanish.common]


def is_regularised(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether `typed` is the verb of `word` conjugated as nobody does: "drived" for "drove"."""
    if lexicon.zipf(typed) > min(2.5, lexicon.zipf(word) - 1.5):
        return False
    for words in lexicon.lists:
        verb, (infinitive, endings) = words.lemma(word), _REGULAR_VERBS[words.language]
        if verb is None or verb == word or word == verb + "s" or words.count(typed) > RARE:
            continue
        root = re.sub(infinitive, "", verb)
        is_verb = root != verb or words is lexicon.english
        if is_verb and _adds(root, endings, typed):
            # Of a regular verb, a form that is in use at all is just another tense.
            return not (_adds(root, endings, word) and lexicon.zipf(typed))
        if root != verb and len(root) >= 4 and not lexicon.is_word_but_for_accents(typed):
            starts = (typed[: len(root) + extra] for extra in (-1, 0, 1))
            near = (x for x in starts if x[:1] == root[0] and OSA.distance(x, root) == 1)
            if not lexicon.zipf(typed) and any(_adds(x, endings, typed) for x in near):
                return True
    return False


def _adds(root: str, endings: str, form: str) -> bool:
    return form.startswith(root) and bool(re.fullmatch(endings, form.removeprefix(root)))


def is_gerund_of(form: str, verb: str, lexicon: Lexicon) -> bool:
    return form.endswith("ing") and _is_english_verb_form(form, verb, lexicon)


def _is_english_verb_form(form: str, verb: str, lexicon: Lexicon) -> bool:
    english = lexicon.english
    return bool(english and form.endswith(("ing", "ed")) and english.lemma(form) == verb)


def is_made_by(thing: str, verb: str, lexicon: Lexicon) -> bool:
    """An -ing word with a plural in common use, such as "painting", is a thing and no action."""
    if not _is_english_verb_form(thing, verb, lexicon):
        return False
    return lexicon.count(thing + "s") > max(RARE, lexicon.count(thing) // 20)


def ends_compound(long: str, short: str, lexicon: Lexicon) -> bool:
    """Whether one word is a kind of the other, as a cheeseburger is of burger."""
    if not (lexicon.english and len(short) > 3 and long.endswith(short)):
        return False
    head = long.removesuffix(short)
    return len(head) > 2 and {head, short} <= lexicon.english.common
