"""Knows how much a spelling is used in real text, where no dictionary has a say.

The counts take in names, brands, slang and regional words, and common misspellings too.
"""

import gzip
from collections import defaultdict
from importlib.metadata import distribution

import msgspec

from deadringer.judge.grammar import unaccented

_ZIPF_OF_EVERY_WORD = 9


class Usage:
    """One language's frequencies, packed as text: a dict would take several times the memory."""

    def __init__(self, wordfreq_list: str) -> None:
        self._shelves: defaultdict[str, bytearray] = defaultdict(bytearray)
        if not wordfreq_list:
            return
        # Through wordfreq's own functions, these lists would take most of the memory we allow.
        path = distribution("wordfreq").locate_file(f"wordfreq/data/{wordfreq_list}.msgpack.gz")
        with gzip.open(str(path)) as file:
            # After a header, a list of words for each hundredth of a Zipf, commonest first.
            _, *bands = msgspec.msgpack.decode(file.read(), type=list[msgspec.Raw])
        for rank, band in enumerate(bands):
            for word in msgspec.msgpack.decode(band, type=list[str]):
                if word.isalpha():
                    self._shelves[word[:3]] += f" {word}:{rank:03}".encode()
                    if (plain := unaccented(word)) != word:
                        self._shelves[plain[:3]] += f" {plain}~{rank:03}".encode()

    def zipf(self, spelling: str) -> float:
        """The base-10 logarithm of its uses in a billion words, or 0 if it has under ten.

        A spelling without accents also stands for the same with them.
        """
        return max(self.exact_zipf(spelling), self._find(spelling, "~"))

    def exact_zipf(self, spelling: str) -> float:
        return self._find(spelling, ":")

    def _find(self, spelling: str, mark: str) -> float:
        shelf, label = self._shelves.get(spelling[:3], b""), f" {spelling}{mark}".encode()
        if (place := shelf.find(label)) < 0:
            return 0
        place += len(label)
        return _ZIPF_OF_EVERY_WORD - int(shelf[place : place + 3]) / 100
