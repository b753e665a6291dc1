"""Plurals, and the other forms that one word can take."""

from rapidfuzz.distance import OSA

from deadringer.judge.grammar import Pattern, alternatives, unaccented
from deadringer.judge.lexicon import RARE, Lexicon, WordList

_COMMON_VERB = 300


def is_plural_of(plural: str, singular: str, lexicon: Lexicon) -> bool:
    many, one = unaccented(plural), unaccented(singular)
    if any(words.grammar.irregular_plurals.get(many) == one for words in lexicon.lists):
        return True
    return len(one) > 1 and any(
        not lexicon.is_word_but_for_accents(plural) or _dictionary_agrees(plural, singular, words)
        for words in lexicon.lists
        if many in alternatives(one, words.grammar.plurals)
    )


def is_wrong_plural(word: str, words: WordList) -> bool:
    """Whether this is like "knifes" or "sheeps", which the dictionary may have for another use."""
    grammar, used = words.grammar, words.usage.zipf(unaccented(word))
    for one in map(word.removesuffix, grammar.plural_endings):
        if one == word or len(one) < 3 or one not in words:
            continue
        if one in grammar.no_regular_plural:
            return True
        rivals = [
            rival
            for rival in alternatives(unaccented(one), grammar.plurals)
            if not grammar.doubtful_plurals.search(rival)
            or words.lemma(rival) == one
            or grammar.sure_plurals.search(f"{one} {rival}")
        ]
        if any(words.usage.zipf(rival) > used + 0.8 for rival in rivals):
            return words.lemma(word) in (None, word, one)
    return False


def _dictionary_agrees(plural: str, singular: str, words: WordList) -> bool:
    """Whether a word that looks like the plural of another is one."""
    if words.grammar.sure_plurals.search(f"{singular} {plural}"):
        return True
    if words.grammar.accents:
        accented = words.accentings(unaccented(singular))
        if plural.isascii() and not words.count(plural) and any(map(words.is_own, accented)):
            # The dictionary has "imanes" only under the verb "imanar".
            return True
        # "País" is not the plural of "pai", nor "papás" of "papa".
        return any(
            (lemma := words.lemma(many)) != many and lemma in (one, words.lemma(one) or one)
            for many in _meant(plural, words)
            for one in _meant(singular, words)
        )
    many, one = unaccented(plural), unaccented(singular)
    if (lemma := words.lemma(many)) is None:
        return many in words
    if lemma == many:
        # "News" stands apart from "new", but "scissor" is only ever half of "scissors".
        return len(one) > 3 and words.count(one) < words.count(many)
    return lemma in (one, words.lemma(one))


def _meant(word: str, words: WordList) -> set[str]:
    """A word, and unless it is in use as it stands, those that it is with an accent."""
    if word in words and words.is_everyday(word):
        return {word}
    return {form for form in (word, *words.accentings(unaccented(word))) if form in words}


def singulars_of(word: str, lexicon: Lexicon) -> set[str]:
    """What the word is the plural of, unless it has a meaning of its own, as "glasses" has."""
    spoken = lexicon.grammars.spoken
    if any(word in grammar.plurals_with_own_meaning for grammar in spoken):
        return set()
    guesses = {word.removesuffix(ending) for g in spoken for ending in g.plural_endings}
    return {
        one
        for one in (guesses | lexicon.lemmas(word)) - {word}
        if lexicon.is_word_but_for_accents(one) and is_plural_of(word, one, lexicon)
    }


def is_verb(word: str, lexicon: Lexicon) -> bool:
    """Whether this is a verb's plain form, and seldom anything else."""
    return any(
        word in words.grammar.verbs
        or any(words.lemma(form) == word for form in alternatives(word, words.grammar.verb_proofs))
        for words in lexicon.lists
    )


def verbs_of(word: str, lexicon: Lexicon) -> set[str]:
    """The verbs that the word may be a form of."""
    found = set()
    for words in lexicon.lists:
        spellings = [word] if word in words else sorted(lexicon.spellings(unaccented(word)))
        for form in spellings:
            verb = words.lemma(form)
            if verb and verb != form and not is_made_by(form, verb, lexicon):
                is_participle = _is_participle(form, verb, words)
                found |= {verb} if is_participle or is_verb(verb, lexicon) else set()
        if words.grammar.describing_form.search(word):
            lemmas = map(words.lemma, alternatives(word, words.grammar.masculines))
            found |= {verb for verb in lemmas if verb and is_verb(verb, lexicon)}
        # The dictionary gives one lemma a word, and has "grita" as a noun.
        guesses = alternatives(word, words.grammar.verb_guesses)
        found |= {x for x in guesses if words.count(x) > _COMMON_VERB and is_verb(x, lexicon)}
    return found - {word}


def families_of(word: str, lexicon: Lexicon) -> set[str]:
    """What the word shares with those made from the same root: "grito" with "gritar"."""
    roots = (g.derivations.sub("", unaccented(word)) for g in lexicon.grammars.spoken)
    return {root for root in roots if len(root) >= 4}


def are_one_reflexive_verb(a: str, b: str, lexicon: Lexicon) -> bool:
    """ "Ducharme" and "ducharse" differ only in who is speaking."""
    for words in lexicon.lists:
        first, second = map(words.grammar.reflexive.fullmatch, (a, b))
        if first and second and first[1] == second[1] == words.lemma(first[1]):
            return True
    return False


def are_forms_of_one_word(a: str, b: str, lexicon: Lexicon) -> bool:
    """Whether two words are like "sleep" and "sleeping", or "perro" and "perrito"."""
    short, long = sorted((a, b), key=len)
    if any(_is_participle(long, short, words) for words in lexicon.lists):
        return not is_made_by(long, short, lexicon)
    for grammar in lexicon.grammars.spoken:
        if grammar.affixes.search(long):
            base, other = (unaccented(grammar.affixes.sub("", word)) for word in (long, short))
            if base in (short, other) or base[:-1] in alternatives(other, grammar.roots):
                return True
    return False


def diminutive_of(word: str, lexicon: Lexicon) -> list[str]:
    """The everyday words that this may be a small one of, the likeliest first."""
    found: list[str] = []
    for words in lexicon.lists:
        grammar = words.grammar
        if word.removesuffix(grammar.plural_ending) not in grammar.not_diminutives:
            bases = alternatives(word, grammar.diminutive_bases)
            common = [base for base in bases if len(base) > 2 and unaccented(base) in words.common]
            found += sorted(common, key=lambda base: not words.is_own(base))
    return found


def is_regularised(typed: str, word: str, lexicon: Lexicon) -> bool:
    """Whether `typed` is the verb of `word` conjugated as nobody does: "drived" for "drove"."""
    if lexicon.zipf(typed) > min(2.5, lexicon.zipf(word) - 1.5):
        return False
    for words in lexicon.lists:
        verb, grammar = words.verb_of(word), words.grammar
        if not verb or word in (verb, verb + grammar.plural_ending) or words.count(typed) > RARE:
            continue
        root, endings = grammar.infinitive.sub("", verb), grammar.verb_endings
        if _adds(root, endings, typed):
            # Of a regular verb, a form that is in use at all is just another tense.
            return not (_adds(root, endings, word) and lexicon.zipf(typed))
        if root != verb and len(root) >= 4 and not lexicon.is_word_but_for_accents(typed):
            starts = (typed[: len(root) + extra] for extra in (-1, 0, 1))
            near = (x for x in starts if x[:1] == root[0] and OSA.distance(x, root) == 1)
            if not lexicon.zipf(typed) and any(_adds(x, endings, typed) for x in near):
                return True
    return False


def _adds(root: str, endings: Pattern, form: str) -> bool:
    return form.startswith(root) and bool(endings.fullmatch(form.removeprefix(root)))


def is_gerund_of(form: str, verb: str, lexicon: Lexicon) -> bool:
    return any(
        words.grammar.gerund.search(form) and words.lemma(form) == verb for words in lexicon.lists
    )


def _is_participle(form: str, verb: str, words: WordList) -> bool:
    return bool(words.grammar.participle.search(form)) and words.lemma(form) == verb


def is_made_by(thing: str, verb: str, lexicon: Lexicon) -> bool:
    """A participle with a plural in common use, such as "painting", is a thing and no action."""
    return any(
        lexicon.count(thing + words.grammar.plural_ending) > max(RARE, lexicon.count(thing) // 20)
        for words in lexicon.lists
        if _is_participle(thing, verb, words)
    )


def ends_compound(long: str, short: str, lexicon: Lexicon) -> bool:
    """Whether one word is a kind of the other, as a cheeseburger is of burger."""
    head = long.removesuffix(short)
    if head == long or len(head) < 3 or len(short) < 4:
        return False
    return any(
        words.grammar.joins_compounds and {head, short} <= words.common for words in lexicon.lists
    )
