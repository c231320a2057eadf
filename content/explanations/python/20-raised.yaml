# Errors that the learner's own `raise` or `assert` made, whatever their type. In this folder a
# message is "Type: text", as on the last line of a traceback.

python.assertion.comparison:
  pattern: '^AssertionError'
  when:
    operation: 'assert'
    left_form: '^(?!Constant)'
  title: '`${expression}` is not true'
  cause: The `assert` stopped the program, because `${left}` is `${left_value}`.
  try: Work out by hand what `${left}` should be, and find the line where it goes another way.
  example:
    python: |
      total = 2 + 3
      assert total == 6
    line: 2
    says: '`total` is `5`'

python.assertion:
  pattern: '^AssertionError'
  when:
    operation: 'assert'
  title: '`${expression}` is not true'
  cause: An `assert` stops the program when its condition is false.
  try: >-
    Print the values in the condition just before this line, and compare them with what you expect.
  example:
    python: |
      def double(n):
          return n + 1
      assert double(2) == 4
    line: 3
    says: '`double(2) == 4`'

python.raised.not-an-exception:
  pattern: '^TypeError: exceptions must derive'
  title: Only an exception can be raised
  cause: '`${statement}` gives `raise` something else.'
  try: Wrap the message in one, as in `raise ValueError("…")`.
  example:
    python: raise "too big"
    line: 1
    says: '`raise "too big"`'

python.raised:
  pattern: '(?s)^(?<type>[^:]+)(?:: .*)?$'
  when:
    operation: 'raise'
  title: Your code raised `${type}`
  cause: The program reached `${statement}`, and no `try` caught the error.
  try: >-
    If that should not have happened, look at the condition that leads here. If it should, catch it
    with `except ${type}:` where the call is made.
  example:
    python: |
      age = -1
      if age < 0:
          raise ValueError("negative")
    line: 3
    says: '`raise ValueError("negative")`'
