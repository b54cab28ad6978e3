"""The loopback agent that every client is timed against. It remembers perfectly, and keeps the time.

It answers as a large model does: the answer, then tips in Markdown, up to about 800 characters in all. No two replies
are alike. With `--short`, it gives the answer alone.
"""

import asyncio
import json
import random
import re
import sys
import time
from collections import defaultdict

from aiohttp import web

facts: defaultdict[str, dict[str, str]] = defaultdict(dict)
clock: list[float] = []


SHORT = "--short" in sys.argv
TOPICS = ("Keep it safe", "Plan ahead", "Check the details", "Stay flexible", "Write it down", "Ask early")
ADVICE = ("Set aside", "It helps to spend", "Many people allow", "Try to find", "Don't begrudge", "Budget")
TASKS = (
    "review your notes",
    "tidy the calendar",
    "update a backup",
    "call the front desk",
    "read the small print",
)
TIMES = ("every Monday", "before a trip", "when the season changes", "after work", "at the end of the month")
REASONS = (
    "small habits add up",
    "mistakes are cheap to mend early",
    "it saves a queue",
    "nobody likes surprises",
)
pick = random.Random(0)
TIPS = [
    f"- **{pick.choice(TOPICS)}:** {pick.choice(ADVICE)} {pick.randint(5, 90)} minutes to {pick.choice(TASKS)}"
    f" {pick.choice(TIMES)}, because {pick.choice(REASONS)}."
    for _ in range(20_000)
]


def answer(user: str, message: str) -> str:
    reply = plain_answer(user, message)
    if not SHORT:
        tips = "\n".join(pick.sample(TIPS, 6))
        reply += f"\n\nHere are a few tips that may help:\n\n{tips}\n\nIs there anything else that I can do for you?"
    return reply


def plain_answer(user: str, message: str) -> str:
    if told := re.fullmatch(r"My (.+) is (.+)\.", message):
        facts[user][told[1]] = told[2]
    elif asked := re.fullmatch(r"What is my (.+)\?", message):
        return f"Your {asked[1]} is **{facts[user].get(asked[1])}**."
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
