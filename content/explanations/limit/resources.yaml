# In this folder a message is a limit's name and its value.

limit.compiler:
  pattern: '^compiler (\w+)'
  title: The compiler ran into its own limit (${1})
  cause: Compiling this takes more than Hone allows.
  try: >-
    Look for a huge array with initial values, or a template or `#include` that refers to itself.
  example:
    c: |
      char table[129 << 20] = {1};
      int main(void) { return table[0]; }

limit.cpu:
  pattern: '^cpu (.+)'
  general: true
  title: The program computed for too long
  cause: >-
    It was stopped after ${1} s of processor time. Look for a loop whose condition never becomes
    false.
  try: If it really needs longer, raise `HONE_RUN_CPU_SECONDS`.
  example:
    python: sum(n for n in range(10**12))
    settings: {HONE_RUN_CPU_SECONDS: 0.3}
    says: '0.3 s'

limit.wall:
  pattern: '^wall (.+)'
  general: true
  title: The program ran for too long
  cause: It was stopped after ${1} s.
  try: Look for an endless loop, a long sleep, or a wait for something that never happens.
  example:
    python: |
      import time
      time.sleep(60)
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2
    says: '0.3 s'

limit.memory:
  pattern: '^memory (.+)'
  general: true
  title: The program used too much memory
  cause: It needed more than ${1} MiB.
  try: >-
    Look for a list or allocation that grows without end, or a size that is far larger than you
    meant.
  example:
    python: cells = [0] * 10**18
    settings: {HONE_RUN_MEM_MB: 64, HONE_RUN_FSIZE_MB: 1, HONE_RUN_DISK_MB: 2, HONE_RUN_NPROC: 4}
    says: '64 MiB'

limit.file-size:
  pattern: '^file_size (.+)'
  title: The program wrote too large a file
  cause: One file can hold ${1} MiB.
  try: Look for a loop that writes without end.
  example:
    python: open("big", "wb").write(bytes(1_500_000))
    settings: {HONE_RUN_MEM_MB: 64, HONE_RUN_FSIZE_MB: 1, HONE_RUN_DISK_MB: 2, HONE_RUN_NPROC: 4}
    says: '1 MiB'

limit.disk:
  pattern: '^disk (.+)'
  title: The program filled its disk space
  cause: Its files can take ${1} MiB in all.
  try: Look for a loop that makes files without end.
  example:
    python: |
      import time
      for name in "abcd":
          open(name, "wb").write(bytes(900_000))
      time.sleep(5)
    settings: {HONE_RUN_MEM_MB: 64, HONE_RUN_FSIZE_MB: 1, HONE_RUN_DISK_MB: 2, HONE_RUN_NPROC: 4}
    says: '2 MiB'

limit.processes:
  pattern: '^processes (.+)'
  title: The program started too many processes or threads
  cause: It can have ${1} at once.
  try: Remember that a child goes on from the `fork` too, and wait for each one that has finished.
  example:
    python: |
      import threading, time
      for _ in range(8):
          threading.Thread(target=time.sleep, args=[2]).start()
    settings: {HONE_RUN_MEM_MB: 64, HONE_RUN_FSIZE_MB: 1, HONE_RUN_DISK_MB: 2, HONE_RUN_NPROC: 4}
    says: '4 at once'

limit.output:
  pattern: '(\d*)$'
  general: true
  title: The program printed too much
  cause: It was stopped after ${1} bytes, and the rest of the output is cut off.
  try: Look for a loop that prints without end.
  example:
    python: print("7" * 6000)
    settings: {HONE_RUN_MAX_OUTPUT_BYTES: 5000}
    says: '5000 bytes'
