# The messages have a second line, as in 10-delimiters.yaml.

python.indentation.tabs:
  pattern: '^TabError:'
  title: Tabs and spaces are mixed here
  cause: >-
    `${statement}` is indented with a different mix of tabs and spaces from the lines above it. They
    can look the same, but Python cannot tell how they line up.
  try: Delete the indentation of the lines in this block, and type it again with spaces only.
  example:
    python: "if True:\n        print(1)\n\tprint(2)\n"
    line: 3
    says: '`print(2)`'

python.indentation.not-indented:
  pattern: '^IndentationError: expected an indented block'
  when:
    follower: '^(?!(?:def|class|elif|else|except|finally)\b)'
  title: '`${follower}` needs to be indented'
  cause: >-
    `${header}` on line ${header_line} starts a block, and the lines that belong to it must stand
    further in than it does.
  try: Put four more spaces before each of them. If the block is to stay empty, write `pass` in it.
  example:
    python: |
      for i in range(3):
      print(i)
    line: 2
    says: '`for i in range(3):` on line 1'

python.indentation.empty-block:
  pattern: '^(?:IndentationError: expected an indented block|SyntaxError: unexpected EOF)'
  title: There is nothing under `${header}`
  cause: >-
    The colon on line ${header_line} promises at least one indented statement, and a comment does
    not count.
  try: >-
    Indent the lines that belong to it further than it is, or write `pass` to leave it empty for
    now.
  example:
    python: |
      def later():
          # to do
      def now():
          pass
    says: '`def later():`'

python.indentation.unexpected:
  pattern: '^IndentationError: unexpected indent'
  title: This line is indented, but no block starts above it
  cause: >-
    `${statement}` stands ${statement_indent} spaces in, and `${previous}` before it
    ${previous_indent}. A line may go further in only after one that ends with a colon.
  try: Line it up with line ${previous_line}.
  example:
    python: |
      total = 0
        print(total)
    line: 2
    says: stands 2 spaces in

python.indentation.first-line:
  pattern: '^IndentationError: unexpected indent'
  title: The first line must not be indented
  cause: '`${statement}` has space before it, and there is no block for it to belong to.'
  try: Move it to the left edge.
  example:
    python: '  print(1)'
    line: 1
    says: '`print(1)`'

python.indentation.between-levels:
  pattern: '^IndentationError: unindent does not match'
  title: This line lines up with no line above it
  cause: >-
    `${statement}` stands ${statement_indent} spaces in, which is between line ${outer_line} at
    ${outer_indent} and line ${inner_line} at ${inner_indent}.
  try: >-
    The lines of one block all start the same distance in. Decide which of these belong together,
    and line them up.
  example:
    python: |
      for i in range(3):
          print(i)
        print("done")
    line: 3
    says: line 1 at 0 and line 2 at 4

python.indentation:
  pattern: '^(?:IndentationError|TabError): (.+)'
  general: true
  title: The indentation does not line up
  cause: >-
    Python says: ${1}. The lines of a block all start the same distance in, one step further than
    the line with the colon.
  try: Compare this line with the one above.
  example:
    python: |
      class Dog:
          @property
      print(Dog)
    says: unexpected unindent
