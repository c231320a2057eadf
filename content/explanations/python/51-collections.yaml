# Indexing, looping over and unpacking what does not allow it.

python.type-error.item-as-index:
  pattern: '^TypeError: \w+ indices must be integers'
  when:
    index_source: 'items'
  title: '`${index}` is an item of `${container}`, not a position in it'
  cause: >-
    The loop on line ${index_origin_line} gives `${index}` the items themselves, and now it is
    `${index_value}`.
  try: Use `${index}` directly, or loop over `range(len(${container}))` to get positions.
  example:
    python: |
      names = ["Ada", "Bo"]
      for name in names:
          print(names[name])
    line: 3
    says: "`'Ada'`"

python.type-error.decimal-position:
  pattern: |-
    ^TypeError: (?:(?:\w+) indices must be integers|'float' object cannot be interpreted)
  when:
    position_type: '^float$'
  title: '`${position}` must be a whole number here'
  cause: >-
    ${position_is}. A position or a count cannot have a decimal point, and `/` gives one even when
    it divides exactly.
  try: Divide with `//`, or convert with `int()`.
  example:
    - python: |
        scores = [4, 7]
        print(scores[len(scores) / 2])
      line: 2
      says: '`len(scores) / 2` is the decimal number `1.0`'
    - python: |
        scores = [4, 7]
        print(scores[:len(scores) / 2])
      line: 2
      says: '`len(scores) / 2`'

python.type-error.comma-in-index:
  pattern: '^TypeError: \w+ indices must be integers'
  when:
    index_form: 'Tuple'
  title: '`${expression}` has a comma in its index'
  cause: '`${container}` is ${container_kind}, which takes one index at a time.'
  try: 'Write `[row][column]` for an item inside an item, or `[start:stop]` for a part.'
  example:
    python: |
      grid = [[1, 2], [3, 4]]
      print(grid[0, 1])
    line: 2
    says: '`grid[0, 1]`'

python.type-error.index:
  pattern: '^TypeError: (?:\w+) indices must be integers'
  title: '`${position}` cannot be an index of `${container}`'
  cause: >-
    `${container}` is ${container_kind}, whose items are picked by a whole number, and
    ${position_is}.
  try: >-
    Check what `${position}` and `${container}` should hold here. Only a dictionary is looked up by
    name.
  example:
    python: |
      person = ["Ada", 36]
      print(person["age"])
    line: 2
    says: '`"age"` is a string'

python.type-error.item-of-item:
  pattern: "^TypeError: '(?:int|float|bool)' object (?:is not subscriptable|does not support item)"
  when:
    culprit_origin_form: 'loop'
  title: '`${culprit}` is a single value, so there is no `${expression}`'
  cause: >-
    The loop on line ${culprit_origin_line} takes one item of `${culprit_origin}` at a time, and now
    ${culprit_is}.
  try: Use `${culprit}` as it is, or check what the loop should go through.
  example:
    python: |
      scores = [4, 7]
      for score in scores:
          print(score[0])
    line: 3
    says: '`score` is the whole number `4`'

python.type-error.no-positions:
  pattern: "^TypeError: '(?:set|dict_keys|dict_values|dict_items|map|filter|zip|generator|reversed|list_reverseiterator|enumerate)' object (?:is not subscriptable|does not support item)"
  title: '`${culprit}` has no positions'
  cause: It is ${culprit_kind}, which can be looped over but not indexed.
  try: Make a list of it first, with `list(…)`.
  example:
    python: |
      numbers = map(int, ["4", "7"])
      print(numbers[0])
    line: 2
    says: '`numbers`'

python.type-error.string-changed:
  pattern: "^TypeError: 'str' object (?:does not|doesn't) support item"
  title: The string `${culprit}` cannot be changed in place
  cause: '`${statement}` tries to change one of its characters, and a string stays as it was made.'
  try: Build a new string from slices, or work on `list(${culprit})` and join it afterwards.
  example:
    python: |
      word = "cat"
      word[0] = "b"
    line: 2
    says: '`word`'

python.type-error.tuple-changed:
  pattern: "^TypeError: 'tuple' object (?:does not|doesn't) support item"
  title: The tuple `${culprit}` cannot be changed
  cause: >-
    ${culprit_is}, and `${expression}` would change one of its items. A tuple stays as it was made.
  try: Replace the whole tuple with another, or use a list.
  example:
    python: |
      point = (1, 2)
      point[0] = 5
    line: 2
    says: '`point` is the tuple `(1, 2)`'

python.type-error.not-indexable:
  pattern: |-
    ^TypeError: '[\w.]+' object (?:is not subscriptable|does not support item)
  title: '`${culprit}` has no items to index'
  cause: '`${expression}` treats it as a list, but ${culprit_is}.'
  try: >-
    Check what `${culprit}` should hold, and whether there is one pair of square brackets too many.
  example:
    python: |
      scores = [4, 7]
      print(scores[0][1])
    line: 2
    says: '`scores[0]` is the whole number `4`'

python.type-error.loop-over-number:
  pattern: "^TypeError: 'int' object is not iterable"
  when:
    operation: 'iteration'
  title: A loop cannot go through the number `${culprit}`
  cause: '`for` takes the items of a collection, and ${culprit_is}.'
  try: To count up to it, write `range(${culprit})`.
  example:
    python: |
      scores = [4, 7]
      for i in len(scores):
          print(i)
    line: 2
    says: '`range(len(scores))`'

python.type-error.condition-in-for:
  pattern: "^TypeError: 'bool' object is not iterable"
  when:
    culprit_form: '^(?:BoolOp|Compare)$'
  title: A `for` line cannot hold a condition
  cause: Python works out all of `${culprit}` first, and gets `True` or `False`, which has no items.
  try: Loop over the collection alone, and test the condition with an `if` inside the loop.
  example:
    python: |
      scores, done = [4, 7], False
      for score in scores and not done:
          print(score)
    line: 2
    says: '`scores and not done`'

python.type-error.not-iterable:
  pattern: |-
    ^TypeError: '[\w.]+' object is not (?:iterable|reversible)
  title: '`${culprit}` has no items to go through'
  cause: '`${statement}` needs a collection, such as a list, and ${culprit_is}.'
  try: 'Check what `${culprit}` should hold: perhaps the whole list, and not one item of it.'
  example:
    python: |
      score = 4
      print(sum(score))
    line: 2
    says: '`score` is the whole number `4`'

python.type-error.range-of-collection:
  pattern: "^TypeError: '(?:list|tuple|dict|set)' object cannot be interpreted as an integer"
  when:
    function: '^range$'
  title: '`range` needs a number, and `${culprit}` is ${culprit_kind}'
  cause: '`${expression}` does not know how far to count.'
  try: >-
    Write `range(len(${culprit}))` for its positions, or loop over `${culprit}` itself for its
    items.
  example:
    python: |
      scores = [4, 7]
      for i in range(scores):
          print(i)
    line: 2
    says: '`range(len(scores))`'

python.type-error.pop-by-value:
  pattern: |-
    ^TypeError: '\w+' object cannot be interpreted as an integer
  when:
    function: '\.pop$'
  title: '`pop` takes a position, not an item'
  cause: In `${expression}`, ${culprit_is}.
  try: Pass the item's index, or take it out by its value with `remove`.
  example:
    python: |
      names = ["Ada", "Bo"]
      names.pop("Ada")
    line: 2
    says: '`"Ada"` is a string'

python.type-error.whole-number-needed:
  pattern: |-
    ^TypeError: '\w+' object cannot be interpreted as an integer
  title: '`${function}` needs a whole number'
  cause: In `${expression}`, ${culprit_is}.
  try: Check the order of the arguments, or convert it with `int()`.
  example:
    python: |
      names = ["Ada"]
      names.insert("Bo", 0)
    line: 2
    says: '`"Bo"` is a string'

python.type-error.no-length:
  pattern: |-
    ^TypeError: object of type '[\w.]+' has no len
  title: '`${culprit}` has no length'
  cause: '`len` counts the items of a string, a list or the like, and ${culprit_is}.'
  try: >-
    Check what `${culprit}` should hold. To count a number's digits, use `str()` first; for a `map`
    or the like, `list()`.
  example:
    python: |
      year = 1970
      print(len(year))
    line: 2
    says: '`year` is the whole number `1970`'

python.type-error.unhashable:
  pattern: "^TypeError: .*unhashable type: '(?<type>list|dict|set)'"
  title: A `${type}` cannot be a key, or a member of a set
  cause: >-
    `${statement}` uses one that way. Keys and members must be values that never change, such as
    numbers, strings and tuples.
  try: Use one of its items, or a `tuple(…)` of them.
  example:
    python: |
      seen = set()
      seen.add([1, 2])
    line: 2
    says: '`seen.add([1, 2])`'

python.type-error.join:
  pattern: '^TypeError: sequence item (?<position>\d+): expected str instance, (?<type>\w+) found'
  title: '`join` can join only strings'
  cause: The item at index ${position} of `${argument}` has the type `${type}`.
  try: Turn each item into a string first, as `map(str, ${argument})` does.
  example:
    python: |
      scores = [4, 7]
      print(", ".join(scores))
    line: 2
    says: '`map(str, scores)`'

python.type-error.convert-collection:
  pattern: |-
    ^TypeError: (?<name>int|float)\(\) argument must be .* not '(?:list|tuple)'
  title: '`${name}` converts one value at a time'
  cause: '${culprit_is}.'
  try: Convert each item, as `[${name}(item) for item in ${culprit}]` does.
  example:
    python: |
      parts = "4 7".split()
      print(int(parts))
    line: 2
    says: "`parts` is the list `['4', '7']`"

python.type-error.special-method:
  pattern: '^TypeError: (?:\w+\.)?(?<name>__(?:str|repr)__)(?:\(\))? (?:returned non-string|must return a str)'
  title: '`${name}` must return a string'
  cause: '`${statement}` calls it to turn an object into text, and it gave back something else.'
  try: Have `${name}` return the text, and not print it.
  example:
    python: |
      class Dog:
          def __str__(self):
              print("Rex")
      print(Dog())
    line: 4
    says: '`__str__`'

python.type-error.argument:
  pattern: '^TypeError: (?<complaint>.+)'
  when:
    operation: 'call'
  title: '`${function}` cannot work with `${culprit}`'
  cause: '${culprit_is}, and Python says: ${complaint}.'
  try: Convert it to the type that `${function}` needs, or check what it should hold.
  example:
    python: |
      price = "4.5"
      print(round(price))
    line: 2
    says: "`price` is the string `'4.5'`"

python.unpacking.single-value:
  pattern: '^TypeError: cannot unpack non-iterable'
  title: There is only one value for `${expression}`
  cause: >-
    `${statement}` shares a collection out among several names, and what it was given is a single
    value.
  try: Give one value for each name. To loop over positions and items together, use `enumerate`.
  example:
    python: low, high = 0
    line: 1
    says: '`low, high`'

python.unpacking.dictionary:
  pattern: '^ValueError: (?:not enough|too many) values to unpack'
  when:
    sequence_type: '^dict$'
  title: A loop over `${sequence}` gives only its keys
  cause: So Python tried to split one key among `${expression}`.
  try: Loop over `${sequence}.items()` to get each key with its value.
  example:
    python: |
      ages = {"Ada": 36}
      for name, age in ages:
          print(name, age)
    line: 2
    says: '`ages.items()`'

python.unpacking.too-few:
  pattern: '^ValueError: not enough values to unpack \(expected (?:at least )?(?<wanted>\d+), got (?<given>\d+)'
  title: '`${expression}` needs ${wanted} values, and got ${given}'
  cause: '`${statement}` gives one value to each name, so the counts must agree.'
  try: Print what is being shared out. If it is input, check how many values are on the line.
  example:
    python: width, height = input().split()
    stdin: "4\n"
    line: 1
    says: needs 2 values, and got 1

python.unpacking.too-many:
  pattern: '^ValueError: too many values to unpack \(expected (?<wanted>\d+)'
  title: '`${expression}` takes ${wanted} values, and got more'
  cause: >-
    `${statement}` gives one value to each name, so the counts must agree. A string counts as one
    value for each character.
  try: Print what is being shared out, and add a name for each value.
  example:
    python: first, last = "Ada King Lovelace".split()
    line: 1
    says: '`first, last` takes 2'

python.changed-size:
  pattern: '^RuntimeError: (?:dictionary|Set|OrderedDict|deque) (?:changed size|keys changed|mutated) during iteration'
  title: '`${sequence}` was changed while the loop went through it'
  cause: Adding or removing an item makes the loop lose its place.
  try: Loop over a copy, `list(${sequence})`, or collect the changes and make them afterwards.
  example:
    python: |
      ages = {"Ada": 36, "Bo": 7}
      for name in ages:
          del ages[name]
    line: 2
    says: '`list(ages)`'
