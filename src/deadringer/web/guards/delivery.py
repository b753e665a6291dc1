"""Sending a big reply, which stays in memory for as long as it is unread."""

import asyncio

from aiohttp import hdrs, web

from deadringer.rooms.budgets import Hold
from deadringer.web import config
from deadringer.web.site import SITE

_PIECE_BYTES = 2**16


async def deliver(
    request: web.Request, hold: Hold, body: bytes, content_type: str, file_name: str = ""
) -> web.StreamResponse:
    """Returns once the reader has nearly all of it, or has been cut off."""
    await request.app[SITE].resize(hold, config.REQUEST_BYTES + len(body))
    reply = web.StreamResponse(headers={hdrs.CONTENT_TYPE: content_type})
    reply.content_length = len(body)
    if file_name:
        reply.headers[hdrs.CONTENT_DISPOSITION] = f'attachment; filename="{file_name}"'
    starts = () if request.method == hdrs.METH_HEAD else range(0, len(body), _PIECE_BYTES)
    try:
        await reply.prepare(request)
        for start in starts:
            async with asyncio.timeout(config.STALL_S):
                await reply.write(body[start : start + _PIECE_BYTES])
    except (TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()
    return reply
