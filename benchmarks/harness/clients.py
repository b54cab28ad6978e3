"""What Fadeline is measured against: python clients.py KIND URL JOURNEYS TURNS CONCURRENCY."""

import asyncio
import sys
from collections.abc import Awaitable, Callable

from script import messages

TIME = "2026-01-05T09:00:00+00:00"


async def each_journey(play: Callable[[int], Awaitable[None]], journeys: int, concurrency: int) -> None:
    waiting = iter(range(journeys))

    async def work() -> None:
        for journey in waiting:
            await play(journey)

    await asyncio.gather(*(work() for _ in range(concurrency)))


def payload(journey: int, turn: int, message: str) -> dict[str, str]:
    ids = {"user_id": f"u{journey}", "session_id": f"s{journey}", "turn_id": f"t{journey}-{turn}"}
    return ids | {"time": TIME, "message": message}


async def bare_aiohttp(url: str, journeys: int, turns: int, concurrency: int) -> None:
    import aiohttp

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:

        async def play(journey: int) -> None:
            for turn, message in enumerate(messages(journey, turns)):
                async with session.post(url, json=payload(journey, turn, message)) as response:
                    assert (await response.json())["reply"]

        await each_journey(play, journeys, concurrency)


async def bare_openai(url: str, journeys: int, turns: int, concurrency: int) -> None:
    import openai

    async with openai.AsyncOpenAI(
        base_url=url, api_key="none", http_client=openai.DefaultAioHttpClient()
    ) as client:

        async def play(journey: int) -> None:
            history = []
            for message in messages(journey, turns):
                asked = [*history, {"role": "user", "content": message}]
                answer = await client.chat.completions.create(model="some-model", messages=asked)
                if not message.endswith("?"):
                    history = [*asked, {"role": "assistant", "content": answer.choices[0].message.content}]

        await each_journey(play, journeys, concurrency)


def inspect(url: str, journeys: int, turns: int, concurrency: int) -> None:
    """The agent is one of Inspect's model providers, so that every turn is in its log, as it is in ours."""
    import aiohttp
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageUser, GenerateConfig, ModelAPI, ModelOutput, modelapi
    from inspect_ai.scorer import includes
    from inspect_ai.solver import solver

    class Agent(ModelAPI):
        session = None

        def __init__(self, model_name, base_url=None, api_key=None, config=None, **_):
            super().__init__(model_name, base_url, api_key, [], config or GenerateConfig())

        async def generate(self, input, tools, tool_choice, config):
            self.session = self.session or aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
            body = payload(int(input[0].text), len(input), input[-1].text)
            async with self.session.post(url, json=body) as response:
                return ModelOutput.from_content("agent", (await response.json())["reply"])

        async def aclose(self):
            await self.session.close()

    modelapi(name="loopback")(lambda: Agent)

    @solver
    def converse():
        async def solve(state, generate):
            for message in messages(int(state.input_text), turns):
                state.messages.append(ChatMessageUser(content=message))
                state = await generate(state)
            return state

        return solve

    samples = [Sample(input=str(journey), target="badge number is 1") for journey in range(journeys)]
    task = inspect_ai.Task(dataset=samples, solver=converse(), scorer=includes())
    [log] = inspect_ai.eval(
        task, model="loopback/agent", display="none", max_connections=concurrency, max_samples=concurrency
    )
    assert log.status == "success", log.error


if __name__ == "__main__":
    kind, address, *numbers = sys.argv[1:]
    if started := {"aiohttp": bare_aiohttp, "openai": bare_openai, "inspect": inspect}[kind](
        address, *map(int, numbers)
    ):
        asyncio.run(started)
