# Operators between values that do not go together.

python.type-error.input-as-number:
  pattern: |-
    ^TypeError: (?!.*\W(?:list|tuple|dict)['"])(?:unsupported operand|can only concatenate str|can't multiply|not all arguments converted|'..?' not supported|'str' object cannot be interpreted|list indices must)
  when:
    text_origin_callee: '^input$'
  title: '`${text}` is text, not a number'
  cause: >-
    `input()` on line ${text_origin_line} always gives a string, even when digits are typed, and
    `${expression}` uses it with a number or as one.
  try: >-
    For a number, wrap the `input(…)` in `int(…)` or `float(…)`. To build a message, use an
    f-string.
  example:
    - python: |
        age = input()
        print(age + 1)
      stdin: "12\n"
      line: 2
      says: '`age` is text'
    - python: |
        age = input()
        print(18 > age)
      stdin: "12\n"
      line: 2
      says: '`age` is text'

python.type-error.arithmetic-on-text:
  pattern: |-
    ^TypeError: (?:can only concatenate str \(not "(?:int|float)|unsupported operand type\(s\) for [^:]+: (?:'str' and '(?:int|float)'|'(?:int|float)' and 'str')|not all arguments converted|can't multiply sequence by non-int of type '(?:float|str)')
  when:
    text_value: |-
      ^' *-?[\d.]+ *(?:\\n)?'$
  title: '`${text}` is text, not a number'
  cause: '${text_is}. It looks like a number, but `${expression}` cannot calculate with it.'
  try: Turn it into a number with `int()` or `float()`. To build a message, use an f-string.
  example:
    - python: |
        price = "4"
        print(price / 2)
      line: 2
      says: "`price` is the string `'4'`"
    - python: |
        price = "4"
        print(price % 2)
      line: 2
      says: "`price` is the string `'4'`"

python.type-error.add-to-number:
  pattern: |-
    ^TypeError: unsupported operand type\(s\) for \+=?: '(?:int|float)' and 'str'
  title: A string cannot be added to the number `${left}`
  cause: '${left_is}, and ${right_is}.'
  try: >-
    To make text, write `str(${left})` or use an f-string. To add numbers, convert the string with
    `int()`.
  example:
    python: |
      count = 5
      print(count + " apples")
    line: 2
    says: '`str(count)`'

python.type-error.percent-format:
  pattern: '^TypeError: (?:not enough arguments for format|not all arguments converted)'
  when:
    left_value: '%'
  title: The `%` marks and the values do not match
  cause: In `${expression}` each mark in the string takes one value, and the two counts differ.
  try: Count them, and put the values in one pair of brackets. An f-string needs no counting.
  example:
    python: print("%d of %d" % 3)
    line: 1
    says: two counts

python.type-error.add-to-string:
  pattern: '^TypeError: can only concatenate str'
  title: '`${right}` cannot be added to a string'
  cause: '`+` joins a string only to another string, and ${right_is}.'
  try: Write `str(${right})`, or use an f-string.
  example:
    python: |
      age = 12
      print("Age: " + age)
    line: 2
    says: '`age` is the whole number `12`'

python.type-error.list-and-tuple:
  pattern: '^TypeError: can only concatenate (?:list \(not "tuple"|tuple \(not "list")'
  title: A list and a tuple cannot be joined
  cause: '`+` joins two lists or two tuples. Here ${left_is}, and ${right_is}.'
  try: Use the same kind of brackets for both, or convert one with `list()` or `tuple()`.
  example:
    python: |
      scores = (4, 7)
      print(scores + [9])
    line: 2
    says: '`[9]` is a list'

python.type-error.add-to-tuple:
  pattern: '^TypeError: can only concatenate tuple'
  title: '`${right}` cannot be added to the tuple `${left}`'
  cause: '`+` joins a tuple only to another tuple, and ${right_is}.'
  try: >-
    To add one item, write it as `(${right},)`: the comma makes the tuple. Otherwise check what
    `${left}` should be.
  example:
    python: |
      scores = (4, 7)
      score = 9
      scores += (score)
    line: 3
    says: '`(score,)`'

python.type-error.add-to-list:
  pattern: '^TypeError: can only concatenate list'
  title: '`${right}` cannot be added to the list `${left}`'
  cause: '`+` joins a list only to another list, and ${right_is}.'
  try: >-
    To add one item, write it as `[${right}]` or use `append`. To do arithmetic, pick an item out of
    `${left}`.
  example:
    python: |
      scores = [4, 7]
      score = 9
      scores = scores + score
    line: 3
    says: '`[score]`'

python.type-error.extend-by-item:
  pattern: |-
    ^TypeError: '\w+' object is not iterable
  when:
    access: 'update'
  title: '`+=` on the list `${left}` needs another list'
  cause: It adds every item of what is on its right, and ${right_is}.
  try: To add that one item, use `${left}.append(${right})`.
  example:
    python: |
      scores = []
      score = 9
      scores += score
    line: 3
    says: '`scores.append(score)`'

python.type-error.sum-of-items:
  pattern: |-
    ^TypeError: unsupported operand type\(s\) for \+: '(?:int|float)' and '(?<type>\w+)'
  when:
    function: '^sum$'
  title: '`sum` adds numbers, and `${argument}` holds something else'
  cause: It met an item of the type `${type}` there.
  try: Make a list of just the numbers, converting strings with `int()`, and sum that.
  example:
    python: |
      parts = "4 7".split()
      print(sum(parts))
    line: 2
    says: '`parts`'

python.type-error.power-sign:
  pattern: '^TypeError: unsupported operand type\(s\) for \^: .*float'
  title: '`^` does not raise to a power'
  cause: >-
    In `${expression}` it works on the bits of whole numbers, and here one side is a decimal number.
  try: Write `**` for a power.
  example:
    python: |
      radius = 1.5
      print(radius ^ 2)
    line: 2
    says: '`radius ^ 2`'

python.type-error.bitwise-logic:
  pattern: '^TypeError: unsupported operand type\(s\) for (?<sign>[&|]): .*(?:str|float)'
  title: '`${sign}` does not join conditions'
  cause: It is worked out before any comparison, so Python tried `${expression}`.
  try: Write `and` for `&`, and `or` for `|`.
  example:
    python: |
      word = "a"
      print(word == "a" | word == "b")
    line: 2
    says: does not join

python.type-error.item-plus-collection:
  pattern: |-
    ^TypeError: unsupported operand type\(s\) for \+=?: '(?:int|float)' and '(?:list|tuple)'
  title: A number and ${right_kind} cannot be added
  cause: In `${expression}`, ${left_is}, and ${right_is}.
  try: >-
    To join them, put `${left}` in ${right_kind} of its own. To do arithmetic, pick a number out of
    `${right}`.
  example:
    python: |
      scores = [4, 7]
      print(scores[0] + scores[1:])
    line: 2
    says: '`scores[0]` is the whole number `4`'

python.type-error.repeat-count:
  pattern: "^TypeError: can't multiply sequence"
  title: '`*` can repeat only a whole number of times'
  cause: With a list or a string `*` makes copies, and in `${expression}` ${culprit_is}.
  try: For a count, use `//` or `int()`. To multiply every item, use a loop.
  example:
    python: |
      prices = [4, 7]
      print(prices * 1.2)
    line: 2
    says: '`1.2` is a decimal number'

python.type-error.remainder-of-text:
  pattern: '^TypeError: not all arguments converted'
  title: '`%` gives a remainder only for numbers'
  cause: '${left_is}, so Python took `${expression}` for the filling in of a text.'
  try: Turn `${left}` into a number first, or check what it should hold.
  example:
    python: |
      word = "four"
      print(word % 2)
    line: 2
    says: '`word` is the string'

python.type-error.operands:
  pattern: '^TypeError: unsupported operand type\(s\) for (?<sign>[^: ]+)'
  title: '`${sign}` does not work between ${left_kind} and ${right_kind}'
  cause: In `${expression}`, ${left_is}, and ${right_is}.
  try: 'Check that each side holds what you mean: perhaps one of its items, or its length.'
  example:
    python: |
      scores = [4, 7]
      print(scores - 4)
    line: 2
    says: '`scores` is the list `[4, 7]`'

python.type-error.compare-with-collection:
  pattern: "^TypeError: '(?<sign>..?)' not supported between instances of (?:'(?:int|float|str)' and '(?:list|tuple)'|'(?:list|tuple)' and '(?:int|float|str)')"
  title: '`${sign}` cannot compare ${left_kind} with ${right_kind}'
  cause: '${left_is}, and ${right_is}.'
  try: 'Compare like with like: pick out one item, or take the length.'
  example:
    python: |
      best = ("Ada", 36)
      print(40 > best)
    line: 2
    says: "`best` is the tuple `('Ada', 36)`"

python.type-error.compare:
  pattern: "^TypeError: '(?<sign>..?)' not supported between instances"
  title: '`${sign}` cannot compare ${left_kind} with ${right_kind}'
  cause: '${left_is}, and ${right_is}. Python has no order between those.'
  try: Convert one side, or compare a part of each that is a number or a string.
  example:
    python: |
      age = "12"
      print(age < 18)
    line: 2
    says: "`age` is the string `'12'`"

python.type-error.unsortable:
  pattern: |-
    ^TypeError: '..?' not supported between instances of '(?<one>[\w.]+)' and '(?<other>[\w.]+)'
  when:
    operation: 'call'
  title: '`${function}` cannot put these items in order'
  cause: >-
    `${expression}` had to compare an item of the type `${one}` with one of the type `${other}`.
  try: Make the items all numbers or all strings, or pass a `key=` that gives one for each.
  example:
    python: print(sorted([4, "7"]))
    line: 1
    says: '`sorted`'

python.type-error.in-string:
  pattern: "^TypeError: 'in <string>' requires string"
  title: Only a string can be looked for in a string
  cause: In `${expression}`, ${left_is}, and ${right_is}.
  try: Check what each side should hold, or write `str(${left})`.
  example:
    python: |
      digit = 7
      print(digit in "1970")
    line: 2
    says: '`digit` is the whole number `7`'

python.type-error.in-single-value:
  pattern: |-
    ^TypeError: argument of type '\w+' is not
  title: '`in` cannot search `${culprit}`'
  cause: It looks among the items of a collection, and ${culprit_is}.
  try: Use `==` to compare with one value, or check which side is meant to be the collection.
  example:
    python: |
      year = 1970
      print(7 in year)
    line: 2
    says: '`year` is the whole number `1970`'

python.zero-division.empty:
  pattern: '^ZeroDivisionError'
  when:
    right: '^len\('
  title: '`${right}` is 0, so this divides by zero'
  cause: '`${expression}` divides by the length of something that is empty.'
  try: Decide what the answer should be when there are no items, and check for that first.
  example:
    python: |
      scores = []
      print(sum(scores) / len(scores))
    line: 2
    says: '`len(scores)` is 0'

python.zero-division.range-from-zero:
  pattern: '^ZeroDivisionError'
  when:
    right_origin: '^range\((?:[^,]+|0,.*)\)$'
  title: '`${right}` is 0, so this divides by zero'
  cause: >-
    `${right_origin}` on line ${right_origin_line} starts at 0, and `${expression}` has no answer
    for that.
  try: Start the range at a number that can be divided by.
  example:
    python: |
      for divisor in range(12):
          print(12 % divisor)
    line: 2
    says: '`range(12)` on line 1'

python.zero-division.literal:
  pattern: '^ZeroDivisionError: (?!.*negative power)'
  when:
    right: '^0+(?:\.0*)?$'
  title: '`${expression}` divides by zero'
  cause: No number can be divided by 0, and there is no remainder either.
  try: Which number did you mean to divide by?
  example:
    python: |
      print(12 / 0)
    line: 1
    says: '`12 / 0` divides'

python.zero-division.divisor:
  pattern: '^ZeroDivisionError: (?!.*negative power)'
  title: '`${right}` is 0, so this divides by zero'
  cause: '`${expression}` has no answer then.'
  try: Find out what makes `${right}` 0, and decide what should happen in that case.
  example:
    python: |
      people = 0
      print(12 / people)
    line: 2
    says: '`people` is 0'

python.zero-division:
  pattern: '^ZeroDivisionError'
  general: true
  title: Division by zero
  cause: Something that this line divides by was 0.
  try: Find out which input makes it so, and decide what should happen then.
  example:
    python: print(divmod(12, 0))
    line: 1
    says: zero
