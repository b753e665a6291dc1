"""Passing a request or a socket on to another node, and its answers back."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import aiohttp
from aiohttp import WSCloseCode, WSMsgType, hdrs, web
from multidict import CIMultiDict
from yarl import URL

from deadringer.refusals import Cause, Refusal
from deadringer.web.live.socket import MAX_FRAME_BYTES
from deadringer.web.site import SITE

_Socket = web.WebSocketResponse | aiohttp.ClientWebSocketResponse

_FAILURES = (aiohttp.ClientError, OSError)
_HEALTH = aiohttp.ClientTimeout(total=1)
_HANDSHAKE_S = 4
_SLOWEST_UPLOAD_S = 180
# Each end of a live socket speaks far more often, so this ends only those that a freeze left open.
_SILENCE_S = 20
_ONE_HOP = ("connection", "keep-alive", "upgrade", "transfer-encoding", "expect", "sec-websocket-")


class Relay:
    def __init__(self) -> None:
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(total=_SLOWEST_UPLOAD_S),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            skip_auto_headers=(hdrs.ACCEPT_ENCODING, hdrs.CONTENT_TYPE),
        )

    async def answers(self, node_url: str) -> bool:
        """Asked first, since a request that has been sent to a frozen node cannot be sent again."""
        if self._http.closed:
            raise Refusal(Cause.UNAVAILABLE)
        try:
            async with self._http.get(f"{node_url}/healthz", timeout=_HEALTH) as reply:
                await reply.read()
                return reply.ok
        except _FAILURES:
            return False

    async def forward(
        self, request: web.Request, node_url: str, note: Mapping[str, str]
    ) -> web.StreamResponse:
        url = URL(node_url + request.rel_url.raw_path_qs, encoded=True)
        headers = _end_to_end(request.headers)
        headers.update(note)
        near = web.WebSocketResponse(
            compress=False, autoping=False, max_msg_size=MAX_FRAME_BYTES, timeout=2
        )
        try:
            if near.can_prepare(request):
                site = request.app[SITE]
                with site.rooms.budgets.sockets.hold(site.sender(request), 1):
                    return await self._join_sockets(request, near, url, headers)
            body = request.content if request.body_exists else None
            async with self._http.request(
                request.method, url, headers=headers, data=body, allow_redirects=False
            ) as reply:
                return web.Response(
                    status=reply.status, headers=_end_to_end(reply.headers), body=await reply.read()
                )
        except (*_FAILURES, ValueError) as error:
            raise Refusal(Cause.UNAVAILABLE) from error

    async def close(self, _: web.Application) -> None:
        await self._http.close()

    async def _join_sockets(
        self, request: web.Request, near: web.WebSocketResponse, url: URL, headers: CIMultiDict[str]
    ) -> web.WebSocketResponse:
        async with asyncio.timeout(_HANDSHAKE_S):
            far = await self._http.ws_connect(
                url, headers=headers, autoping=False, timeout=aiohttp.ClientWSTimeout(ws_close=1)
            )
        async with far:
            await near.prepare(request)
            pumps = [asyncio.create_task(_pump(*ends)) for ends in ((near, far), (far, near))]
            try:
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
                is_final = far.close_code == WSCloseCode.OK
                await near.close(code=WSCloseCode.OK if is_final else WSCloseCode.TRY_AGAIN_LATER)
            finally:
                for pump in pumps:
                    pump.cancel()
        return near


async def _pump(source: _Socket, sink: _Socket) -> None:
    carried = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)
    with suppress(*_FAILURES):
        while (message := await source.receive(_SILENCE_S)).type in carried:
            data = message.data
            await sink.send_frame(data.encode() if isinstance(data, str) else data, message.type)


def _end_to_end(headers: Mapping[str, str]) -> CIMultiDict[str]:
    return CIMultiDict(item for item in headers.items() if not item[0].lower().startswith(_ONE_HOP))
