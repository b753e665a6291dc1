"""Decides whether something that is in no dictionary was an attempt at a given word."""

import math
import re

from rapidfuzz.distance import OSA, Levenshtein

from deadringer.judge import verdicts
from deadringer.judge.grammar import Grammars, unaccented, unmarked
from deadringer.judge.inflection import diminutive_of
from deadringer.judge.lexicon import Lexicon
from deadringer.judge.sounds import have_same_consonants, sound_distance
from deadringer.judge.verdicts import Judgement

_REPEATS = re.compile(r"(.)\1+")
_HELD_KEY = re.compile(r"(.)\1\1")
_COMMON = 2000
_UNCROWDED_LENGTH = 8


def is_unfinished(typed: str, word: str) -> bool:
    """One missing last letter is a typo; more is an answer that the timer cut short."""
    return len(word) - len(typed) > 1 and word.startswith(typed)


def is_dwarfed(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether `typed` is hardly ever written, and `word` thousands of times as much."""
    used = lexicon.zipf(typed)
    is_a_gender = lexicon.grammars.differ_in_gender(typed, word)
    return used < 2.3 and lexicon.zipf(word) - max(used, 0.5) >= 3.2 and not is_a_gender


def compare_misspelling(word: str, typed: str, lexicon: Lexicon) -> Judgement:
    lemmas = lexicon.lemmas(word)
    meant, written = word, typed
    word, typed = unaccented(word), unaccented(typed)
    if len(word) < 2 + (len(typed) < 3) or is_unfinished(typed, word):
        return verdicts.DIFFERENT
    slips = OSA.distance(word, typed)
    by_sound = sound_distance(word, typed, lexicon.grammars)
    only_repeats = _REPEATS.sub(r"\1", word) == _REPEATS.sub(r"\1", typed)
    if only_repeats and _HELD_KEY.search(typed):
        return verdicts.TYPO
    if by_sound == 0:
        if _is_another_name(written, meant, lexicon):
            return verdicts.SIMILAR
        return verdicts.TYPO if only_repeats else verdicts.SOUNDS_ALIKE
    if slips == 1:
        is_safe = _is_safe_slip(word, typed, lexicon) or is_dwarfed(written, meant, lexicon)
        is_typo = is_safe and not _stands_alone(written, meant, lexicon)
        return verdicts.TYPO if is_typo else verdicts.SIMILAR
    # What nobody writes is no rare word, so it can stray further from a common one.
    is_nonsense = not lexicon.zipf(typed) and lexicon.zipf(meant) >= 4 and word[:2] == typed[:2]
    allowed = _slips_allowed(word, typed) + (is_nonsense and min(len(word), len(typed)) >= 7)
    if min(slips, by_sound + 1) > allowed and not _guesses_vowels(word, typed, lexicon):
        arguable = len(word) >= 5 and min(slips, by_sound) <= allowed + (word[0] == typed[0])
        return verdicts.SIMILAR if arguable else verdicts.DIFFERENT
    if len(word) < 8 and by_sound > 1 and lexicon.is_name(word):
        return verdicts.SIMILAR
    if _is_coined(word, typed, lexicon) or _has_nearer_word(word, lemmas, typed, lexicon):
        return verdicts.SIMILAR
    return verdicts.SIMILAR if _stands_alone(written, meant, lexicon) else verdicts.TYPO


def compare_with_everyday_word(word: str, typed: str, lexicon: Lexicon) -> Judgement | None:
    """For a spelling that is in some use itself, such as "poyo" or "hors", beside a listed name."""
    meant, plain = unaccented(word), unaccented(typed)
    rarer_by = lexicon.zipf(word) - lexicon.zipf(typed)
    is_word = lexicon.is_word_but_for_accents(typed)
    if lexicon.is_proper_name(word) or any(words.is_own(typed) for words in lexicon.lists):
        return None
    if any(lexicon.lender(x) or lexicon.is_foreign(x) for x in (word, typed)):
        return None
    if sound_distance(word, typed, lexicon.grammars) == 0:
        is_unused = lexicon.zipf(typed) < 2.3 and not lexicon.may_be_name(typed)
        if rarer_by >= 1.5 and (is_unused or not is_word):
            return verdicts.SOUNDS_ALIKE
        return verdicts.SIMILAR if rarer_by >= 1.5 else None
    lost_or_swapped = len(plain) < len(meant) or sorted(plain) == sorted(meant)
    is_one_slip = lost_or_swapped and plain[0] == meant[0] and OSA.distance(plain, meant) == 1
    return verdicts.TYPO if is_one_slip and not is_word and rarer_by >= 1.5 else None


def compare_strangers(a: str, b: str, lexicon: Lexicon) -> Judgement:
    """Neither is in a dictionary: two tries at one hard word, or two names."""
    a, b = sorted((unaccented(a), unaccented(b)))
    shortest = min(len(a), len(b))
    if shortest < 4 or is_unfinished(a, b):
        return verdicts.DIFFERENT
    typed, word = sorted((a, b), key=lexicon.zipf)
    # Any spelling of a name that is in use may be somebody else's name.
    both_in_use = lexicon.zipf(typed) > 0
    if sound_distance(a, b, lexicon.grammars) == 0:
        return verdicts.SIMILAR if both_in_use else verdicts.SOUNDS_ALIKE
    slips = OSA.distance(a, b)
    if slips == 1 and shortest >= 7 and not lexicon.has_dictionary:
        # With nothing to say what is a word, only a letter dropped or swapped inside one is safe.
        is_safe = (a[0], a[-1]) == (b[0], b[-1]) and (len(a) != len(b) or sorted(a) == sorted(b))
        return verdicts.TYPO if is_safe else verdicts.SIMILAR
    may_be_slip = slips == 1 and shortest >= 7 and lexicon.zipf(word) and not both_in_use
    if may_be_slip and _is_safe_slip(a, b, lexicon) and not _stands_alone(typed, word, lexicon):
        return verdicts.TYPO
    return verdicts.SIMILAR if slips <= 1 + (shortest >= 7) else verdicts.DIFFERENT


def _slips_allowed(word: str, typed: str) -> int:
    """People get the start of a word right, and the longer it is the less else it can be."""
    length = max(len(word), len(typed))
    if min(len(word), len(typed)) < 4:
        return 1
    if word[0] != typed[0]:
        return 1 + (length >= 8) + (length >= 11)
    return 1 + (length >= 6) + (length >= 8) + (length >= 11)


def _is_safe_slip(word: str, typed: str, lexicon: Lexicon) -> bool:
    """One slip is a typo, except where it is as likely to make a word that no list has."""
    if sorted(word) == sorted(typed):
        return True
    is_common = lexicon.family_count(word) > _COMMON
    if len(word) < 7 and lexicon.is_name(word) and not is_common:
        # Short names crowd together, and the lists have few of them.
        return len(word) > max(4, len(typed))
    if len(word) == len(typed):
        meant, hit = next((x, y) for x, y in zip(word, typed, strict=True) if x != y)
        by_finger = _are_neighbouring_keys(meant, hit, lexicon.grammars)
        by_ear = _sound_alike(meant, hit, lexicon.grammars)
        if is_common and by_finger and not lexicon.grammars.differ_in_gender(word, typed):
            return True
        if len(word) < 7 and not (is_common or by_finger or by_ear):
            # Nothing would lead from "yuca" to "yuta", so that may be a word of its own.
            return False
    if len(word) < 4:
        return len(typed) == 4 and word[0] == typed[0]
    if word[1:] == typed[1:]:
        return len(word) >= 6
    for grammar in lexicon.grammars.spoken:
        if len(word) == len(typed) and grammar.differ_in_gender(word, typed):
            # The dictionaries lack many diminutives.
            return len(word) >= 6 and not grammar.diminutive_ending.search(word)
    return True


def _is_another_name(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether a spelling that sounds like `word` is in use itself, as Zelaya is beside Celaya."""
    used = lexicon.zipf(typed)
    if not used or unaccented(typed) == unmarked(word):
        return False
    rarer_by = lexicon.zipf(word) - used
    if lexicon.is_name(word) or not lexicon.is_everyday(word):
        return rarer_by < (2.4 if lexicon.may_be_name(word) or used >= 1.5 else 1.3)
    return used >= 2 and rarer_by < (2 if lexicon.may_be_name(word) else 1)


def _stands_alone(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether `typed` may be a word that the dictionaries lack, as "Zillow" is beside "pillow".

    A slip is written far less than its word, and the odder the slip the less.
    """
    used, plain, meant = lexicon.zipf(typed), unaccented(typed), unaccented(word)
    if plain == unmarked(meant) or len(typed) < min(4, len(word)):
        # Almost any three letters are an abbreviation of something.
        return False
    odd = 0 if sorted(plain) == sorted(meant) else _odd_slips(plain, meant, lexicon.grammars)
    is_far = OSA.distance(plain, meant) > 1
    if diminutive_of(plain, lexicon) and (used or is_far or not diminutive_of(meant, lexicon)):
        return True
    if (odd or is_far) and lexicon.zipf(word) < 3.7 and _are_learned_words(plain, meant, lexicon):
        return True
    if not used:
        familiar = max(map(lexicon.zipf, {word, *lexicon.lemmas(word)}))
        return familiar < min(4, 1.7 * odd) + 0.5 * bool(odd)
    if (
        is_far
        and used >= 1.5
        and sorted(plain) != sorted(meant)
        and (odd or lexicon.zipf(word) - used < 2.3 or len(word) < 8)
    ):
        return True
    if odd >= 1 or lexicon.count(typed) or (used >= 2 and (odd or lexicon.is_name(word))):
        usual_gap = 2.9
    elif odd or lexicon.is_name(word):
        usual_gap = 2.3
    elif max(len(word), len(typed)) >= _UNCROWDED_LENGTH and not is_far:
        # Long words are misspelt more often, and have fewer real neighbours.
        usual_gap = 1.3
    else:
        usual_gap = 2.5 if used >= 2.5 else 2
    return lexicon.zipf(word) - used < usual_gap


def _are_learned_words(a: str, b: str, lexicon: Lexicon) -> bool:
    """Sciences, trades and ailments: more than any list has, and each much like the next."""
    endings = (grammar.learned_endings for grammar in lexicon.grammars.spoken)
    return any(ending.search(a) and ending.search(b) for ending in endings)


def _odd_slips(typed: str, word: str, grammars: Grammars) -> float:
    """People drop and double letters and mistake vowels. Few bring in a new consonant."""
    odd = float(typed[0] != word[0] and typed != word[1:])
    for edit in Levenshtein.editops(word, typed):
        if edit.tag == "delete":
            continue
        hit, place = typed[edit.dest_pos], edit.src_pos
        if hit in word[max(0, place - 1) : place + 2]:
            continue
        meant = word[place] if edit.tag == "replace" else ""
        if hit in grammars.vowels and (not meant or meant in grammars.vowels):
            continue
        is_near = _are_neighbouring_keys(meant, hit, grammars) or _sound_alike(meant, hit, grammars)
        odd += 0.5 if is_near else 1
    return odd


def _sound_alike(a: str, b: str, grammars: Grammars) -> bool:
    return any({a, b} <= set(group) for known in grammars.known for group in known.alike_letters)


def _are_neighbouring_keys(a: str, b: str, grammars: Grammars) -> bool:
    keys = grammars.keys
    return a in keys and b in keys and math.dist(keys[a], keys[b]) < 1.5


def _guesses_vowels(word: str, typed: str, lexicon: Lexicon) -> bool:
    tags = [words.tag for words in lexicon.lists if words.count(word) > _COMMON]
    alike = any(have_same_consonants(word, typed, tag) for tag in tags)
    return alike and min(len(word), len(typed)) >= 5 and not lexicon.is_name(word)


def _is_coined(word: str, typed: str, lexicon: Lexicon) -> bool:
    """Whether one is the other with a prefix or another word added, as "catdog" is."""
    short, long = sorted((word, typed), key=len)
    if long.endswith(short):
        added = long.removesuffix(short)
        if any(added in grammar.prefixes for grammar in lexicon.grammars.known):
            return True
    elif long.startswith(short):
        added = long.removeprefix(short)
    else:
        return False
    return len(added) > 2 and lexicon.is_everyday(added)


def _has_nearer_word(word: str, lemmas: set[str], typed: str, lexicon: Lexicon) -> bool:
    """ "Hermanna" is two slips from "hermano", and only one from "hermana"."""
    count = max(map(lexicon.count, {word, *lemmas}))
    stem = lexicon.grammars.stem
    for rival in lexicon.common_neighbours(typed):
        if stem(rival) == stem(word) or rival[0] != typed[0] == word[0]:
            continue
        if lexicon.grammars.differ_in_gender(rival, word):
            return True
        if lemmas.isdisjoint(lexicon.lemmas(rival)) and lexicon.count(rival) * 5 > count:
            return True
    return False
