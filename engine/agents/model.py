"""A chat model as the agent, with as much of the history as its settings say."""

from collections.abc import Sequence
from datetime import datetime

from fadeline.engine.agents.protocol import Agent, Answer, Request, User
from fadeline.engine.calls.chat import Chat, Message, make_chat
from fadeline.engine.settings.agents import ChatSettings
from fadeline.scenarios.turn import Turn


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
            if turn.reply is not None and not turn.probe:
                user.keep(turn.session_id, turn.time, turn.message, turn.reply)
        return user


class _ModelUser(User):
    def __init__(self, chat: Chat, settings: ChatSettings) -> None:
        self._chat, self._settings = chat, settings
        self._session = ""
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

    async def send(self, request: Request, *, keep: bool) -> Answer:
        history, now = self._settings.history, datetime.fromisoformat(request.time)
        recalled = history == "journey" or request.session_id == self._session
        completion = await self._chat.complete(
            self._system(now, self._days if recalled else []),
            [*(self._messages if recalled else []), Message("user", request.message)],
            request.user_id if history == "none" else None,
        )
        if keep:
            self.keep(request.session_id, now, request.message, completion.text)
        return Answer(completion.text, completion.usage, cut_off=completion.cut_off)

    def _system(self, now: datetime, days: list[tuple[int, str]]) -> str:
        """Dates go here, since messages must arrive exactly as written."""
        if not self._settings.dates:
            return self._settings.system
        dates = f"Today is {_day(now)}."
        if any(day != _day(now) for _, day in days):
            starts = "; ".join(f"from message {number}: {day}" for number, day in days)
            dates += f" The user's earlier messages were sent on these days: {starts}."
        return f"{self._settings.system}\n\n{dates}".strip()


def _day(time: datetime) -> str:
    return f"{time:%A %Y-%m-%d}"
