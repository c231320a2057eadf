"""Usage: fetch_model.py FOLDER [chat|speech]

Prints the path of a model of that kind in FOLDER, after downloading the best one that can be had.
"""

from __future__ import annotations

import shutil
import sys
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import convert_model
import convert_whisper
from huggingface_hub import hf_hub_download


class Model(NamedTuple):
    repository: str
    file_name: str
    converter: ModuleType | None = None


CHAT = [
    Model("ggml-org/gemma-4-E2B-it-GGUF", "gemma-4-E2B-it-Q4_0.gguf"),
    Model("Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF", "qwen2.5-coder-1.5b-instruct-q4_k_m.gguf"),
    Model("HuggingFaceTB/SmolLM2-1.7B-Instruct", "SmolLM2-1.7B-Instruct-Q8_0.gguf", convert_model),
    Model("HuggingFaceTB/SmolLM2-135M-Instruct", "SmolLM2-135M-Instruct-Q8_0.gguf", convert_model),
]
# The smallest, because conda-forge's whisper.cpp is built without AVX, and is slow.
SPEECH = [
    Model("ggerganov/whisper.cpp", "ggml-tiny.bin"),
    Model("openai/whisper-tiny", "whisper-tiny-f16.bin", convert_whisper),
]
KINDS = {"chat": (CHAT, "HONE_MODEL_FILE"), "speech": (SPEECH, "HONE_SPEECH_FILE")}


def download(model: Model, staging: Path) -> bool:
    print(f"Fetching {model.repository}", file=sys.stderr)
    try:
        for name in model.converter.CHECKPOINT_FILES if model.converter else [model.file_name]:
            hf_hub_download(model.repository, name, local_dir=staging)
    except Exception as error:  # The client's errors have no common base.
        print(f"  Not available: {error}".splitlines()[0], file=sys.stderr)
        return False
    return True


def fetch(folder: Path, best_first: list[Model]) -> Path | None:
    """A model gets its final name only when it is whole, so an interrupted fetch can resume."""
    for model in best_first:
        if (folder / model.file_name).exists():
            return folder / model.file_name
    for model in best_first:
        staging = folder / "partial" / Path(model.repository).name
        if download(model, staging):
            if model.converter:
                model.converter.convert(staging, staging / model.file_name)
            path = (staging / model.file_name).rename(folder / model.file_name)
            shutil.rmtree(staging.parent)
            return path
    return None


def main() -> None:
    kind = sys.argv[2] if len(sys.argv) == 3 else "chat"
    if len(sys.argv) not in (2, 3) or kind not in KINDS:
        sys.exit(__doc__)
    best_first, variable = KINDS[kind]
    path = fetch(Path(sys.argv[1]), best_first)
    if path is None:
        sys.exit(f"No model could be fetched. Set {variable} to a {kind} model's file.")
    print(path)


if __name__ == "__main__":
    main()
