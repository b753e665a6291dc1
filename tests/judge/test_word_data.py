"""The judge reads two packages' data files itself. These fail if either changes its files."""

import pytest
import wordfreq
from spellchecker import SpellChecker

from deadringer.judge.lexicon import WordList

SAMPLES = {"en": ["the", "house", "giraffe", "zillow"], "es": ["que", "árbol", "niño", "jirafa"]}


@pytest.mark.parametrize("tag", SAMPLES)
def test_the_files_say_what_the_packages_own_functions_say(tag):
    words, checker = WordList(tag), SpellChecker(language=tag)
    for word in SAMPLES[tag]:
        used = wordfreq.zipf_frequency(word, tag, "large")
        assert used > 0
        assert words.usage.exact_zipf(word) == pytest.approx(used, abs=0.011)
        assert words.count(word) == checker[word]
    assert words.count(SAMPLES[tag][1]) > 1000
