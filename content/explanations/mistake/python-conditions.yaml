# Found by src/evidence/python/mistakes_conditions.c.

mistake.bare-alternative.after:
  pattern: '^python bare alternative'
  title: '`${literal}` is not compared with `${subject}`'
  cause: >-
    Python reads this as two conditions: `${comparison}`, and `${literal}` alone. A value alone
    counts as true unless it is zero or empty.
  try: 'Repeat the comparison after `${joint}`: `${subject} ${sign} ${literal}`.'
  example:
    - python: |
        day = 3
        if day == 6 or 7:
            print("weekend")
      line: 2
      says: '`day == 7`'
    - python: |
        day = 3
        if day == 6 or day == 7:
            print("weekend")
      fits: false

mistake.bare-alternative.before:
  pattern: '^python bare first'
  title: '`${literal}` is not part of the comparison'
  cause: >-
    Python reads this as two conditions: `${literal}` alone, which always counts as true, and
    `${comparison}`.
  try: Write a whole comparison on each side of `${joint}`.
  example:
    python: |
      word = "sky"
      if "a" or "e" in word:
          print("vowel")
    line: 2
    says: '`"a"` alone'

mistake.impossible-test.unequal-to-both:
  pattern: '^python always true'
  title: '`${code}` is always true'
  cause: Whatever `${subject}` is, it differs from at least one of `${one}` and `${other}`.
  try: For "neither of them", join the two with `and`.
  example:
    python: |
      answer = "y"
      print(answer != "y" or answer != "n")
    line: 2
    says: '`answer`'

mistake.impossible-test.equal-to-both:
  pattern: '^python never true'
  title: '`${code}` is never true'
  cause: '`${subject}` cannot be both `${one}` and `${other}` at once.'
  try: For "either of them", join the two with `or`.
  example:
    python: |
      day = 6
      print(day == 6 and day == 7)
    line: 2
    says: both `6` and `7`

mistake.impossible-test.text-and-number:
  pattern: '^python text against number'
  title: '`${subject}` is text, so it never equals `${number}`'
  cause: >-
    `input()` on line ${reading_line} gives a string even when digits are typed, and a string is
    never equal to a number.
  try: Convert it with `int(…)`, or compare it with `"${number}"`.
  example:
    - python: |
        choice = input()
        print(choice == 1)
      stdin: "1\n"
      line: 2
      says: '`choice` is text'
    - python: |
        choice = input()
        choice = int(choice)
        print(choice == 1)
      stdin: "1\n"
      fits: false

mistake.impossible-test.type-name:
  pattern: '^python type against text'
  title: '`${subject}` never equals the string `${literal}`'
  cause: '`type` gives the type itself, and not its name.'
  try: Leave out the quotation marks, or use `isinstance`.
  example:
    python: print(type(4) == "int")
    line: 1
    says: '`type(4)`'

mistake.is-for-equals:
  pattern: '^python identity'
  title: '`${sign}` does not compare values'
  cause: >-
    `${code}` is about being the very same object as `${literal}`, which an equal value need not be.
  try: Write `${cure}`.
  example:
    - python: |
        scores = []
        print(scores is [])
      line: 2
      says: Write `==`
    - python: |
        best = None
        print(best is None)
      fits: false
