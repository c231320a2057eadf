# The place is the call that repeats most. `call1` to `call3` are the outermost calls.

python.recursion.mutual:
  pattern: '^RecursionError'
  title: '`${recursive}` and `${partner}` call each other without end'
  cause: '`${call1}` led to `${call2}`, and so on until Python gave up.'
  try: >-
    Check that one of them has a case that makes no further call, and that each round moves closer
    to it.
  example:
    python: |
      def even(n):
          return odd(n - 1)
      def odd(n):
          return even(n - 1)
      even(3)
    says: call each other

python.recursion.no-base-case:
  pattern: '^RecursionError'
  when:
    recursive_branches: '^0$'
  title: '`${recursive}` always calls itself'
  cause: >-
    It has no `if` that lets it stop, so `${call1}` led to `${call2}`, and so on until Python gave
    up.
  try: Start `${recursive}` with the simplest case, and return its answer without a further call.
  example:
    python: |
      def down(n):
          print(end=str(n)[:0])
          return down(n - 1)
      down(3)
    line: 3
    says: '`down(3)` led to `down(2)`'

python.recursion.no-progress:
  pattern: '^RecursionError'
  when:
    progress: 'none'
  title: '`${recursive}` keeps making the same call'
  cause: '`${last_call}` calls `${last_call}` again, so it never comes nearer to a case that ends.'
  try: Make the problem smaller in each call, and check that the simplest case is caught.
  example:
    python: |
      def total(items):
          if not items:
              return 0
          return items[0] + total(items[0:])
      total([4, 7])
    line: 4
    says: '`total([4, 7])` again'

python.recursion.base-case-missed:
  pattern: '^RecursionError'
  when:
    last_call: '[( ]-\d{3}'
  title: '`${recursive}` goes past the case that should stop it'
  cause: >-
    The calls went `${call1}`, `${call2}`, `${call3}`, and had reached `${last_call}` when Python
    gave up.
  try: >-
    Check which values the stopping test catches. `==` misses one that is stepped over, or that
    starts beyond it.
  example:
    python: |
      def down(n):
          if n == 0:
              return
          down(n - 2)
      down(3)
    line: 4
    says: '`down(3)`, `down(1)`, `down(-1)`'

python.recursion.too-deep:
  pattern: '^RecursionError'
  title: '`${recursive}` called itself too many times'
  cause: >-
    The calls went `${call1}`, `${call2}`, `${call3}`, and had reached `${last_call}` when Python
    gave up.
  try: >-
    Check that these move towards the case that stops. If they do and just need more steps than
    Python allows, use a loop.
  example:
    python: |
      def total(n):
          return n + total(n - 1) if n else 0
      total(5000)
    line: 2
    says: '`total(5000)`, `total(4999)`'

python.recursion:
  pattern: '^RecursionError'
  general: true
  title: The recursion never reached its end
  cause: Calls went inside calls until Python gave up.
  try: Check that there is a case with no further call, and that each call moves closer to it.
  example:
    python: |
      names = {}
      exec("def down(): down()", names)
      names["down"]()
    line: 3
    says: gave up
