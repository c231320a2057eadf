# Values of the right type that still cannot be used.

python.not-a-number.empty:
  pattern: |-
    ^ValueError: (?:invalid literal for int\(\) with base 10|could not convert string to float): ' *(?:\\n)?'$
  title: There is no number in an empty string
  cause: '`${statement}` was given text with nothing in it, such as a blank line.'
  try: Check where the text comes from, and skip it or ask again when it is empty.
  example:
    python: age = int(input())
    stdin: "\n"
    line: 1
    says: '`age = int(input())`'

python.not-a-number.decimal:
  pattern: |-
    ^ValueError: invalid literal for int\(\) with base 10: (?<text>' *-?\d*\.\d+ *(?:\\n)?')
  title: '`int` cannot read `${text}`'
  cause: It reads only whole numbers, and this text has a decimal point.
  try: Read it with `float()`, and round that if you need a whole number.
  example:
    python: print(int("4.5"))
    line: 1
    says: "`'4.5'`"

python.not-a-number.several:
  pattern: |-
    ^ValueError: (?:invalid literal for int\(\) with base 10|could not convert string to float): (?<text>' *-?[\d.]+(?:,? +-?[\d.]+)+ *(?:\\n)?')
  title: '`${text}` is more than one number'
  cause: '`int` and `float` read one number at a time, and `input()` gives a whole line.'
  try: Cut the text apart with `split()`, and convert each part.
  example:
    python: n = int(input())
    stdin: "4 7\n"
    line: 1
    says: "`'4 7'`"

python.not-a-number:
  pattern: '^ValueError: (?:invalid literal for int\(\) with base 10|could not convert string to float): (.+)'
  title: '`${1}` cannot be read as a number'
  cause: '`int()` takes digits alone, and `float()` digits with a point.'
  try: Look at where the text `${1}` came from.
  example:
    python: print(int("seven"))
    line: 1
    says: "`'seven'`"

python.value-error.other-type:
  pattern: '^ValueError: (?:\w+\.(?:remove|index)\(x\): x not in \w+|.* is not in list)'
  when:
    argument_is_alien: 'yes'
  title: '`${argument}` is not the kind of thing that `${object}` holds'
  cause: >-
    ${argument_is}, and the items of `${object}` look like `${object_first}`. `${function}` looks
    for a whole item that is equal to it.
  try: Pass the item itself, and not a part of it or its position.
  example:
    python: |
      people = [("Ada", 36)]
      people.remove(36)
    line: 2
    says: look like `('Ada', 36)`

python.value-error.stale-item:
  pattern: '^ValueError: list\.remove\(x\): x not in list'
  when:
    argument_origin_form: 'assignment'
    in_loop: '.'
  title: '`${argument}` is not in `${object}`'
  cause: >-
    `${argument}` is `${argument_value}`, and `${object}` is now `${object_value}`. `remove` can
    only take out an item that is there.
  try: >-
    Check whether `${argument}` still holds what an earlier pass removed. It may need to be set
    afresh on each pass.
  example:
    python: |
      scores = [4, 7]
      best = max(scores)
      while scores:
          scores.remove(best)
    line: 4
    says: '`best` is `7`'

python.value-error.not-there:
  pattern: '^ValueError: (?:\w+\.(?:remove|index)\(x\): x not in \w+|.* is not in list|substring not found)'
  title: '`${argument}` is not in `${object}`'
  cause: '`${expression}` looked for `${argument_value}`, and `${object}` is `${object_value}`.'
  try: Check that `${argument}` is what you mean to find, or test `${argument} in ${object}` first.
  example:
    python: |
      scores = [4, 7]
      print(scores.index(9))
    line: 2
    says: looked for `9`

python.value-error.nothing-to-choose:
  pattern: '^(?:ValueError: (?:max|min)\(\) .*empty|IndexError: Cannot choose from an empty)'
  title: '`${argument}` is empty, so `${function}` has nothing to choose from'
  cause: '`${expression}` needs at least one item.'
  try: Decide what should happen when `${argument}` is empty, and check for that before this line.
  example:
    python: |
      scores = []
      print(max(scores))
    line: 2
    says: '`scores` is empty'

python.value-error.domain:
  pattern: '^ValueError: (?:math domain error|expected a (?:nonnegative|positive) input|expected a number in range)'
  title: '`${function}` has no answer for `${argument_value}`'
  cause: >-
    That is the value of `${argument}` here. A square root needs a number that is not negative, and
    a logarithm one above 0.
  try: Check the value before the call, and decide what should happen in that case.
  example:
    python: |
      import math
      area = -4
      print(math.sqrt(area))
    line: 3
    says: no answer for `-4`

python.value-error.format:
  pattern: '^(?:ValueError: Unknown format code|TypeError: unsupported format string)'
  title: '`${culprit}` does not fit its format'
  cause: '${culprit_is}, and what follows the colon in the f-string is for another type.'
  try: '`f` is for any number, and `d` for a whole one. Convert the value, or change the format.'
  example:
    python: |
      price = "4.5"
      print(f"{price:.2f}")
    line: 2
    says: "`price` is the string `'4.5'`"

python.value-error.empty-range:
  pattern: '^ValueError: empty range (?:for|in) rand'
  title: '`${expression}` has no number to choose from'
  cause: >-
    The range that `${function}` was given is empty, as it is when the start lies beyond the end.
  try: Check the order of the two ends, and their values.
  example:
    python: |
      import random
      print(random.randint(6, 1))
    line: 2
    says: '`random.randint(6, 1)`'

python.value-error.zero-step:
  pattern: '^ValueError: range\(\) arg 3 must not be zero'
  title: '`${expression}` has a step of 0'
  cause: The third argument, `${third_argument}`, is how far each number is from the one before.
  try: Use a positive step to count up, or a negative one to count down.
  example:
    python: print(range(0, 9, 0))
    line: 1
    says: '`range(0, 9, 0)`'

python.overflow:
  pattern: '^OverflowError: (?:.*too large|math range error|\(34, )'
  title: '`${expression}` is too large for a decimal number'
  cause: Whole numbers can be any size, but decimal numbers end at about 1e308.
  try: Check whether a value grows further than you meant. Use `//` to stay with whole numbers.
  example:
    python: print(10 ** 400 / 3)
    line: 1
    says: '`10 ** 400 / 3`'
