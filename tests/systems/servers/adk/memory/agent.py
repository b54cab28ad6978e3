"""The Google ADK app `memory`, for `adk api_server`."""

from collections import defaultdict

import scripted
from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LlmResponse
from google.genai.types import ModelContent, Part

facts = defaultdict(dict)


def label_user(callback_context, llm_request):
    llm_request.config.labels = {"user_id": callback_context.user_id}


def decide(request):
    if result := request.contents[-1].parts[-1].function_response:
        return Part(text=result.response["result"])
    said = [part.text for turn in request.contents if turn.role == "user" for part in turn.parts if part.text]
    if (number := scripted.locker_wanted(said[-1])) is not None:
        return Part.from_function_call(name="book_locker", args={"number": number})
    return Part(text=scripted.reply(facts[request.config.labels["user_id"]], said))


class Scripted(BaseLlm):
    async def generate_content_async(self, llm_request, stream=False):
        thought = Part(text=scripted.REASONING, thought=True)
        if stream:
            yield LlmResponse(content=ModelContent([thought]), partial=True)
        answer = decide(llm_request)
        if stream:
            for piece in scripted.pieces(answer.text or ""):
                yield LlmResponse(content=ModelContent(piece), partial=True)
        yield LlmResponse(content=ModelContent([thought, answer]))


root_agent = LlmAgent(
    name="memory",
    model=Scripted(model="scripted"),
    tools=[scripted.book_locker],
    before_model_callback=label_user,
)
