# Found by src/evidence/python/mistakes_functions.c.

mistake.print-for-return.result-used:
  pattern: '^python prints its result'
  title: '`${function}` prints its result, and returns nothing'
  cause: >-
    Line ${use_line} uses the value of `${use}`, which is `None`. What is printed goes to the
    screen, and not to the caller.
  try: Hand the result back with `return`.
  example:
    - python: |
        def double(n):
            print(2 * n)
        eight = double(4)
      line: 2
      says: '`double(4)`'
    - python: |
        def greet():
            print("hello")
        greet()
      fits: false

mistake.no-return.result-used:
  pattern: '^python returns nothing'
  title: '`${function}` returns nothing'
  cause: >-
    Line ${use_line} uses the value of `${use}`, and a function with no `return` of a value gives
    `None`.
  try: End `${function}` by returning its result, or call it on a line of its own.
  example:
    python: |
      def double(n):
          result = 2 * n
      print(double(4))
    line: 1
    says: '`double(4)`'

mistake.no-return.one-answer:
  pattern: '^python returns half'
  title: '`${code}` can return `${given}`, but never `${missing}`'
  cause: >-
    When it reaches its end without a `return`, it gives `None`, which is not equal to `${missing}`.
  try: Decide what it should return there.
  example:
    python: |
      def has_zero(scores):
          for score in scores:
              if score == 0:
                  return True
    line: 1
    says: never `False`

mistake.dropped-result.recursion:
  pattern: '^python dropped recursion'
  title: The result of `${code}` is not passed on
  cause: >-
    A `return` in the inner call hands its value only to this line. This call of `${function}` then
    ends, and gives `None`.
  try: Write `return` before the call, or use its result.
  example:
    - python: |
        def gcd(a, b):
            if b == 0:
                return a
            gcd(b, a % b)
      line: 4
      says: '`gcd(b, a % b)`'
    - python: |
        def count_down(n):
            if n == 0:
                return
            print(n)
            count_down(n - 1)
      fits: false

mistake.dropped-result.own-function:
  pattern: '^python dropped call'
  title: The result of `${code}` is thrown away
  cause: '`${function}` only works out a value and returns it, and nothing here keeps that value.'
  try: Store it in a variable, or print it.
  example:
    python: |
      def double(n):
          return 2 * n
      n = 4
      double(n)
      print(n)
    line: 4
    says: '`double(n)`'

mistake.not-called.in-condition:
  pattern: '^python uncalled condition'
  title: '`${code}` is tested, but not called'
  cause: Without brackets this is the function itself, which always counts as true.
  try: Write `${code}(…)` to test its result.
  example:
    python: |
      def is_ready():
          return False
      if is_ready:
          print("go")
    line: 3
    says: '`is_ready(…)`'

mistake.unreachable.after-exit:
  pattern: '^python unreachable'
  title: '`${code}` can never run'
  cause: '`${exit}` on line ${exit_line} always leaves this block before it.'
  try: Move it above that line, or check the indentation of both.
  example:
    python: |
      def double(n):
          return 2 * n
          print("done")
    line: 3
    says: '`return 2 * n` on line 2'

mistake.mutable-default:
  pattern: '^python mutable default'
  title: Every call shares the default of `${variable}`
  cause: >-
    `${code}` is made once, when the function is defined, so what line ${change_line} adds is still
    there in the next call.
  try: Use `${variable}=None`, and make a new one inside the function when it is `None`.
  example:
    - python: |
        def collect(item, found=[]):
            found.append(item)
            return found
      line: 1
      says: '`found=None`'
    - python: |
        def total(scores=[]):
            return sum(scores)
      fits: false

mistake.constructor-name:
  pattern: '^python constructor name'
  title: '`${code}` will not run when an object is made'
  cause: >-
    Python calls only the method that is spelt exactly `__init__`, with two underscores on each
    side.
  try: Rename it.
  example:
    python: |
      class Dog:
          def _init_(self):
              self.name = "Rex"
    line: 2
    says: '`_init_`'
