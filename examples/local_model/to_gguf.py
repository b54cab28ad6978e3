"""Downloads a SmolLM2 model and writes it as a GGUF file that llama-server can serve.

pip install gguf huggingface_hub ml_dtypes safetensors
python to_gguf.py HuggingFaceTB/SmolLM2-360M-Instruct smollm2.gguf
"""

import json
import sys
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (teaches NumPy the bfloat16 that the weights are stored in)
import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file


def describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, stored in load_file(folder / "model.safetensors").items():
        weights = stored.astype(np.float32)
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows, where the original rotates the two halves of a head.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights)


def main(model: str, target: str) -> None:
    folder = Path(snapshot_download(model, allow_patterns=["*.json", "*.safetensors"]))
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    writer = gguf.GGUFWriter(target, "llama")
    describe(writer, config)
    add_tokenizer(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
