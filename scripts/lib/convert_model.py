"""Turns a SmolLM2 checkpoint into an 8-bit GGUF file for llama-server.

llama.cpp's own converter knows every architecture, but needs PyTorch and llama.cpp's sources.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

CHECKPOINT_FILES = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]

Tensor = NDArray[np.float32]


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def read_tensors(path: Path) -> Iterator[tuple[str, Tensor]]:
    """A safetensors file is a length, a JSON index of that length, and the numbers."""
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        index = json.loads(file.read(length))
    index.pop("__metadata__", None)
    for name, entry in index.items():
        start, end = entry["data_offsets"]
        data = np.fromfile(path, np.uint8, count=end - start, offset=8 + length + start)
        if entry["dtype"] == "BF16":  # The upper half of a float32.
            numbers = (data.view("<u2").astype(np.uint32) << 16).view(np.float32)
        elif entry["dtype"] == "F32":
            numbers = data.view(np.float32)
        else:
            raise ValueError(f"{name} in {path} is {entry['dtype']}, not BF16 or F32.")
        yield name, numbers.reshape(entry["shape"])


def interleave_rotary_pairs(weights: Tensor, heads: int) -> Tensor:
    """Transformers rotates a head's row i with row i + half; llama.cpp rotates neighbours."""
    halves = weights.reshape(heads, 2, -1, weights.shape[1])
    return halves.transpose(0, 2, 1, 3).reshape(weights.shape)


def add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)


def add_vocabulary(writer: gguf.GGUFWriter, checkpoint: Path) -> None:
    tokenizer = read_json(checkpoint / "tokenizer.json")
    numbers = tokenizer["model"]["vocab"]
    tokens = sorted(numbers, key=numbers.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer, quiet=True)


def add_weights(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for original, tensor in read_tensors(checkpoint / "model.safetensors"):
        name = names.get_name(original, try_suffixes=[".weight"])
        if name is None:
            raise ValueError(f"A Llama model has no tensor called {original}.")
        if name.endswith("attn_q.weight"):
            tensor = interleave_rotary_pairs(tensor, config["num_attention_heads"])
        elif name.endswith("attn_k.weight"):
            tensor = interleave_rotary_pairs(tensor, config["num_key_value_heads"])
        if tensor.ndim == 1:
            writer.add_tensor(name, tensor)
        else:
            eight_bit = gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(name, gguf.quantize(tensor, eight_bit), raw_dtype=eight_bit)


def convert(checkpoint: Path, target: Path) -> None:
    config = read_json(checkpoint / "config.json")
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_name(checkpoint.name)
    add_shape(writer, config)
    add_vocabulary(writer, checkpoint)
    add_weights(writer, checkpoint, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
