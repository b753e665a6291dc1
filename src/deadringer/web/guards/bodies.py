"""Reading the JSON body of a request."""

from typing import TypeVar

import msgspec
from aiohttp import web

from deadringer.refusals import Cause, Refusal
from deadringer.web.protocol import UNDECODABLE

T = TypeVar("T")


async def read_json(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (*UNDECODABLE, web.HTTPRequestEntityTooLarge, web.RequestPayloadError) as error:
        raise Refusal(Cause.MALFORMED, str(error)[:200]) from error
