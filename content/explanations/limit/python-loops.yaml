# A Python program that was interrupted inside a loop or a recursion. The place is the loop's.

limit.time.unchanging:
  pattern: '^(?:cpu|wall|output)'
  when:
    flaw: 'unchanging'
  title: '`${loop}` never ends'
  cause: >-
    Nothing inside the loop changes ${flaw_names}, so the program had to be stopped. ${loop_state}
  try: >-
    Change it inside the loop. Check that the line which does so is indented, and stores its result.
  example:
    python: |
      n = 3
      while n > 0:
          for i in range(100):
              total = n + i
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2
    column: 1
    says: '`n` is `3`'

limit.time.continue:
  pattern: '^(?:cpu|wall|output)'
  when:
    flaw: 'continue'
  title: '`${loop}` was still running when the program had to be stopped'
  cause: >-
    The `continue` on line ${flaw_line} goes back to the top before anything has changed, so once it
    is reached the same pass repeats for ever. ${loop_state}
  try: Move the loop on before the `continue`.
  example:
    python: |
      i = 0
      while i < 5:
          if i == 2:
              continue
          i += 1
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2
    says: '`i` is `2`'

limit.time.growing:
  pattern: '^(?:cpu|wall|output)'
  when:
    flaw: 'growth'
  title: '`${loop}` never reaches the end'
  cause: >-
    `${flaw_code}` on line ${flaw_line} adds an item for each one that the loop takes, so the
    program had to be stopped.
  try: Add to a different list.
  example:
    python: |
      scores = [4, 7]
      for score in scores:
          scores.append(score)
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2
    says: '`scores.append(score)` on line 3'

limit.time.retrying:
  pattern: '^(?:cpu|wall|output)'
  when:
    stuck: 'while'
    loop_reads: '^[1-9]'
    loop_catches: '^(?:everything|Exception|BaseException)$'
  title: '`${loop}` kept asking for input'
  cause: >-
    Its `except` catches every error, even the one that says the input has run out, so the loop can
    try again for ever.
  try: >-
    Catch only the error that you expect, such as `ValueError`, and check the input that the program
    is given.
  example:
    python: |
      while True:
          try:
              age = int(input())
              break
          except:
              pass
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 1
    says: '`while True`'

limit.output.in-loop:
  pattern: '^output (?<bytes>\d+)'
  when:
    stuck: '.'
  title: '`${loop}` printed too much'
  cause: >-
    The program was stopped in this loop after ${bytes} bytes, and the rest of the output is cut
    off. ${loop_state}
  try: Check what should end the loop, and whether the `print` belongs inside it.
  example:
    python: |
      n = 1
      while n > 0:
          print(n)
          n += 1
    settings: {HONE_RUN_MAX_OUTPUT_BYTES: 5000}
    line: 2
    says: '`while n > 0`'

limit.time.no-way-out:
  pattern: '^(?:cpu|wall) (?<seconds>.+)'
  when:
    stuck: 'while'
    loop_condition: '^(?:True|1)$'
    loop_exits: '^0$'
  title: '`${loop}` has no way out'
  cause: There is no `break` or `return` in it, and the program was stopped after ${seconds} s.
  try: Decide when the loop should end, and `break` then.
  example:
    python: |
      while True:
          pass
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 1
    says: no way out

limit.time.exit-not-reached:
  pattern: '^(?:cpu|wall) (?<seconds>.+)'
  when:
    stuck: 'while'
    loop_condition: '^(?:True|1)$'
  title: '`${loop}` was still running after ${seconds} s'
  cause: None of the lines that would leave it had been reached. ${loop_state}
  try: Look at the condition before each `break` or `return`, and ask whether it can come true.
  example:
    python: |
      n = 1
      while True:
          n += 2
          if n == 10:
              break
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2
    says: '`n` is'

limit.time.stepped-over:
  pattern: '^(?:cpu|wall) (?<seconds>.+)'
  when:
    stuck: 'while'
    loop_condition: '^[\w.]+ *!= *[\w.-]+$'
  title: '`${loop}` was still running after ${seconds} s'
  cause: '`!=` ends the loop only if the two sides become exactly equal. ${loop_state}'
  try: >-
    Check whether the value steps over its goal or moves away from it. `<` or `>` would catch a step
    too far.
  example:
    python: |
      n = 5
      while n != 0:
          n -= 2
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2
    says: '`n` is `-'

limit.time.nested:
  pattern: '^(?:cpu|wall) (?<seconds>.+)'
  when:
    stuck: 'while'
    outer_variables: '\d{4}'
  title: The program was in `${loop}` when its ${seconds} s ran out
  cause: >-
    ${loop_state} That loop is inside `${outer}` on line ${outer_line}, where ${outer_variables}.
  try: >-
    If the outer loop has come a long way, nothing is stuck and there is too much work in all. If
    not, check that `${loop_condition}` can become false.
  example:
    python: |
      for number in range(1000, 10**9):
          digits = number
          while digits > 0 or not sum(range(9000)):
              digits = (digits + 1) % 7 + 1
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 3
    says: '`number` is `1000`'

limit.time.while:
  pattern: '^(?:cpu|wall) (?<seconds>.+)'
  when:
    stuck: 'while'
  title: '`${loop}` was still running after ${seconds} s'
  cause: It goes on for as long as `${loop_condition}` is true. ${loop_state}
  try: >-
    Check that every way through the loop brings that closer to being false. If it does, the loop
    needs too many passes.
  example:
    python: |
      def middle(a, b):
          return (a + b) // 2
      low, high = 0, 1
      while low < high:
          low = middle(low, high)
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 4
    says: '`low` is `0`, `high` is `1`'

limit.time.recursion:
  pattern: '^(?:cpu|wall) (?<seconds>.+)'
  title: '`${recursive}` was still calling itself after ${seconds} s'
  cause: >-
    `${call1}` had not finished, and was ${depth} calls deep. When each call makes several more,
    their number multiplies at every level.
  try: >-
    Check whether the same call is made many times. If so, keep each result in a dictionary, and
    look there first.
  example:
    python: |
      def ways(n):
          return 1 if n < 2 else ways(n - 1) + ways(n - 2)
      ways(90)
    settings: {HONE_RUN_TIMEOUT: 0.3}
    says: '`ways(90)`'

limit.time.for:
  pattern: '^(?:cpu|wall) (?<seconds>.+)'
  when:
    stuck: 'for'
  title: '`${loop}` was still running after ${seconds} s'
  cause: The loop, or what is inside it, takes too long. ${loop_state}
  try: >-
    Estimate how many steps it makes in all, with any loops inside it, and look for a way that needs
    fewer.
  example:
    python: |
      for i in range(10**6):
          for j in range(10**6):
              pass
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 1
    says: '`i` is'

limit.memory.in-loop:
  pattern: '^memory (?<size>.+)'
  when:
    stuck: '.'
  title: The memory ran out in `${loop}`
  cause: The program needed more than ${size} MiB. ${loop_state}
  try: Look for something that grows on every pass, or a size that is far larger than you meant.
  example:
    python: |
      for size in [10, 10**18]:
          cells = [0] * size
    line: 1
    says: '`size` is'
