// A Vercel AI SDK chat route: `PORT ui` serves the UI message stream, `PORT data` version 4's data stream.

import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { z } from "zod";
import { REASONING, bookLocker, lockerWanted, pieces, reply } from "./scripted.js";

const [port, protocol] = process.argv.slice(2);
const ai = await import(protocol === "data" ? "ai4" : "ai");
const schema = z.object({ number: z.number() });

function decide(user, prompt) {
  const last = prompt.at(-1);
  if (last.role === "tool") return { text: last.content[0].output?.value ?? last.content[0].result };
  const said = prompt.filter((m) => m.role === "user").map((m) => m.content.map((p) => p.text).join(""));
  const number = lockerWanted(said.at(-1));
  if (number === null) return { text: reply(user, said) };
  return { call: { type: "tool-call", toolCallId: randomUUID(), toolName: "book_locker" }, number };
}

const model = (specificationVersion, user, chunks) => ({
  specificationVersion,
  provider: "scripted",
  modelId: "scripted",
  supportedUrls: {},
  doStream: async ({ prompt }) => ({
    stream: ai.simulateReadableStream({ chunks: chunks(decide(user, prompt)) }),
    rawCall: { rawPrompt: prompt, rawSettings: {} },
  }),
});

const block = (kind, text) => [
  { type: `${kind}-start`, id: kind },
  ...pieces(text).map((delta) => ({ type: `${kind}-delta`, id: kind, delta })),
  { type: `${kind}-end`, id: kind },
];

const uiChunks = ({ text, call, number }) => [
  ...block("reasoning", REASONING),
  ...(call ? [{ ...call, input: JSON.stringify({ number }) }] : block("text", text)),
  {
    type: "finish",
    finishReason: { unified: call ? "tool-calls" : "stop" },
    usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
  },
];

const dataChunks = ({ text, call, number }) => [
  ...pieces(REASONING).map((textDelta) => ({ type: "reasoning", textDelta })),
  ...(call
    ? [{ ...call, toolCallType: "function", args: JSON.stringify({ number }) }]
    : pieces(text).map((textDelta) => ({ type: "text-delta", textDelta }))),
  { type: "finish", finishReason: call ? "tool-calls" : "stop", usage: { promptTokens: 1, completionTokens: 1 } },
];

async function serveUi({ messages, userId }, response) {
  const result = ai.streamText({
    model: model("v4", userId, uiChunks),
    messages: await ai.convertToModelMessages(messages),
    tools: { book_locker: ai.tool({ inputSchema: schema, execute: bookLocker }) },
    stopWhen: ai.stepCountIs(2),
  });
  await result.pipeUIMessageStreamToResponse(response);
}

function serveData({ messages, userId }, response) {
  const result = ai.streamText({
    model: model("v1", userId, dataChunks),
    messages,
    tools: { book_locker: ai.tool({ parameters: schema, execute: bookLocker }) },
    maxSteps: 2,
  });
  result.pipeDataStreamToResponse(response, { sendReasoning: true });
}

createServer(async (request, response) => {
  if (request.method !== "POST" || request.url !== "/api/chat") return response.writeHead(404).end();
  try {
    await (protocol === "data" ? serveData : serveUi)(await json(request), response);
  } catch (error) {
    if (!response.headersSent) response.writeHead(500, { "content-type": "text/plain" });
    response.end(String(error));
  }
}).listen(Number(port), "127.0.0.1");
