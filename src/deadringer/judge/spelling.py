"""Decides whether two spellings are one word, two words, or too close to call."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from deadringer.judge import verdicts
from deadringer.judge.grammar import rewritten, unaccented, unmarked
from deadringer.judge.inflection import (
    are_forms_of_one_word,
    are_one_reflexive_verb,
    is_plural_of,
    is_regularised,
)
from deadringer.judge.lexicon import RARE, Lexicon, WordList
from deadringer.judge.numerals import differ_in_numeral
from deadringer.judge.sounds import share_a_root, sound_distance
from deadringer.judge.typos import compare_misspelling, compare_strangers, is_dwarfed
from deadringer.judge.verdicts import Judgement

_COMMON_VERB = 10_000


# A table's answers share their words, so the same two meet again and again.
@lru_cache(maxsize=4096)
def compare_words(a: str, b: str, lexicon: Lexicon) -> Judgement:
    if a == b:
        return verdicts.SAME
    if unaccented(a) == unaccented(b):
        return verdicts.ACCENT if _accent_matters(a, b, lexicon) else verdicts.SAME
    if not (a.isalpha() and b.isalpha()) or differ_in_numeral(a, b):
        return verdicts.DIFFERENT
    if is_plural_of(a, b, lexicon) or is_plural_of(b, a, lexicon):
        differs = any({a, b} & g.plurals_with_own_meaning for g in lexicon.grammars.known)
        return verdicts.SIMILAR if differs else verdicts.PLURAL
    if are_one_reflexive_verb(a, b, lexicon):
        return verdicts.SAME
    if are_forms_of_one_word(a, b, lexicon):
        return verdicts.SIMILAR
    if is_regularised(a, b, lexicon) or is_regularised(b, a, lexicon):
        return verdicts.TYPO
    judgement = _compare_letters(a, b, lexicon)
    if judgement == verdicts.DIFFERENT or not _cross_languages(a, b, lexicon):
        return judgement
    if judgement == verdicts.SAME and lexicon.is_foreign(a) != lexicon.is_foreign(b):
        return judgement
    if lexicon.translates(a, b) or _are_likely_cognates(a, b, lexicon):
        return verdicts.TYPO
    return verdicts.SIMILAR if judgement.verdict == "match" else judgement


def _cross_languages(a: str, b: str, lexicon: Lexicon) -> bool:
    """Both are words, though not both of the room's languages: "carpet" and "carpeta"."""
    foreign = [word for word in (a, b) if lexicon.is_foreign(word)]
    return bool(foreign) and all(x in foreign or lexicon.is_word_but_for_accents(x) for x in (a, b))


def _are_likely_cognates(a: str, b: str, lexicon: Lexicon) -> bool:
    """Short words look alike by chance. Long ones share a root, and most a meaning too."""
    own, foreign = sorted((a, b), key=lexicon.is_foreign)
    shortest = 7 if foreign.startswith(unaccented(own)) else 6
    if len(foreign) < 7 or len(own) < shortest:
        return False
    if lexicon.is_foreign(own) or not share_a_root(own, foreign, lexicon.grammars):
        return False
    return not (lexicon.is_false_friend(a) or lexicon.is_false_friend(b))


def _compare_letters(a: str, b: str, lexicon: Lexicon) -> Judgement:
    a_is_word, b_is_word = map(lexicon.is_word_but_for_accents, (a, b))
    if a_is_word and b_is_word:
        return _two_words(a, b, lexicon)
    if (a_is_word or b_is_word) and lexicon.has_dictionary:
        word, typed = (a, b) if a_is_word else (b, a)
        return compare_misspelling(word, typed, lexicon)
    return compare_strangers(a, b, lexicon)


def _accent_matters(a: str, b: str, lexicon: Lexicon) -> bool:
    bare, marked = sorted((a, b), key=lambda word: (word != unaccented(word), word))
    if any(_is_used_bare(bare, marked, words) for words in lexicon.lists):
        return True
    return any(
        _are_two_words(bare, marked, words)
        for words in lexicon.known_lists
        if words.grammar.accents
    )


def _is_used_bare(bare: str, marked: str, words: WordList) -> bool:
    """Whether `bare` is written too much to be `marked` in haste: "parque" beside "parqué"."""
    used, grammar = words.usage.exact_zipf(marked), words.grammar
    if not (used and grammar.final_stress.search(marked) and bare in words and marked in words):
        return False
    return words.usage.exact_zipf(bare) - used > grammar.final_stress_lead


def _are_two_words(bare: str, marked: str, words: WordList) -> bool:
    if not all(word in words and words.is_everyday(word) for word in (bare, marked)):
        return False
    if words.lemma(bare) == words.lemma(marked) or words.grammar.idle_accent.search(marked):
        # "Hablo" and "habló" are two tenses, but "estan" is only a way to misspell "están".
        return bool(words.grammar.tense_accent.search(marked))
    verb = words.verb_of(bare)
    if verb is None or words.lists(bare):
        return words.family_count(bare) * 100 > words.family_count(marked)
    # "Circulo" is a form of "circular", but whoever types it means "círculo". Not so "bebe".
    return words.count(verb) > max(_COMMON_VERB, words.family_count(marked))


def _two_words(a: str, b: str, lexicon: Lexicon) -> Judgement:
    plain_a, plain_b = unaccented(a), unaccented(b)
    if _are_variants(plain_a, plain_b, lexicon):
        return verdicts.SAME
    shortest = min(len(a), len(b))
    slips = OSA.distance(plain_a, plain_b)
    if slips <= shortest // 2 and any(
        _garbles_verb(*pair, words, lexicon) for pair in ((a, b), (b, a)) for words in lexicon.lists
    ):
        return verdicts.TYPO
    if slips > max(1, shortest // 3):
        return verdicts.DIFFERENT
    if lexicon.lemmas(a) & lexicon.lemmas(b) and not sound_distance(a, b, lexicon.grammars):
        return verdicts.SOUNDS_ALIKE
    for word, typed in ((a, b), (b, a)):
        if _is_likelier_a_slip(typed, word, lexicon):
            return compare_misspelling(word, typed, lexicon)
    if len(lexicon.lists) > 1 and shortest >= 6:
        of_a, of_b = ({words for words in lexicon.lists if word in words} for word in (a, b))
        if of_a and of_b and of_a.isdisjoint(of_b):
            return verdicts.SIMILAR
    return verdicts.DIFFERENT_WORDS


def is_obscure_homophone(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Like "pes" for "pez" or "bano" for "baño": in a dictionary, but on nobody's lips."""
    alike = typed == unmarked(word) or sound_distance(typed, word, lexicon.grammars) == 0
    return alike and not lexicon.is_everyday(typed)


def _garbles_verb(typed: str, word: str, words: WordList, lexicon: Lexicon) -> bool:
    """Whether `typed` is a misspelt form of the same verb, so one answer in any tense."""
    stem_changes = words.grammar.stem_changes
    if not stem_changes or (verb := words.verb_of(word)) in (None, word):
        return False
    if words.verb_of(typed) == verb and rewritten(word, stem_changes) == typed:
        return not words.lists(typed)
    accented = lexicon.spellings(unaccented(typed)) - {typed}
    if lexicon.singular_count(typed) or not any(words.lemma(form) == verb for form in accented):
        return False
    # The dictionary has the accentless forms of verbs that change their stem, as in "empezo".
    return not lexicon.is_word(typed) or typed[:-1] != word[:-1]


def _is_likelier_a_slip(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Dictionaries hold old spellings and common mistakes too, such as "belive"."""
    if not lexicon.is_word(word):
        return False
    if not lexicon.is_word(typed):
        # Accents are often left out, but one that is put in tells which word was meant.
        return typed != unaccented(typed)
    if not lexicon.is_everyday(word) or lexicon.is_name(word):
        return False
    is_unused = len(typed) > 3 and is_dwarfed(typed, word, lexicon)
    if lexicon.is_everyday(typed) and not (is_unused and lexicon.count(typed) <= RARE):
        return False
    grammars = lexicon.grammars
    first, second = ([x for x in unaccented(w) if x not in grammars.vowels] for w in (word, typed))
    same_consonants = first == second
    if (word[0] != typed[0] and not same_consonants) or grammars.differ_in_gender(word, typed):
        return False
    if OSA.distance(unaccented(word), unaccented(typed)) > 1:
        return False
    if is_unused:
        return True
    # Short words crowd together, so there even an obscure word is taken as meant.
    if not lexicon.family_count(typed):
        return len(word) >= 6
    is_phonetic = all(grammar.spelled_as_spoken for grammar in grammars.spoken)
    return len(word) >= 8 and word[-2:] == typed[-2:] and same_consonants and is_phonetic


def _are_variants(a: str, b: str, lexicon: Lexicon) -> bool:
    """Colour and color; piñata and pinata, where ñ is no letter of the room's languages."""
    if min(len(a), len(b)) < 5:
        return False
    if unmarked(a) == unmarked(b) and not any(g.own_letters for g in lexicon.grammars.spoken):
        return True
    return any(
        rewritten(a, variants) == rewritten(b, variants) and a in words and b in words
        for words in lexicon.lists
        if (variants := words.grammar.variants)
    )
