"""The client: one page for table mode, one for every other route, and its files."""

from pathlib import Path

from aiohttp import web

STATIC = Path(__file__).parent.parent / "static"
ROUTES = ("/", "/join", "/tv", "/rules", "/table", "/r/{code}", "/r/{code}/tv")


async def page(request: web.Request) -> web.Response:
    # A relative base finds the root under any sub-path that a proxy may put in front.
    base = "../" * (request.rel_url.raw_path.count("/") - 1) or "./"
    name = "table.html" if request.path == "/table" else "index.html"
    html = (STATIC / name).read_text(encoding="utf-8")
    html = html.replace('<base href="./">', f'<base href="{base}">')
    return web.Response(text=html, content_type="text/html")


async def without_slash(request: web.Request) -> web.Response:
    """People type a slash at the end. The redirect is relative, for the same reason as above."""
    raise web.HTTPFound(f"../{request.rel_url.raw_parts[-2]}")


async def asset(request: web.Request) -> web.FileResponse:
    # Their names hold a hash of their content.
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}
    path = STATIC / "assets" / request.match_info["name"]
    if not path.is_file():
        raise web.HTTPNotFound
    return web.FileResponse(path, headers=forever)


def routes() -> list[web.RouteDef]:
    return [
        *(web.get(route, page) for route in ROUTES),
        *(web.get(f"{route}/", without_slash) for route in ROUTES[1:]),
        web.get(r"/assets/{name:[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}}", asset),
    ]
