# Code that Python cannot read. The message's second line is the statement at fault, on one line,
# with no comment and with `_` for what is in its strings. Python's own words differ by version, so
# these rules go by that statement where they can.

python.syntax.in-text:
  pattern: '^(?:Syntax|Indentation)Error:'
  when:
    operation: 'call'
  title: '`${function}` was given text that is not Python'
  cause: '`${expression}` reads its argument as code, and that text is no valid code.'
  try: To turn text into a number, use `int()` or `float()`.
  example:
    python: eval("3 +")
    line: 1
    says: '`eval`'

python.syntax.apostrophe:
  pattern: |-
    ^SyntaxError: .*\n.*'_+'(?:s|t|m|d|re|ll|ve)\b
  title: An apostrophe ends this string early
  cause: >-
    The string in `${statement}` starts with `'`, so Python takes the apostrophe inside it for its
    end.
  try: Put the string between double quotes.
  example:
    python: print('I don't know')
    line: 1
    says: "`print('I don't know')`"

python.syntax.unclosed-long-string:
  pattern: '^SyntaxError: (?:unterminated triple-quoted|EOF while scanning triple)'
  title: This triple-quoted string is never closed
  cause: It opens in `${statement}`, and Python reads all the rest of the program as part of it.
  try: End it with the same three quotation marks.
  example:
    python: |
      def add(a, b):
          """Adds
          return a + b
    line: 2
    says: '`"""Adds`'

python.syntax.unclosed-string:
  pattern: '^SyntaxError:'
  when:
    unclosed: |-
      ^['"]$
  title: This string is never closed
  cause: >-
    In `${statement}` a string opens with `${unclosed}`, and the line ends before a second
    `${unclosed}` closes it.
  try: >-
    Check that each string on this line has the same kind of mark at both ends, with no backslash
    before the last.
  example:
    python: print("hello')
    line: 1
    column: 7
    says: opens with `"`

python.syntax.unclosed-bracket:
  pattern: '^SyntaxError:'
  when:
    unclosed: '^[(\[{]$'
  title: This `${unclosed}` is never closed
  cause: >-
    Python was still waiting for its `${closer}` when the program ended, so it read everything from
    `${statement}` on as one statement.
  try: Count the brackets here, and add the missing `${closer}`.
  example:
    - python: |
        age = int(input("Age? ")
        print(age)
      line: 1
      column: 10
      says: '`(` is never closed'
    - python: |
        scores = [4, 7,
                  9
        for score in scores:
            print(score)
      line: 1
      says: missing `]`

python.syntax.wrong-bracket:
  pattern: "^SyntaxError: closing parenthesis '(?<found>.)' does not match opening parenthesis '(?<open>.)'"
  title: '`${found}` cannot close `${open}`'
  cause: >-
    In `${statement}` the bracket that is open at this point is a `${open}`, and it must be closed
    first, by its own kind.
  try: Match the brackets in pairs, from the inside out.
  example:
    python: print(max([4, 7, 9))
    line: 1
    says: '`)` cannot close `[`'

python.syntax.extra-bracket:
  pattern: "^SyntaxError: unmatched '(?<found>.)'"
  title: This `${found}` closes nothing
  cause: '`${statement}` has more closing brackets than opening ones.'
  try: Remove it, or add the opening bracket that is missing.
  example:
    python: print(len("abc")))
    line: 1
    says: This `)`

python.syntax.strange-character:
  pattern: |-
    ^SyntaxError: invalid (?:character '(?<symbol>[^']+)' \((?<code>U\+\w+)\))
  title: '`${symbol}` is not a symbol that Python knows'
  cause: >-
    It is the character ${code}, which usually comes with text pasted from a document, or from
    another keyboard layout.
  try: Delete it, and type the plain symbol that you mean.
  example:
    python: area = 3 × 4
    line: 1
    says: '`×`'

python.syntax.invisible-character:
  pattern: '^SyntaxError: invalid non-printable character (?<code>U\+\w+)'
  title: There is an invisible character here
  cause: >-
    This line holds ${code}, which may look like a space but is not one. It usually comes with text
    pasted from a web page.
  try: Type the line again by hand.
  example:
    python: total = 1
    line: 1
    says: U+00A0
