"""An A2A agent over JSON-RPC, where TASKS=1 answers with tasks and A2A_V03=1 also accepts version 0.3."""

import os
import sys
from collections import defaultdict

import scripted
import uvicorn
from a2a.helpers import new_task_from_user_message, new_text_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, AgentInterface, AgentSkill, UnsupportedOperationError
from starlette.applications import Starlette

TASKS = os.environ.get("TASKS") == "1"
V03 = os.environ.get("A2A_V03") == "1"
facts = defaultdict(dict)
conversations = defaultdict(list)


def answer(context):
    user = dict(context.message.metadata).get("user_id", "anonymous")
    said = conversations[context.context_id]
    said.append(context.get_user_input())
    return scripted.reply(facts[user], said)


class Executor(AgentExecutor):
    async def execute(self, context, event_queue):
        if not TASKS:
            await event_queue.enqueue_event(new_text_message(answer(context), context_id=context.context_id))
            return
        await event_queue.enqueue_event(context.current_task or new_task_from_user_message(context.message))
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        await task.start_work(task.new_agent_message([new_text_part(scripted.REASONING)]))
        pieces = scripted.pieces(answer(context))
        for index, piece in enumerate(pieces):
            last = index == len(pieces) - 1
            await task.add_artifact([new_text_part(piece)], "reply", append=index > 0, last_chunk=last)
        await task.complete()

    async def cancel(self, context, event_queue):
        raise UnsupportedOperationError


if __name__ == "__main__":
    port = int(sys.argv[1])
    card = AgentCard(
        name="memory",
        description="Remembers what each user tells it.",
        version="1",
        capabilities=AgentCapabilities(streaming=True),
        default_input_modes=["text/plain"],
        default_output_modes=["text/plain"],
        skills=[AgentSkill(id="recall", name="Recall", description="Recalls facts.", tags=["memory"])],
        supported_interfaces=[
            AgentInterface(
                url=f"http://127.0.0.1:{port}/", protocol_binding="JSONRPC", protocol_version=version
            )
            for version in (["1.0", "0.3"] if V03 else ["1.0"])
        ],
    )
    handler = DefaultRequestHandler(Executor(), InMemoryTaskStore(), card)
    routes = create_agent_card_routes(card) + create_jsonrpc_routes(handler, "/", enable_v0_3_compat=V03)
    uvicorn.run(Starlette(routes=routes), host="127.0.0.1", port=port)
