"""A chat model as the agent, with as much of the history as its settings say."""

from collections.abc import Sequence
from datetime import datetime

from fadeline.engine.agents.protocol import Agent, Answer, Request, User
from fadeline.engine.calls.chat import Chat, Completion, Message, Toolbox, ToolReply
from fadeline.engine.calls.failures import CallFailed
from fadeline.engine.calls.providers import make_chat
from fadeline.engine.calls.reported import Usage, delivery_of
from fadeline.engine.settings.agents import ChatSettings
from fadeline.judges.checks.tools import result_of
from fadeline.scenarios.journey import Tool
from fadeline.scenarios.turn import ToolCall, Turn

MAX_ROUNDS = 8  # requests to the model for one turn; a model that is still calling tools then is stopped


class ModelAgent(Agent):
    def __init__(self, settings: ChatSettings) -> None:
        self.stateless = settings.history != "none"
        self._settings = settings
        self._chat = make_chat(settings)

    async def open(self) -> None:
        await self._chat.open()

    async def close(self) -> None:
        await self._chat.close()

    def user(self, user_id: str, past: Sequence[Turn]) -> User:
        user = _ModelUser(self._chat, self._settings)
        for turn in past:
            if turn.reply is not None and turn.delivery == "delivered" and not turn.probe:
                user.keep(turn.session_id, turn.time, turn.message, turn.reply)
        return user


class _ModelUser(User):
    def __init__(self, chat: Chat, settings: ChatSettings) -> None:
        self._chat, self._settings = chat, settings
        self._session = ""
        self._tools: Sequence[Tool] = ()
        self._messages: list[Message] = []
        self._days: list[tuple[int, str]] = []  # the number of the first message on each day

    def keep(self, session_id: str, time: datetime, message: str, reply: str) -> None:
        if self._settings.history == "none" or not message.strip():
            return
        if self._settings.history == "session" and session_id != self._session:
            self._messages, self._days = [], []
        self._session = session_id
        if not self._days or self._days[-1][1] != _day(time):
            self._days.append((len(self._messages) // 2 + 1, _day(time)))
        # Vendors reject an empty message in the history.
        self._messages += [Message("user", message), Message("assistant", reply.strip() or "…")]

    def offer(self, tools: Sequence[Tool]) -> None:
        self._tools = tools

    async def send(self, request: Request, *, keep: bool) -> Answer:
        history, now = self._settings.history, datetime.fromisoformat(request.time)
        recalled = history == "journey" or request.session_id == self._session
        completions = await self._converse(
            self._system(now, self._days if recalled else []),
            [*(self._messages if recalled else []), Message("user", request.message)],
            request.user_id if history == "none" else None,
        )
        # The user would see what the model says between calls too.
        reply = "\n".join(completion.text for completion in completions if completion.text)
        problem = completions[-1].problem
        # A message that tripped a filter would trip it again on every later turn.
        if keep and delivery_of(problem) == "delivered":
            self.keep(request.session_id, now, request.message, reply)
        calls = tuple(call for completion in completions for _, call in completion.calls)
        return Answer(
            reply,
            _total([completion.usage for completion in completions if completion.usage]),
            tool_calls=calls if self._tools else None,
            problem=problem,
        )

    async def _converse(self, system: str, messages: list[Message], user: str | None) -> list[Completion]:
        """Answers the model's tool calls from the suite's script, until it makes no more."""
        rounds: list[tuple[Completion, list[ToolReply]]] = []
        while True:
            try:
                last = await self._chat.complete(system, messages, user, Toolbox(self._tools, rounds))
            except CallFailed as failure:
                if rounds and self._settings.history == "none":
                    failure.delivery = "unknown"  # the server that remembers has had the message already
                raise
            if not (self._tools and last.calls) or last.problem or len(rounds) + 1 == MAX_ROUNDS:
                return [*(asked for asked, _ in rounds), last]
            rounds.append((last, [_reply(call_id, call, self._tools) for call_id, call in last.calls]))

    def _system(self, now: datetime, days: list[tuple[int, str]]) -> str:
        """Dates go here, since messages must arrive exactly as written."""
        if not self._settings.dates:
            return self._settings.system
        dates = f"Today is {_day(now)}."
        if any(day != _day(now) for _, day in days):
            starts = "; ".join(f"from message {number}: {day}" for number, day in days)
            dates += f" The user's earlier messages were sent on these days: {starts}."
        return f"{self._settings.system}\n\n{dates}".strip()


def _reply(call_id: str, call: ToolCall, tools: Sequence[Tool]) -> ToolReply:
    result = result_of(call, tools)
    text = {
        "value": result.text,
        "empty": result.text or "[]",
        "error": f"Error: {result.text}",
        "timeout": "Error: the call timed out",
    }[result.kind]
    return ToolReply(call_id, text, failed=result.kind in ("error", "timeout"))


def _total(usages: list[Usage]) -> Usage | None:
    if not usages:
        return None
    return Usage(
        sum(usage.input_tokens for usage in usages),
        sum(usage.output_tokens for usage in usages),
        sum(usage.cached_tokens for usage in usages),
    )


def _day(time: datetime) -> str:
    return f"{time:%A %Y-%m-%d}"
