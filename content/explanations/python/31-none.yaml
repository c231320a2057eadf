# `None` where a value was needed. The cause is on the line that the `None` came from.

python.none.changed-in-place:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
    culprit_origin_callee: '^(?:append|extend|insert|remove|reverse|sort|clear|add|update|shuffle)$'
    culprit_origin_defined: '^$'
  title: '`${culprit}` is `None`'
  cause: >-
    `${culprit_origin}` on line ${culprit_origin_line} makes its change in place and gives back
    `None`, not the changed collection.
  try: >-
    Call `${culprit_origin_callee}` on a line of its own, with no `=`, and then go on using the
    collection itself.
  example:
    - python: |
        scores = [7, 4]
        scores = scores.sort()
        print(scores[0])
      line: 3
      says: '`scores.sort()` on line 2'
    - python: |
        found = []
        for n in [4, 7]:
            found = found.append(n)
      line: 3
      says: '`found.append(n)` on line 3'

python.none.from-print:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
    culprit_origin_callee: '^print$'
  title: '`${culprit}` is `None`'
  cause: >-
    `${culprit_origin}` on line ${culprit_origin_line} shows something on the screen, and gives back
    `None`.
  try: Work out the value first, and print it separately. Check where the brackets of `print` close.
  example:
    python: 'print("Total: ") + "7"'
    line: 1
    says: '`print("Total: ")`'

python.none.printed-not-returned:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
    culprit_origin_returns: '^0$'
    culprit_origin_prints: '^[1-9]'
  title: '`${culprit_origin_callee}` prints, but returns nothing'
  cause: >-
    So `${culprit_origin}` on line ${culprit_origin_line} gives `None`. What is printed goes to the
    screen, and not to the caller.
  try: Have `${culprit_origin_callee}` hand its result back with `return`.
  example:
    python: |
      def double(n):
          print(2 * n)
      print(double(4) + 1)
    line: 3
    says: '`double(4)`'

python.none.never-returned:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
    culprit_origin_returns: '^0$'
  title: '`${culprit_origin_callee}` returns nothing'
  cause: >-
    It has no `return` with a value, so `${culprit_origin}` on line ${culprit_origin_line} gives
    `None`.
  try: End `${culprit_origin_callee}` by returning its result.
  example:
    python: |
      def double(n):
          result = 2 * n
      eight = double(4)
      print(eight + 1)
    line: 4
    says: '`double(4)` on line 3'

python.none.not-always-returned:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
    culprit_origin_returns: '^[1-9]'
  title: '`${culprit_origin_callee}` gave back `None` this time'
  cause: >-
    `${culprit_origin}` on line ${culprit_origin_line} ended without reaching a `return` with a
    value, or returned something that was `None`.
  try: Follow that call by hand, and see how `${culprit_origin_callee}` ends.
  example:
    python: |
      def sign(n):
          if n > 0:
              return 1
      print(sign(0) + 1)
    line: 4
    says: '`sign(0)`'

python.none.nothing-found:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
    culprit_origin_callee: '^(?:get|match|search|fullmatch)$'
  title: '`${culprit}` is `None`'
  cause: '`${culprit_origin}` on line ${culprit_origin_line} gives `None` when it finds nothing.'
  try: Test for `None` before you use the result, or look at why nothing was found.
  example:
    python: |
      ages = {"Ada": 36}
      print(ages.get("Bo") + 1)
    line: 2
    says: '`ages.get("Bo")`'

python.none.end-of-links:
  pattern: "^AttributeError: 'NoneType' object has no attribute '(?<name>next|prev|left|right|value|val|data)'"
  title: '`${culprit}` is `None`, so it has no `${name}`'
  cause: >-
    `None` stands where there is no node: past the last one, or in place of an empty list or tree.
  try: Check that `${culprit}` is not `None` before you use `${expression}`.
  example:
    python: |
      class Node:
          def __init__(self):
              self.next = None
      node = Node()

      print(node.next.next)
    line: 6
    says: '`node.next` is `None`'

python.none.argument:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
    culprit_origin_form: 'parameter'
  title: '`${culprit}` is `None`'
  cause: >-
    It is a parameter of `${within}`, so the `None` came from the call or from its default, and
    `${statement}` needs a real value.
  try: Look at what the call passes for `${culprit}`.
  example:
    python: |
      def double(n=None):
          return 2 * n
      double()
    line: 2
    says: parameter of `double`

python.none.stored:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
    culprit_origin_form: 'assignment'
  title: '`${culprit}` is `None`'
  cause: >-
    Line ${culprit_origin_line} sets it to `${culprit_origin}`, and `${statement}` needs a real
    value.
  try: Give `${culprit}` a value before this line, or test `${culprit} is None` first.
  example:
    python: |
      best = None
      for score in [4, 7]:
          if score > best:
              best = score
    line: 3
    says: Line 1

python.none:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'NoneType'
  title: '`${culprit}` is `None`'
  cause: '`None` means that there is no value, and `${statement}` needs one.'
  try: Find where that `None` comes from, or test for it before this line.
  example:
    python: |
      scores = [4, None]
      print(scores[1] + 1)
    line: 2
    says: '`scores[1]`'
