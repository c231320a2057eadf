# Indexes and keys that lead nowhere.

python.index-error.assigned-past-end:
  pattern: '^IndexError: list assignment index out of range'
  when:
    access: 'store'
    index_position: 'next|beyond'
  title: '`${container}` has no place ${index_value} to assign to'
  cause: >-
    `${container}` has ${container_size}, and `${expression} = …` can only replace an item that is
    already there.
  try: To make the list longer, use `${container}.append(…)`. Otherwise check the index.
  example:
    python: |
      squares = []
      for i in range(3):
          squares[i] = i * i
    line: 3
    says: '`squares` has 0 items'

python.index-error.item-as-index:
  pattern: '^IndexError:'
  when:
    index_source: 'items'
    index_position: 'next|beyond|before'
  title: '`${index}` is an item of `${container}`, not a position in it'
  cause: >-
    The loop on line ${index_origin_line} gives `${index}` the items themselves. Now it is
    ${index_value}, and `${container}` has only ${container_size}.
  try: Use `${index}` directly, or loop over `range(len(${container}))` to get positions.
  example:
    python: |
      scores = [4, 7]
      for score in scores:
          print(scores[score])
    line: 3
    says: Now it is 4

python.index-error.shrunk:
  pattern: '^IndexError: (?!pop from empty)'
  when:
    index_position: 'next|beyond'
    index_origin: '^range\('
  title: '`${container}` has become too short for index ${index_value}'
  cause: >-
    `${removal}` on line ${removal_line} takes items out while the loop runs, so `${container}` now
    has ${container_size}. The loop's `${index_origin}` was worked out once, before that.
  try: Leave `${container}` alone in the loop, and collect the items to keep in a new list.
  example:
    python: |
      scores = [0, 4, 7]
      for i in range(len(scores)):
          if scores[i] == 0:
              scores.pop(i)
    line: 3
    says: '`scores.pop(i)` on line 4'

python.index-error.emptied:
  pattern: '^IndexError:'
  when:
    container_length: '^0$'
  title: '`${container}` has become empty'
  cause: >-
    `${removal}` on line ${removal_line} takes items out while the loop runs, and now there is none
    left for `${expression}`.
  try: Have the loop stop when `${container}` is empty.
  example:
    python: |
      queue = [4]
      while True:
          print(queue[0])
          queue.pop(0)
    line: 3
    says: line 4

python.index-error.empty-argument:
  pattern: '^IndexError:'
  when:
    container_length: '^0$'
    container_origin_form: 'parameter'
    container_origin_count: '^1$'
  title: '`${container}` is empty, so there is no `${expression}`'
  cause: >-
    In this call of `${within}`, `${container}` is `${container_value}`. An empty ${container_noun}
    has no first or last item.
  try: >-
    Decide what `${within}` should do when `${container}` is empty, and check for that before this
    line.
  example:
    python: |
      def first(scores):
          return scores[0]
      first([])
    line: 2
    says: '`scores` is `[]`'

python.index-error.empty:
  pattern: '^IndexError:'
  when:
    container_length: '^0$'
  title: '`${container}` is empty, so there is no `${expression}`'
  cause: An empty ${container_noun} has no index at all, not even 0 or -1.
  try: Check why `${container}` is empty here, or test for that before this line.
  example:
    python: |
      word = ""
      print(word[-1])
    line: 2
    says: '`word` is empty'

python.index-error.length-as-index:
  pattern: '^IndexError:'
  when:
    index_source: 'length'
    index_position: 'next'
  title: '`${index}` is one past the last index'
  cause: >-
    `${container}` has ${container_size}, and counting starts at 0, so the last index is
    ${container_last}.
  try: The last item is `${container}[-1]`.
  example:
    python: |
      scores = [4, 7, 9]
      print(scores[len(scores)])
    line: 2
    says: the last index is 2

python.index-error.looks-ahead:
  pattern: '^IndexError:'
  when:
    index: '^\w+ *\+ *\d+$'
    index_position: 'next|beyond'
  title: '`${expression}` looks past the end'
  cause: >-
    ${index_variables}, so `${index}` is ${index_value}. `${container}` has ${container_size}, and
    the last index is ${container_last}.
  try: The last item has none after it. Stop sooner, or check the index before you look ahead.
  example:
    python: |
      scores = [4, 7, 9]
      for i in range(len(scores)):
          print(scores[i + 1] - scores[i])
    line: 3
    says: '`i` is `2`, so `i + 1` is 3'

python.index-error.while-too-far:
  pattern: '^IndexError:'
  when:
    index_form: '^(?!Constant)'
    index_position: 'next|beyond'
    while_condition: '<='
  title: '`${container}` has no index ${index_value}'
  cause: >-
    `${index}` is ${index_value}, and `${container}` has ${container_size}, so the last index is
    ${container_last}.
  try: Check whether `${while_condition}` lets the loop run once too often.
  example:
    python: |
      scores = [4, 7, 9]
      i = 0
      while i <= len(scores):
          print(scores[i])
          i += 1
    line: 4
    says: '`i <= len(scores)`'

python.index-error.range-too-far:
  pattern: '^IndexError:'
  when:
    index_position: 'next|beyond'
    index_origin: '^range\('
  title: '`${container}` has no index ${index_value}'
  cause: >-
    `${index}` is ${index_value}, and `${container}` has ${container_size}, so the last index is
    ${container_last}.
  try: Compare that with where `${index_origin}` on line ${index_origin_line} stops.
  example:
    python: |
      scores = [4, 7, 9]
      for i in range(4):
          print(scores[i])
    line: 3
    column: 11
    says: '`i` is 3, and `scores` has 3 items, so the last index is 2'

python.index-error.fixed-index:
  pattern: '^IndexError:'
  when:
    index_form: 'Constant'
    index_position: 'next|beyond'
  title: '`${container}` has no index ${index_value}'
  cause: >-
    `${container}` is `${container_value}`, which has ${container_size}. Counting starts at 0, so
    the last index is ${container_last}.
  try: Check the index, and whether `${container}` holds what you expect.
  example:
    python: |
      parts = "Ada".split()
      print(parts[1])
    line: 2
    says: "`parts` is `['Ada']`"

python.index-error.past-end:
  pattern: '^IndexError:'
  when:
    index_position: 'next|beyond'
  title: '`${container}` has no index ${index_value}'
  cause: >-
    `${index}` is ${index_value}, and `${container}` has ${container_size}, so the last index is
    ${container_last}.
  try: >-
    Find where `${index}` gets too large, or check it against `len(${container})` before this line.
  example:
    python: |
      grid = [[1, 2], [3, 4]]
      column = 2
      print(grid[0][column])
    line: 3
    says: '`grid[0]` has 2 items'

python.index-error.before-start:
  pattern: '^IndexError:'
  when:
    index_position: 'before'
  title: '`${container}` has no index ${index_value}'
  cause: >-
    A negative index counts back from the end, and `${container}` has ${container_size}, so
    `${expression}` can go back no further than -${container_length}.
  try: Check how far down `${index}` goes.
  example:
    python: |
      scores = [4, 7]
      print(scores[-3])
    line: 2
    says: no further than -2

python.index-error.pop-from-empty:
  pattern: '^IndexError: pop from (?:an )?empty'
  title: '`${object}` is empty, so there is nothing to pop'
  cause: '`${expression}` takes an item out, and none is left.'
  try: 'Test `if ${object}:` first, and decide what an empty one means.'
  example:
    python: |
      stack = []
      stack.pop()
    line: 2
    says: '`stack`'

python.index-error.pop-position:
  pattern: '^IndexError: pop index out of range'
  title: '`${object}` has no index ${argument_value} to pop'
  cause: >-
    `pop` takes a position. `${argument}` is ${argument_value}, and `${object}` has ${object_size},
    so the last index is ${object_last}.
  try: Check the position. To take out an item by its value, use `remove`.
  example:
    python: |
      scores = [4, 7]
      best = max(scores)
      scores.pop(best)
    line: 3
    says: '`best` is 7'

python.index-error.array:
  pattern: '^IndexError: index (?<position>-?\d+) is out of bounds for axis (?<axis>\d+) with size (?<size>\d+)'
  title: '`${container}` has no index ${position}'
  cause: Along axis ${axis} it has ${size} items, and counting starts at 0.
  try: Compare `${index}` with `${container}.shape`.
  example:
    python: |
      import numpy
      heights = numpy.zeros(3)
      print(heights[3])
    line: 3
    says: it has 3 items

python.index-error.computed:
  pattern: '^IndexError: (?<kind>list|string|tuple|range object) (?:assignment )?index out of range'
  title: '`${expression}` is outside the ${kind}'
  cause: >-
    `${index}` is not one of the indexes of `${container}`, which run from 0 to one less than its
    length.
  try: Print `${index}` and `len(${container})` just before this line.
  example:
    python: print("Ada".split()[1])
    line: 1
    says: '`"Ada".split()`'

python.index-error:
  pattern: '^IndexError: (.+)'
  general: true
  title: An index is out of range
  cause: 'Python says: ${1}.'
  try: Print the index and the length just before this line.
  example:
    python: print("{} {}".format(1))
    line: 1
    says: index

python.key-error.number-or-text:
  pattern: '^KeyError: (?<key>.+)'
  title: '`${container}` has the key `${twin}`, but not `${key}`'
  cause: A number and a string are different keys, even when they look alike.
  try: >-
    Convert with `int()` or `str()`, so that the key has the same type when it is stored and when it
    is looked up.
  example:
    python: |
      names = {1: "Ada"}
      print(names["1"])
    line: 2
    says: has the key `1`, but not `'1'`

python.key-error.first-update:
  pattern: '^KeyError: (?<key>.+)'
  when:
    built_on: '.'
  title: '`${container}` has no `${key}` to build on'
  cause: >-
    `${statement}` needs the old value for that key, and this is the first time that `${key}` has
    come up.
  try: >-
    Store a starting value when the key is not yet in `${container}`, or read it with
    `${container}.get(${index}, …)`.
  example:
    - python: |
        counts = {}
        for letter in "aba":
            counts[letter] += 1
      line: 3
      says: "`counts` has no `'a'`"
    - python: |
        groups = {}
        groups["a"].append(1)
      line: 2
      says: "`groups` has no `'a'`"

python.key-error.misspelt:
  pattern: '^KeyError: (?<key>.+)'
  title: '`${container}` has no key `${key}`'
  cause: It does have `${similar}`, which is almost the same. Capitals and spaces count in a key.
  try: Check which of the two is right.
  example:
    python: |
      ages = {"Ada": 36}
      print(ages["ada"])
    line: 2
    says: "`'Ada'`"

python.key-error.empty:
  pattern: '^KeyError: (?<key>.+)'
  when:
    container_length: '^0$'
  title: '`${container}` is empty, so it has no key `${key}`'
  cause: '`${expression}` can only read what has been stored before.'
  try: Store the key first, or test `${index} in ${container}`.
  example:
    python: |
      ages = {}
      print(ages["Ada"])
    line: 2
    says: '`ages` is empty'

python.key-error.absent:
  pattern: '^KeyError: (?<key>.+)'
  title: '`${container}` has no key `${key}`'
  cause: >-
    Its keys are `${container_some_keys}`. A dictionary is looked up by key, not by position or by
    value.
  try: Test `${index} in ${container}` first, or use `${container}.get(…)` with a default.
  example:
    python: |
      ages = {"Ada": 36, "Bo": 7}
      print(ages[0])
    line: 2
    says: "`'Ada', 'Bo'`"

python.key-error.removed:
  pattern: '^KeyError: (?<key>.+)'
  when:
    function: '\.(?:remove|pop)$'
    argument: '.'
  title: '`${key}` is not in `${object}`'
  cause: '`${expression}` can only take out what is there.'
  try: Test `${argument} in ${object}` first.
  example:
    python: |
      seen = {4}
      seen.remove(7)
    line: 2
    says: '`7` is not in `seen`'

python.key-error:
  pattern: '^KeyError: (.+)'
  general: true
  title: The key `${1}` is not there
  cause: This line looked up `${1}`, and there is no such key.
  try: Print the keys just before, and compare.
  example:
    python: print("{name}".format(nam="Ada"))
    line: 1
    says: "`'name'`"
