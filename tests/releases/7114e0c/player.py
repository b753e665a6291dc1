import asyncio
import sys
import uuid

import aiohttp


def move(view):
    stage, you = view["stage"], view["you"]
    if not you["takes_part"] or you["ready"] or view["progress"]["paused"]:
        return []
    match stage["kind"]:
        case "choosing":
            return [{"type": "choose", "category": 0}]
        case "writing":
            return [{"type": "write", "answers": ["cat", "dog", "fish"], "done": True}]
        case "revealing" if stage["race"] is None:
            return [{"type": "reveal"}]
        case "scores":
            return [{"type": "continue"}]
        case "ballot":
            return [{"type": "vote", "pair": i, "match": True} for i in range(len(stage["pairs"]))]
        case "guessing":
            return [{"type": "guess", "text": "cat"}]
    return []


async def play(server, code):
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(f"{server}/r/{code}/socket") as socket,
    ):
        await socket.send_json({"type": "join", "name": "Parrot"})
        view, answered = {}, None
        async for frame in socket:
            message = frame.json()
            if message["type"] == "probe":
                await socket.send_json({"type": "echo"})
            elif message["type"] == "refused":
                print(message["message"])
            elif message["type"] == "view":
                view |= message
                if view["stage"]["kind"] == "finished":
                    return view["stage"]["winners"]
                step = view["progress"]["step"]
                if step != answered and (commands := move(view)):
                    answered = step
                    for command in commands:
                        await socket.send_json({**command, "id": uuid.uuid4().hex, "step": step})


if __name__ == "__main__":
    print(asyncio.run(play(*sys.argv[1:])))
