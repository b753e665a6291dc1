"""What every HTTP reply has in common: JSON, refusals and protective headers."""

import re

import msgspec
from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from deadringer.refusals import Cause, Refusal
from deadringer.web.guards import network
from deadringer.web.protocol import refused
from deadringer.web.site import SITE

_STATUS = {
    Cause.NO_SUCH_ROOM: 404,
    Cause.WRONG_PASSWORD: 403,
    Cause.WRONG_KEY: 403,
    Cause.WRONG_ORIGIN: 403,
    Cause.HOST_ONLY: 403,
    Cause.UNKNOWN_SEAT: 403,
    Cause.TOO_FAST: 429,
    Cause.ROOM_DAMAGED: 500,
    Cause.ROOM_TOO_NEW: 500,
    Cause.SERVER_FULL: 503,
    Cause.MEMORY_LIMIT: 503,
    Cause.DISK_LIMIT: 503,
    Cause.UNAVAILABLE: 503,
    Cause.NOT_SAVED: 503,
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_PLAIN_HOST = re.compile(r"[a-zA-Z0-9.-]+(:[0-9]+)?")


def json_reply(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if not network.is_own_origin(request, request.app[SITE].config):
            raise Refusal(Cause.WRONG_ORIGIN)
        if request.headers.get(hdrs.CONTENT_ENCODING, "identity").lower() != "identity":
            raise Refusal(Cause.MALFORMED, "send the body uncompressed")
        return await handler(request)
    except Refusal as refusal:
        return json_reply(refused(refusal), _STATUS.get(refusal.cause, 400))


async def protect(request: web.Request, response: web.StreamResponse) -> None:
    if isinstance(response, web.WebSocketResponse):
        return
    # Safari before 15.4 does not count a page's own socket as 'self'.
    host = request.host
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    response.headers["Content-Security-Policy"] = _POLICY + sockets
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Server"] = "deadringer"
    response.headers.setdefault("Cache-Control", "no-store")
