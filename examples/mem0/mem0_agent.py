"""mem0 as the memory of an agent, all local: Qdrant on disk, MiniLM embeddings, a lexical reader."""

import atexit
import os
from pathlib import Path

STORE = Path(__file__).parent / ".fadeline" / "mem0"
# mem0 reads these as it is imported.
os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=str(STORE), HF_HUB_DISABLE_TELEMETRY="1")

from fastembed import TextEmbedding  # noqa: E402
from fastembed.common.model_description import ModelSource, PoolingType  # noqa: E402
from mem0 import Memory  # noqa: E402

from fadeline import Request, reader  # noqa: E402

MODEL = "Xenova/all-MiniLM-L6-v2"
TextEmbedding.add_custom_model(MODEL, PoolingType.MEAN, True, ModelSource(hf=MODEL), dim=384)

memory = Memory.from_config(
    {
        "embedder": {"provider": "fastembed", "config": {"model": MODEL}},
        "vector_store": {
            "provider": "qdrant",
            "config": {"path": str(STORE / "qdrant"), "on_disk": True, "embedding_model_dims": 384},
        },
        "llm": {"provider": "openai", "config": {"api_key": "unused"}},  # never called with infer=False
    }
)
atexit.register(memory.vector_store.client.close)


def reply(request: Request, top_k: int) -> dict[str, object]:
    texts = []
    if reader.asks(request.message):
        found = memory.search(request.message, filters={"user_id": request.user_id}, top_k=top_k)
        texts = [hit["memory"] for hit in sorted(found["results"], key=lambda hit: hit["created_at"])]
    for statement in reader.statements(request.message):
        memory.add(statement, user_id=request.user_id, infer=False)
    return {"reply": reader.answer(request.message, texts), "memory": {"retrieved": texts}}
