"""The LangGraph graph `agent`, which keeps each user's facts in the server's store."""

import json
from uuid import uuid4

import scripted
from langchain_core.language_models.chat_models import BaseChatModel, generate_from_stream
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk
from langgraph.config import get_config, get_store
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition


def chunk(content, **fields):
    return ChatGenerationChunk(message=AIMessageChunk(content=content, **fields))


class Scripted(BaseChatModel):
    facts: dict[str, str]

    @property
    def _llm_type(self):
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **kwargs):
        return generate_from_stream(self._stream(messages))

    def _stream(self, messages, stop=None, run_manager=None, **kwargs):
        yield chunk([{"type": "reasoning", "reasoning": scripted.REASONING, "index": 0}])
        said = [str(message.text) for message in messages if message.type == "human"]
        if messages[-1].type == "tool":
            text = str(messages[-1].text)
        elif (number := scripted.locker_wanted(said[-1])) is not None:
            call = {
                "name": "book_locker",
                "args": json.dumps({"number": number}),
                "id": uuid4().hex,
                "index": 1,
            }
            yield chunk([], tool_call_chunks=[call])
            return
        else:
            text = scripted.reply(self.facts, said)
        for piece in scripted.pieces(text):
            yield chunk([{"type": "text", "text": piece, "index": 1}])


def respond(state):
    user = get_config()["configurable"].get("user_id", "anonymous")
    saved = get_store().get(("facts",), user)
    model = Scripted(facts=dict(saved.value["pairs"]) if saved else {})
    message = model.invoke(state["messages"])
    get_store().put(("facts",), user, {"pairs": list(model.facts.items())})
    return {"messages": [message]}


graph = (
    StateGraph(MessagesState)
    .add_node("model", respond)
    .add_node("tools", ToolNode([scripted.book_locker]))
    .add_edge(START, "model")
    .add_conditional_edges("model", tools_condition)
    .add_edge("tools", "model")
    .compile()
)
