"""The same conversations, as each tool would export them."""

import csv
import io
import json
from datetime import UTC, datetime, timedelta

from openpyxl import Workbook

LINES = {
    "en": [
        "Morning!",
        "What should I cook tonight?",
        "OK",
        "How long does rice take?",
        "OK",
        "Any plans for a rainy day?",
    ],
    "zh": ["早上好！", "今晚做什么吃的好？", "好的", "米饭要煮多久？", "好的", "下雨天干点什么好？"],
}


def conversations(users=3, days=3, language="en", extra=lambda user, day: []):
    """The plainest form. Lines repeat within a conversation and across them, as real ones do."""
    return [
        {
            "user": f"u{user}",
            "created": f"2026-03-{day + 1:02}",
            "messages": [
                {"role": role, "content": text}
                for n, line in enumerate([*LINES[language][day % 2 :], *extra(user, day)])
                for role, text in (("user", line), ("assistant", f'Reply {n}, "quoted",\nin two lines.'))
            ],
        }
        for day in range(days)
        for user in range(users)
    ]


def lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def _calls(plain):
    """Each call of the model, with all the history before it."""
    for place, each in enumerate(plain):
        start = datetime.fromisoformat(each["created"]).replace(hour=14, tzinfo=UTC)
        for n in range(1, len(each["messages"]), 2):
            system = [{"role": "system", "content": "Be kind."}]
            yield (
                each["user"],
                f"s{place}",
                start + timedelta(minutes=n),
                system + each["messages"][:n],
                each["messages"][n],
            )


def with_parts_and_tools(plain):
    def widened(message):
        if message["role"] == "user":
            return [
                message | {"content": [{"type": "text", "text": message["content"]}, {"type": "image_url"}]}
            ]
        return [
            {"role": "assistant", "content": None, "tool_calls": [{}]},
            {"role": "tool", "content": "42"},
            message,
        ]

    return lines(
        each | {"messages": [m for message in each["messages"] for m in widened(message)]} for each in plain
    )


def sharegpt(plain):
    roles = {"user": "human", "assistant": "gpt"}
    return json.dumps(
        [
            {
                "id": n,
                "user_id": c["user"],
                "timestamp": c["created"],
                "conversations": [{"from": roles[m["role"]], "value": m["content"]} for m in c["messages"]],
            }
            for n, c in enumerate(plain)
        ],
        indent=1,
    )


def _traces(plain):
    return [
        {
            "id": f"{session}{time}",
            "timestamp": time.isoformat(),
            "userId": user,
            "sessionId": session,
            "input": json.dumps(history),
            "output": reply["content"],
        }
        for user, session, time, history, reply in _calls(plain)
    ][::-1]


def langfuse_page(plain):
    return json.dumps(
        {"data": [t | {"input": {"messages": json.loads(t["input"])}} for t in _traces(plain)], "meta": {}}
    )


def langfuse_without_sessions(plain):
    return lines(trace | {"sessionId": None} for trace in _traces(plain))


def langfuse_turn_by_turn(plain):
    return lines(trace | {"input": json.loads(trace["input"])[-1]["content"]} for trace in _traces(plain))


def _table(rows, **style):
    text = io.StringIO()
    csv.writer(text, **style).writerows(rows)
    return text.getvalue()


def langfuse_csv(plain):
    traces = _traces(plain)
    return _table([traces[0], *(trace.values() for trace in traces)])


def otlp(plain):
    def span(trace, time, attributes):
        pairs = [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]
        return {
            "traceId": trace,
            "spanId": "1",
            "startTimeUnixNano": str(int(time.timestamp()) * 10**9),
            "attributes": pairs,
        }

    def parts(messages):
        return json.dumps(
            [{"role": m["role"], "parts": [{"type": "text", "content": m["content"]}]} for m in messages]
        )

    batches = []
    for user, session, time, history, reply in _calls(plain):
        trace, asked = f"{session}{time}", {"gen_ai.input.messages": parts(history)}
        spans = [
            span(trace, time, {"user.id": user, "gen_ai.conversation.id": session}),
            span(trace, time, asked),  # the call that only asked for a tool
            span(trace, time + timedelta(seconds=2), asked | {"gen_ai.output.messages": parts([reply])}),
        ]
        batches.append({"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]})
    return lines(batches)


def console_spans(plain):
    def span(user, session, time, history, reply):
        said = {f"gen_ai.prompt.{n}.{key}": m[key] for n, m in enumerate(history) for key in m}
        said |= {f"gen_ai.completion.0.{key}": reply[key] for key in reply}
        return {
            "name": "chat",
            "start_time": time.isoformat(),
            "attributes": {"enduser.id": user, "session.id": session} | said,
        }

    return "\n".join(json.dumps(span(*call), indent=4) for call in _calls(plain))


def _rows(plain):
    return [
        (each["user"], each["created"], m["role"], m["content"]) for each in plain for m in each["messages"]
    ]


def spreadsheet_csv(plain):
    return _table([("Chat export",), ("用户", "时间", "角色", "内容"), *_rows(plain)], delimiter=";").encode(
        "utf-16"
    )


def workbook(plain):
    book, file = Workbook(), io.BytesIO()
    for row in [
        ("User ID", "Date", "Role", "Message"),
        *((u, datetime.fromisoformat(t), *rest) for u, t, *rest in _rows(plain)),
    ]:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


FORMATS = [
    lines, with_parts_and_tools, sharegpt, langfuse_page, langfuse_without_sessions, langfuse_turn_by_turn,
    langfuse_csv, otlp, console_spans, spreadsheet_csv, workbook,
]  # fmt: skip


def save(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
