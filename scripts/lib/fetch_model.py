"""Usage: fetch_model.py FOLDER

Prints the path of a chat model in FOLDER, after downloading the best one that can be had.
"""

from __future__ import annotations

import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from convert_model import CHECKPOINT_FILES, convert
from huggingface_hub import hf_hub_download


class Model(NamedTuple):
    repository: str
    file_name: str
    needs_converting: bool = False


BEST_FIRST = [
    Model("ggml-org/gemma-4-E2B-it-GGUF", "gemma-4-E2B-it-Q4_0.gguf"),
    Model("Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF", "qwen2.5-coder-1.5b-instruct-q4_k_m.gguf"),
    Model("HuggingFaceTB/SmolLM2-1.7B-Instruct", "SmolLM2-1.7B-Instruct-Q8_0.gguf", True),
    Model("HuggingFaceTB/SmolLM2-135M-Instruct", "SmolLM2-135M-Instruct-Q8_0.gguf", True),
]


def download(model: Model, staging: Path) -> bool:
    print(f"Fetching {model.repository}", file=sys.stderr)
    try:
        for name in CHECKPOINT_FILES if model.needs_converting else [model.file_name]:
            hf_hub_download(model.repository, name, local_dir=staging)
    except Exception as error:  # The client's errors have no common base.
        print(f"  Not available: {error}".splitlines()[0], file=sys.stderr)
        return False
    return True


def fetch(folder: Path) -> Path | None:
    """A model gets its final name only when it is whole, so an interrupted fetch can resume."""
    for model in BEST_FIRST:
        if (folder / model.file_name).exists():
            return folder / model.file_name
    for model in BEST_FIRST:
        name = Path(model.repository).name
        staging = folder / "partial" / name
        if download(model, staging):
            if model.needs_converting:
                convert(staging, name, staging / model.file_name)
            path = (staging / model.file_name).rename(folder / model.file_name)
            shutil.rmtree(staging.parent)
            return path
    return None


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    path = fetch(Path(sys.argv[1]))
    if path is None:
        sys.exit("No model could be fetched. Set HONE_MODEL_FILE to a chat model's GGUF file.")
    print(path)


if __name__ == "__main__":
    main()
