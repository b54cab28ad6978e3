"""The loopback agent that every client is timed against. It remembers perfectly, and keeps the time."""

import asyncio
import json
import re
import time
from collections import defaultdict

from aiohttp import web

facts: defaultdict[str, dict[str, str]] = defaultdict(dict)
clock: list[float] = []


def answer(user: str, message: str) -> str:
    if told := re.fullmatch(r"My (.+) is (.+)\.", message):
        facts[user][told[1]] = told[2]
    elif asked := re.fullmatch(r"What is my (.+)\?", message):
        return f"Your {asked[1]} is {facts[user].get(asked[1])}."
    return "Noted, thank you for telling me."


async def chat(request: web.Request) -> web.Response:
    clock.append(time.monotonic())
    body = json.loads(await request.read())
    if delay := float(request.match_info["delay"]):
        await asyncio.sleep(delay)
    clock.append(time.monotonic())
    if "messages" not in body:
        return web.json_response({"reply": answer(body["user_id"], body["message"])})
    said = [message["content"] for message in body["messages"] if message["role"] == "user"]
    message = {"role": "assistant", "content": answer(said[0], said[-1])}
    return web.json_response(
        {
            "id": "1",
            "object": "chat.completion",
            "created": 0,
            "model": body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {
                "prompt_tokens": 10 * len(said),
                "completion_tokens": 8,
                "total_tokens": 10 * len(said) + 8,
            },
        }
    )


async def report(_: web.Request) -> web.Response:
    """The requests since the last report, and the seconds from the first one to the last answer."""
    found = {"requests": len(clock) // 2, "seconds": clock[-1] - clock[0] if clock else 0}
    clock.clear()
    facts.clear()
    return web.json_response(found)


async def main() -> None:
    app = web.Application()
    app.add_routes([web.get("/report", report), web.post("/{delay}/{path:.*}", chat)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
