"""Takes the formatting of HTML, Markdown and Anki out of a cell, and leaves the words it shows.

Only whole formatting goes: "Uses of the <b> tag", "2*3*4" and "___ and ___" are plain text.
"""

import html
import re

_TAGS = "a|b|i|u|s|em|strong|span|font|sub|sup|mark|small|big|code|div|p|ul|ol|li|h[1-6]"
_CLOSING_TAG = re.compile(rf"</({_TAGS})>", re.IGNORECASE)
_TAG = re.compile(r"</?(\w+)(?:\s[^<>]*)?/?>")
_BREAKS = {"br", "hr", "div", "p", "li"}
_STANDING_ALONE = {"br", "hr", "ul", "ol"}
_ENTITY = re.compile(r"&#?\w{1,30};")
MEDIA = re.compile(r'<img (?:(?!on)[\w-]+="[^"<>]*" ?){1,20}/?>|\[sound:[^\[\]]*\]')
_WRAPPED = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,2}|~~|`)(?P<emphasis>[^\s*_`][^*_`]{0,200}(?<!\s))\1(?![\w*])"
    r"|\*\*(?P<blank>[^\s*][^*]{0,200}(?<!\s))\*\*"
    r"|\[(?P<link>[^\[\]]+)\]\([^\s()]*[./#][^\s()]*\)"
    r"|\{\{c\d+::(?P<cloze>[^{}:]+)(?:::[^{}]*)?\}\}"
)
_ANY = re.compile(r"[<&*_`~\[{]")


def plain(cell: str) -> str:
    if not _ANY.search(cell):
        return cell
    closed = {tag.lower() for tag in _CLOSING_TAG.findall(cell)} | _STANDING_ALONE

    def without_tag(tag: re.Match[str]) -> str:
        name = tag[1].lower()
        return "\n" * (name in _BREAKS) if name in closed else tag[0]

    cell = _TAG.sub(without_tag, MEDIA.sub("", cell))
    for _ in range(2):  # A link may be bold, and bold may hold italics.
        cell = _WRAPPED.sub(lambda found: found[found.lastgroup or 0], cell)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
