# The weights that Hone offers to download. docs/weights.md describes the fields.
#
# Gemma's publisher replaces its files now and then, so those have no sha256 and their sizes are
# rounded. Their memory is Google's estimate for Q4_0, and Whisper's is from whisper.cpp's README.

gemma-4-e2b:
  kind: chat
  title: Gemma 4 E2B
  note: The smallest and quickest
  repository: ggml-org/gemma-4-E2B-it-GGUF
  file: gemma-4-E2B-it-Q4_0.gguf
  size: 2.84e9
  memory: 2.9e9
  licence: Apache-2.0

gemma-4-e4b:
  kind: chat
  title: Gemma 4 E4B
  note: For most laptops
  default: true
  repository: ggml-org/gemma-4-E4B-it-GGUF
  file: gemma-4-E4B-it-Q4_0.gguf
  size: 4.59e9
  memory: 4.5e9
  licence: Apache-2.0

gemma-4-26b-a4b:
  kind: chat
  title: Gemma 4 26B A4B
  note: The largest, for a machine with memory to spare
  repository: ggml-org/gemma-4-26B-A4B-it-GGUF
  file: gemma-4-26B-A4B-it-Q4_0.gguf
  size: 14.6e9
  memory: 14.4e9
  licence: Apache-2.0

whisper-tiny:
  kind: speech
  title: Whisper tiny
  note: The quickest, and the least accurate
  repository: ggerganov/whisper.cpp
  file: ggml-tiny.bin
  size: 77691713
  sha256: be07e048e1e599ad46341c8d2a135645097a538221678b7acdd1b1919c6e1b21
  memory: 273e6
  licence: MIT

whisper-base:
  kind: speech
  title: Whisper base
  note: For most laptops
  default: true
  repository: ggerganov/whisper.cpp
  file: ggml-base.bin
  size: 147951465
  sha256: 60ed5bc3dd14eea856493d334349b405782ddcaf0028d4b5df4088345fba2efe
  memory: 388e6
  licence: MIT

whisper-small:
  kind: speech
  title: Whisper small
  note: More accurate, and slower
  repository: ggerganov/whisper.cpp
  file: ggml-small.bin
  size: 487601967
  sha256: 1be3a9b2063867b937e64e2ec7483364a79917e157fa98c5d94b5c1fffea987b
  memory: 852e6
  licence: MIT
