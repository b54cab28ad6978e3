import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from fadeline.engine.agents.protocol import Request
from fadeline.engine.calls.failures import CallFailed
from fadeline.engine.calls.reported import Usage
from fadeline.engine.reference.agent import ReferenceAgent
from fadeline.engine.settings.reference import ReferenceSettings

COMPLETION = {
    "choices": [{"message": {"content": "From the model."}, "finish_reason": "stop"}],
    "usage": {"prompt_tokens": 30, "completion_tokens": 4},
}


def converse(script, **settings):
    """Runs `script(send)` with a loopback model that refuses "busy" messages. Returns the last prompt."""
    prompts = []

    async def complete(call):
        system, message = (await call.json())["messages"]
        prompts.append(system["content"])
        return web.Response(status=503) if "busy" in message["content"] else web.json_response(COMPLETION)

    async def conversation():
        application = web.Application()
        application.router.add_post("/v1/chat/completions", complete)
        async with TestServer(application) as server:
            reader = {
                "type": "openai",
                "model": "m",
                "api_key": "none",
                "base_url": str(server.make_url("/v1")),
            }
            agent = ReferenceAgent(ReferenceSettings(type="reference", reader=reader, **settings))
            await agent.open()
            user = agent.user("u", [])
            try:
                await script(lambda text: user.send(Request(message=text, time="2026-01-05"), keep=True))
            finally:
                await agent.close()

    asyncio.run(conversation())
    return prompts[-1]


def test_a_model_answers_from_what_was_retrieved():
    async def script(send):
        await send("My locker costs $time 17.")
        await send("My tortoise is Basil.")
        answer = await send("What does my locker cost?")
        assert (answer.reply, answer.usage) == ("From the model.", Usage(30, 4))
        assert answer.retrieved == ("My locker costs $time 17.",)

    prompt = converse(script, memory="retrieval")
    assert "- My locker costs $time 17." in prompt
    assert "Basil" not in prompt
    assert "say that you don't know." in prompt
    assert "guess" not in prompt


def test_a_failed_call_leaves_the_memory_as_it_was():
    async def script(send):
        await send("My tortoise is Basil.")
        with pytest.raises(CallFailed):
            await send("My busy day is Monday.")
        await send("Hello.")

    prompt = converse(script, memory="window", window=1, declines=False)
    assert "Basil" in prompt
    assert "Monday" not in prompt
    assert "best guess" in prompt
