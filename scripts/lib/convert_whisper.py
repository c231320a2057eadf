"""Turns a Whisper checkpoint into a 16-bit ggml file for whisper-server.

The file holds, in order: a magic number, the model's dimensions, the mel filters, the vocabulary
and the tensors. Its integers have 32 bits, and everything is little-endian.
"""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from convert_model import Tensor, read_json, read_tensors

CHECKPOINT_FILES = ["config.json", "model.safetensors", "preprocessor_config.json", "vocab.json"]

MAGIC = 0x67676D6C
FLOAT32, FLOAT16 = 0, 1
DIMENSIONS = [
    "vocab_size",
    *("max_source_positions", "d_model", "encoder_attention_heads", "encoder_layers"),
    *("max_target_positions", "d_model", "decoder_attention_heads", "decoder_layers"),
    "num_mel_bins",
]

# From Transformers' names for tensors to those of the original model, applied in order.
RENAMINGS = {
    r"^model\.": "",
    r"\.layers\.": ".blocks.",
    r"embed_positions\.weight": "positional_embedding",
    "embed_tokens": "token_embedding",
    r"^encoder\.layer_norm": "encoder.ln_post",
    r"^decoder\.layer_norm": "decoder.ln",
    "final_layer_norm": "mlp_ln",
    "_layer_norm": "_ln",
    "self_attn": "attn",
    "encoder_attn": "cross_attn",
    "q_proj": "query",
    "k_proj": "key",
    "v_proj": "value",
    "out_proj": "out",
    "fc1": "mlp.0",
    "fc2": "mlp.2",
}


def integers(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}i", *numbers)


def encode_filters(checkpoint: Path) -> bytes:
    filters = np.array(read_json(checkpoint / "preprocessor_config.json")["mel_filters"], "<f4")
    return integers(*filters.shape) + filters.tobytes()


def encode_vocabulary(checkpoint: Path) -> Iterator[bytes]:
    """A token spells each byte as itself if that is visible, and the rest from U+0100 on."""
    visible = [byte for byte in range(256) if chr(byte).isprintable() and chr(byte) != " "]
    others = [byte for byte in range(256) if byte not in visible]
    byte_of = {chr(byte): byte for byte in visible}
    byte_of.update({chr(256 + place): byte for place, byte in enumerate(others)})

    numbers = read_json(checkpoint / "vocab.json")
    yield integers(len(numbers))
    for token in sorted(numbers, key=numbers.get):
        yield integers(len(token)) + bytes(byte_of[letter] for letter in token)


def encode_tensor(name: str, tensor: Tensor) -> bytes:
    for pattern, replacement in RENAMINGS.items():
        name = re.sub(pattern, replacement, name)
    is_half = tensor.ndim > 1 and name.endswith(".weight")
    if re.search(r"conv\d\.bias", name):
        tensor = tensor.reshape(-1, 1)
    header = integers(tensor.ndim, len(name), FLOAT16 if is_half else FLOAT32, *tensor.shape[::-1])
    return header + name.encode() + tensor.astype("<f2" if is_half else "<f4").tobytes()


def convert(checkpoint: Path, target: Path) -> None:
    config = read_json(checkpoint / "config.json")
    with target.open("wb") as file:
        file.write(integers(MAGIC, *(config[key] for key in DIMENSIONS), FLOAT16))
        file.write(encode_filters(checkpoint))
        file.writelines(encode_vocabulary(checkpoint))
        for name, tensor in read_tensors(checkpoint / "model.safetensors"):
            file.write(encode_tensor(name, tensor))
