"""The client: a page for table mode, one for prepared sheets, one for the rest, and its files."""

import gzip
import hashlib
from functools import cache
from html import escape
from pathlib import Path

import msgspec
from aiohttp import hdrs, web

from deadringer import languages
from deadringer.decks.packs import pack_names

STATIC = Path(__file__).parent.parent / "static"
_OWN_PAGES = {
    "/table": "table.html",
    "/daily": "prepared.html",
    "/c": "prepared.html",
    "/c/{code}": "prepared.html",
}
ROUTES = ("/", "/join", "/tv", "/rules", "/r/{code}", "/r/{code}/tv", *_OWN_PAGES)
_SHARED_TOPICS = ("game", "refusals", "reasons", "deck_notes", "decks", "report", "home")
_TOPICS = {
    "index.html": _SHARED_TOPICS,
    "table.html": (*_SHARED_TOPICS, "table"),
    "prepared.html": (*_SHARED_TOPICS, "prepared"),
}
# An asset's name holds a hash of its content.
_FOREVER = {"Cache-Control": "public, max-age=31536000, immutable"}


class LanguageScript:
    """What one page knows of every language. client/src/browser/language.ts reads it."""

    def __init__(self, topics: tuple[str, ...]) -> None:
        by_tag = {tag: _messages(tag, topics) for tag in languages.installed()}
        codes = list(dict.fromkeys(code for own in by_tag.values() for code in own))
        installed = {}
        for tag, own in by_tag.items():
            # The client falls back by itself, so nothing is sent twice.
            repeated = {} if tag == languages.FALLBACK else by_tag[languages.FALLBACK]
            installed[tag] = {
                "messages": [None if own.get(c) == repeated.get(c) else own.get(c) for c in codes],
                "letters": languages.data(tag, "keyboard").get("letters", ""),
            }
        known = {
            "fallback": languages.FALLBACK,
            "choices": {choice: languages.tags_of(choice) for choice in languages.choices()},
            "packs": {choice: pack_names(choice) for choice in languages.choices()},
            "codes": codes,
            "installed": installed,
        }
        self.plain = b"const LANGUAGES=" + msgspec.json.encode(known)
        self.gzipped = gzip.compress(self.plain, mtime=0)
        self.path = f"assets/languages-{hashlib.sha256(self.plain).hexdigest()[:8]}.js"

    async def serve(self, request: web.Request) -> web.Response:
        headers = _FOREVER | {"Vary": "Accept-Encoding"}
        body = self.plain
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = self.gzipped, "gzip"
        return web.Response(
            body=body, headers=headers, content_type="text/javascript", charset="utf-8"
        )


def _messages(tag: languages.Tag, topics: tuple[str, ...]) -> dict[str, object]:
    return {code: text for topic in topics for code, text in languages.messages(tag, topic).items()}


@cache
def _script(page_name: str) -> LanguageScript:
    return LanguageScript(_TOPICS[page_name])


def _too_old() -> str:
    """client/src/old/gate.js shows one of these: the first, if none is in the reader's language."""
    tags = sorted(languages.installed(), key=lambda tag: tag != languages.FALLBACK)
    return "".join(
        f'<p class="too-old" lang="{tag}" hidden>{escape(languages.text(tag, "too-old"))}</p>'
        for tag in tags
    )


async def page(request: web.Request) -> web.Response:
    # A relative base finds the root under any sub-path that a proxy may put in front.
    base = "../" * (request.rel_url.raw_path.count("/") - 1) or "./"
    resource = request.match_info.route.resource
    name = _OWN_PAGES.get(resource.canonical if resource else "", "index.html")
    warnings = dict.fromkeys(
        languages.text(tag, "needs-javascript") for tag in languages.installed()
    )
    html = (
        (STATIC / name)
        .read_text(encoding="utf-8")
        .replace('<base href="./">', f'<base href="{base}">')
        .replace("<html>", f'<html lang="{languages.FALLBACK}">')
        .replace("languages.js", _script(name).path)
        .replace("<noscript>", f"{_too_old()}<noscript>{escape(' '.join(warnings))}")
    )
    return web.Response(text=html, content_type="text/html")


async def without_slash(request: web.Request) -> web.Response:
    """People type a slash at the end. The redirect is relative, for the same reason as above."""
    raise web.HTTPFound(f"../{request.rel_url.raw_parts[-2]}")


async def asset(request: web.Request) -> web.FileResponse:
    path = STATIC / "assets" / request.match_info["name"]
    if not path.is_file():
        raise web.HTTPNotFound
    return web.FileResponse(path, headers=_FOREVER)


def routes() -> list[web.RouteDef]:
    return [
        *(web.get(route, page) for route in ROUTES),
        *(web.get(f"{route}/", without_slash) for route in ROUTES[1:]),
        *(web.get(f"/{_script(name).path}", _script(name).serve) for name in _TOPICS),
        web.get(r"/assets/{name:[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}}", asset),
    ]
