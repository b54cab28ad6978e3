"""A Pydantic AI agent served over AG-UI."""

import json
import sys
from collections import defaultdict
from functools import partial

import scripted
import uvicorn
from pydantic_ai import Agent
from pydantic_ai.messages import ToolReturnPart, UserPromptPart
from pydantic_ai.models.function import DeltaThinkingPart, DeltaToolCall, FunctionModel
from pydantic_ai.ui.ag_ui import AGUIAdapter
from starlette.applications import Starlette
from starlette.routing import Route

facts = defaultdict(dict)
agent = Agent(tools=[scripted.book_locker])


async def chat(request):
    props = (await request.json()).get("forwardedProps") or {}
    model = FunctionModel(
        stream_function=partial(stream, props.get("user_id", "anonymous")), model_name="scripted"
    )
    return await AGUIAdapter.dispatch_request(request, agent=agent, model=model)


async def stream(user, messages, info):
    for piece in scripted.pieces(scripted.REASONING):
        yield {0: DeltaThinkingPart(content=piece)}
    parts = [part for message in messages for part in message.parts]
    said = [part.content for part in parts if isinstance(part, UserPromptPart)]
    if isinstance(parts[-1], ToolReturnPart):
        text = parts[-1].content
    elif (number := scripted.locker_wanted(said[-1])) is not None:
        yield {1: DeltaToolCall(name="book_locker")}
        for piece in scripted.pieces(json.dumps({"number": number})):
            yield {1: DeltaToolCall(json_args=piece)}
        return
    else:
        text = scripted.reply(facts[user], said)
    for piece in scripted.pieces(text):
        yield piece


if __name__ == "__main__":
    uvicorn.run(
        Starlette(routes=[Route("/", chat, methods=["POST"])]), host="127.0.0.1", port=int(sys.argv[1])
    )
