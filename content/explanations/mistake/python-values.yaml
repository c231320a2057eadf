# Found by src/evidence/python/mistakes_values.c. `code` is the text at the finding's place, and
# each fact that quotes code has a twin, such as `code_line`, for its line.

mistake.dropped-result.variable:
  pattern: '^python dropped arithmetic'
  title: '`${code}` does not change `${variable}`'
  cause: It works out a new value, and nothing keeps that value.
  try: Store it, as in `${variable} = ${code}`, or return it.
  example:
    - python: |
        count = 0
        count + 1
        print(count)
      line: 2
      column: 1
      says: '`count = count + 1`'
    - python: |
        count = 0
        try:
            count + 1
        except TypeError:
            pass
      fits: false

mistake.dropped-result.calculation:
  pattern: '^python dropped arithmetic'
  title: The result of `${code}` is thrown away
  cause: Python works it out, and then goes on without keeping it.
  try: Store it in a variable, return it or print it.
  example:
    python: |
      def double(n):
          2 * n
    line: 2
    says: '`2 * n`'

mistake.dropped-result.comparison:
  pattern: '^python dropped comparison'
  title: '`${code}` compares, and stores nothing'
  cause: >-
    `==` asks whether two values are equal, and nothing uses the answer, so `${variable}` stays as
    it was.
  try: To give `${variable}` a value, write a single `=`.
  example:
    python: |
      done = False
      done == True
    line: 2
    says: '`done` stays'

mistake.dropped-result.string-method:
  pattern: '^python dropped string'
  title: '`${code}` does not change `${object}`'
  cause: A string never changes. Its methods give back something new, and nothing keeps that here.
  try: Store the result in a variable, or use it where you need it.
  example:
    - python: |
        name = "ada"
        name.upper()
        print(name)
      line: 2
      says: '`name.upper()`'
    - python: |
        class Window:
            def lower(self):
                print("down")
        Window().lower()
      fits: false

mistake.dropped-result.builtin:
  pattern: '^python dropped builtin'
  title: The result of `${code}` is thrown away
  cause: The call gives back a new value, and leaves `${argument}` as it was.
  try: Store the result in a variable, or return it.
  example:
    - python: |
        scores = [7, 4]
        sorted(scores)
        print(scores)
      line: 2
      says: leaves `scores`
    - python: list(map(print, [4, 7]))
      fits: false

mistake.dropped-result.answer:
  pattern: '^python dropped answer'
  title: '`${code}` alone is not returned'
  cause: A value on a line of its own is thrown away, so the function gives back `None` here.
  try: Write `return ${code}`.
  example:
    python: |
      def is_even(n):
          if n % 2 == 0:
              return True
          else:
              False
    line: 5
    says: '`return False`'

mistake.not-called.function:
  pattern: '^python uncalled function'
  title: '`${code}` is named, but not called'
  cause: Without brackets, nothing in the function runs.
  try: Write `${code}()`, with any arguments that it needs.
  example:
    python: |
      def main():
          print("hello")
      main
    line: 3
    says: '`main()`'

mistake.not-called.method:
  pattern: '^python uncalled method'
  title: '`${code}` is named, but not called'
  cause: Without brackets this is the method itself, and it does not run.
  try: Write `${code}()`, with any arguments that it needs.
  example:
    - python: |
        scores = [7, 4]
        scores.sort
        print(scores)
      line: 2
      says: '`scores.sort()`'
    - python: |
        answer = "Y"
        print(answer.lower == "y")
      line: 2
      says: '`answer.lower()`'
    - python: |
        words = ["b", "A"]
        words.sort(key=str.lower)
        add = words.append
      fits: false

mistake.none-kept.in-place:
  pattern: '^python none used'
  title: '`${code}` gives back `None`'
  cause: It changes `${object}` itself, and has no result to use.
  try: Call it on a line of its own, and then use `${object}`.
  example:
    - python: |
        scores = [7, 4]
        ranked = scores.sort()
      line: 2
      says: then use `scores`
    - python: |
        import bisect
        class Bag:
            def append(self, item):
                return self
        bag = Bag().append(4)
      fits: false

mistake.none-kept.returned:
  pattern: '^python none returned'
  title: This returns `None`, not `${object}`
  cause: '`${code}` changes `${object}` itself, and has no result to return.'
  try: Call it on a line of its own, and return `${object}` after it.
  example:
    python: |
      def ranked(scores):
          return scores.sort()
    line: 2
    says: not `scores`

mistake.none-kept.print:
  pattern: '^python none print stored'
  title: '`${variable}` will be `None`'
  cause: '`print` shows something on the screen, and has no result to store.'
  try: Store the value first, and then print `${variable}`. To ask for a value, use `input`.
  example:
    python: total = print(4 + 7)
    line: 1
    says: '`total` will'

mistake.print-for-return.both:
  pattern: '^python none print returned'
  title: This returns `None`
  cause: '`${code}` shows the value on the screen, and what `print` itself gives back is `None`.'
  try: Return the value without `print`, and print it where the function is called.
  example:
    python: |
      def double(n):
          return print(2 * n)
    line: 2
    says: '`print(2 * n)`'

mistake.reversed-operator:
  pattern: '^python reversed sign'
  title: '`=+` does not add'
  cause: >-
    Python reads `${code}` as a plain `=` followed by a plus sign, so the old value of `${variable}`
    is lost.
  try: Write `+=`.
  example:
    python: |
      total = 1
      total =+ 4
    line: 2
    says: '`total =+ 4`'

mistake.broken-swap:
  pattern: '^python swap'
  title: This does not swap `${left}` and `${right}`
  cause: >-
    Line ${left_line} has already overwritten `${left}`, so `${code}` copies the same value back.
  try: 'Swap them in one step: `${left}, ${right} = ${right}, ${left}`.'
  example:
    python: |
      a, b = 4, 7
      a = b
      b = a
    line: 3
    says: '`a, b = b, a`'

mistake.shared-rows:
  pattern: '^python shared rows'
  title: Every row of `${variable}` is the same list
  cause: >-
    The `*` in `${code}` repeats one row without copying it, so `${change}` on line ${change_line}
    changes them all.
  try: Make each row separately, as `[[…] for _ in range(rows)]` does.
  example:
    - python: |
        grid = [[0] * 3] * 2
        grid[0][0] = 1
      line: 1
      says: '`grid[0][0]` on line 2'
    - python: |
        grid = [[0] * 3] * 2
        grid[0] = [1, 2, 3]
      fits: false

mistake.caret-as-power:
  pattern: '^python power'
  title: '`^` does not raise to a power'
  cause: '`${code}` combines the bits of two whole numbers, so that `3 ^ 2` is 1.'
  try: For a power, write `**`.
  example:
    - python: |
        side = 3
        print(side ^ 2)
      line: 2
      says: '`side ^ 2`'
    - python: |
        flags = 3
        print((flags ^ 2) & 1)
      fits: false

mistake.missing-f:
  pattern: '^python missing f'
  title: '`{${variable}}` will be printed as it stands'
  cause: Python fills in the braces only in a string that has `f` before its opening quote.
  try: Write `f${code}`.
  example:
    - python: |
        name = "Ada"
        print("Hello {name}")
      line: 2
      says: '`f"Hello {name}"`'
    - python: |
        name = "Ada"
        print("Hello {name}".format(name=name), f"{name}")
      fits: false

mistake.shadowed-builtin.called:
  pattern: '^python shadowed builtin'
  title: Your variable `${code}` hides the built-in `${code}()`
  cause: '`${call}` on line ${call_line} will find your variable, and not the function.'
  try: Give the variable another name.
  example:
    python: |
      def spread(scores):
          max = scores[0]
          return max(scores) - min(scores)
    line: 2
    says: on line 3

mistake.shadowed-builtin.for-later:
  pattern: '^python shadowed builtin'
  title: '`${code}` is also the name of a built-in'
  cause: >-
    That does no harm so far, but from here on `${code}(…)` will find your variable, and not
    Python's function.
  try: Another name keeps both usable.
  example:
    - python: list = [4, 7]
      line: 1
      says: '`list(…)`'
    - python: |
        def total(scores):
            sum = 0
            return sum
      fits: false
