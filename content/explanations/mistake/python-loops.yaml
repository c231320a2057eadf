# Found by src/evidence/python/mistakes_loops.c. `loop` is the loop's first line.

mistake.return-in-loop.first-pass:
  pattern: '^python single pass return'
  title: This `return` ends the loop on its first pass
  cause: >-
    `${code}` is inside the loop on line ${loop_line}, and nothing leads round it, so the loop never
    gets to a second pass.
  try: If it should wait until the loop has finished, line it up with the start of the loop.
  example:
    - python: |
        def add(scores):
            total = 0
            for score in scores:
                total += score
                return total
      line: 5
      says: '`return total`'
    - python: |
        def first_even(numbers):
            for n in numbers:
                if n % 2:
                    continue
                return n
      fits: false

mistake.return-in-loop.break:
  pattern: '^python single pass break'
  title: This `break` ends the loop on its first pass
  cause: Nothing leads round it, so the loop on line ${loop_line} never gets to a second pass.
  try: If it should stop the loop only sometimes, indent it under an `if`.
  example:
    python: |
      for score in [4, 7]:
          if score > 5:
              print(score)
          break
    line: 4
    says: line 1

mistake.return-in-loop.every-branch:
  pattern: '^python single pass branches'
  title: Every branch leaves the loop on its first pass
  cause: >-
    Whichever way the `if` goes, it ends the loop on line ${loop_line}, so the first pass decides
    everything.
  try: Ask which answer can be known only after every pass, and give that one after the loop.
  example:
    python: |
      def contains(scores, wanted):
          for score in scores:
              if score == wanted:
                  return True
              else:
                  return False
    line: 5
    says: line 2

mistake.changed-while-looping.removed:
  pattern: '^python loop shrinks$'
  title: '`${collection}` loses items while the loop goes through it'
  cause: >-
    After `${code}` the later items move up by one, so the loop on line ${loop_line} skips the next
    of them.
  try: Loop over a copy, `list(${collection})`, or collect the items to keep in a new list.
  example:
    - python: |
        scores = [0, 0, 4]
        for score in scores:
            if score == 0:
                scores.remove(score)
      line: 4
      says: '`scores.remove(score)`'
    - python: |
        scores = [0, 4]
        for score in scores:
            if score == 0:
                scores.remove(score)
                break
      fits: false
    - python: |
        scores = [0, 4]
        for score in scores[:]:
            scores.remove(score)
      fits: false

mistake.changed-while-looping.by-index:
  pattern: '^python loop shrinks by index'
  title: '`${collection}` gets shorter, but the loop counts on'
  cause: >-
    The `range` on line ${loop_line} is worked out once. After `${code}` the later items move up by
    one, and the last indexes are gone.
  try: Collect the items to keep in a new list.
  example:
    - python: |
        def drop_zeros(scores):
            for i in range(len(scores)):
                if scores[i] == 0:
                    del scores[i]
      line: 4
      says: '`del scores[i]`'
    - python: |
        scores = [0, 4]
        for i in range(len(scores) - 1, -1, -1):
            if scores[i] == 0:
                del scores[i]
      fits: false

mistake.changed-while-looping.grown:
  pattern: '^python endless growth'
  title: '`${collection}` grows on every pass of the loop over it'
  cause: >-
    `${code}` adds an item for each one that the loop on line ${loop_line} takes, so the loop never
    reaches the end.
  try: Add to a different list.
  example:
    - python: |
        def doubled(scores):
            for score in scores:
                scores.append(2 * score)
      line: 3
      says: '`scores.append(2 * score)`'
    - python: |
        queue = [4]
        for n in queue:
            if n > 0:
                queue.append(n - 1)
      fits: false

mistake.frozen-loop.unchanging:
  pattern: '^python endless unchanging'
  title: Nothing in this loop changes ${unchanged}
  cause: So if `${condition}` is true once, it stays true, and the loop never ends.
  try: >-
    Change it inside the loop. Check that the line which does so is indented, and stores its result.
  example:
    - python: |
        def count_down(n):
            while n > 0:
                print(n)
            n -= 1
      line: 2
      says: changes `n`
    - python: |
        scores = [4, 7]
        same = scores
        while scores:
            same.pop()
      fits: false
    - python: |
        n = 2
        def step():
            global n
            n -= 1
        while n > 0:
            step()
      fits: false

mistake.frozen-loop.continue:
  pattern: '^python endless continue'
  title: This `continue` repeats the same pass for ever
  cause: >-
    It goes back to `${loop}` before anything has changed, so the next pass comes straight here
    again.
  try: Move the loop on before the `continue`.
  example:
    - python: |
        def show(scores):
            i = 0
            while i < len(scores):
                if scores[i] == 0:
                    continue
                i += 1
      line: 5
      says: '`while i < len(scores)`'
    - python: |
        i = 0
        while i < 3:
            i += 1
            if i == 2:
                continue
      fits: false

mistake.reset-in-loop:
  pattern: '^python loop resets'
  title: '`${variable}` starts afresh on every pass'
  cause: >-
    `${code}` is inside the loop, so it wipes out what line ${addition_line} added before, and only
    the last pass counts.
  try: Move it above the loop on line ${loop_line}.
  example:
    - python: |
        for score in [4, 7]:
            total = 0
            total += score
        print(total)
      line: 2
      says: '`total = 0`'
    - python: |
        for row in [[4, 7]]:
            total = 0
            for score in row:
                total += score
            print(total)
      fits: false

mistake.loop-variable-set:
  pattern: '^python loop variable set'
  title: '`${code}` does not change `${collection}`'
  cause: >-
    It gives the name `${variable}` a new value, which the next pass replaces. The item in
    `${collection}` stays as it was.
  try: Collect the new values in a new list, or assign to `${collection}[i]`.
  example:
    python: |
      scores = [4, 7]
      for score in scores:
          score = score * 2
    line: 3
    says: '`scores`'
