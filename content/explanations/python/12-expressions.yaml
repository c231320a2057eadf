# The other syntax errors. The messages have a second line, as in 10-delimiters.yaml.

python.syntax.leading-zero:
  pattern: '^SyntaxError: leading zeros.*\n.*?\b(?<written>0+(?<number>[1-9]\d*))'
  title: A whole number cannot start with 0
  cause: Python does not accept `${written}`.
  try: Write `${number}`, or the string `"${written}"` if the zero matters.
  example:
    python: month = 07
    line: 1
    says: '`"07"`'

python.syntax.number-joined-to-name:
  pattern: '^SyntaxError: .*\n.*?(?<![\w.])(?!0[xob]|\d+(?:e\d|e[+-]|j\b|_\d))(?<number>\d+)(?<name>[A-Za-z_]\w*)'
  title: '`${number}${name}` is neither a number nor a name'
  cause: >-
    A name cannot start with a digit, and Python does not multiply things that only stand side by
    side.
  try: Write `${number} * ${name}` for a product, or start the name with a letter.
  example:
    python: |
      x = 3
      y = 2x + 1
    line: 2
    says: '`2 * x`'

python.syntax.equals-in-dictionary:
  pattern: |-
    ^SyntaxError: .*\n.*\{(?:[^{}()]*,)? *(?:"_*"|'_*'|\w+) *=(?!=)
  title: 'A dictionary pairs a key and its value with `:`'
  cause: '`${statement}` has `=` between them.'
  try: 'Follow the shape `{"key": value}`.'
  example:
    python: ages = {"Ada" = 36}
    line: 1
    says: '`:`'

python.syntax.assignment-to-call:
  pattern: "^SyntaxError: (?:cannot assign to function call|'function call' is an illegal)"
  title: A call cannot be given a value
  cause: >-
    The left side of `${statement}` is a call, and `=` stores the value on its right in the variable
    on its left.
  try: Swap the two sides or, to set an item of a list or dictionary, use square brackets.
  example:
    python: |
      scores = [4, 7]
      scores(0) = 5
    line: 2
    says: '`scores(0) = 5`'

python.syntax.assignment-backwards:
  pattern: '^SyntaxError: cannot assign to (?:literal|expression|operator|comparison)'
  title: The left of `=` must be a variable
  cause: '`${statement}` has a value or a calculation there, and nothing can be stored in that.'
  try: Put the variable on the left and the calculation on the right. To compare, write `==`.
  example:
    python: |
      a = 1
      a + 1 = total
    line: 2
    says: '`a + 1 = total`'

python.syntax.assignment-in-return:
  pattern: '^SyntaxError: .*\nreturn +(?<name>[\w.\[\]]+) *[-+*/]?=(?!=)'
  title: '`return` cannot also assign'
  cause: >-
    `${statement}` tries to store a value in `${name}` and to hand one back, in one statement.
  try: Assign on one line and `return ${name}` on the next. To compare, write `==`.
  example:
    python: |
      def add(a, b):
          return total = a + b
    line: 2
    says: '`return total`'

python.syntax.missing-comma:
  pattern: |-
    ^SyntaxError: (?!f-string).*\n.*?(?:_["'] *(?!(?&keyword))[A-Za-z\d]|(?:\b(?!(?&keyword)|[rbfRBF]{1,2}["']|_+["'])\w+|[)\]])(?: +(?!(?&keyword))\w| *["']_))(?(DEFINE)(?<keyword>(?:and|as|assert|async|await|class|def|del|elif|else|except|for|from|global|if|import|in|is|lambda|not|or|raise|return|while|with|yield)\b))
  title: Something is missing between two values
  cause: In `${statement}` two values stand side by side, with no comma or sign between them.
  try: >-
    Add the comma or the sign. If the words are meant as text, put them all between one pair of
    quotation marks.
  example:
    - python: |
        age = 12
        print("Age:" age)
      line: 2
      says: side by side
    - python: scores = [4, 7 9]
      line: 1
      says: side by side
    - python: count 0
      line: 1
      says: side by side
    - python: print(f"a" if 1 else "b") +
      fits: false

python.syntax.unfinished:
  pattern: '^SyntaxError: .*\n.*?(?<sign>[-+*/%=<>!.]+|\band|\bor|\bnot|\bin) *:?$'
  title: Nothing follows `${sign}`
  cause: '`${statement}` stops where Python still expects something.'
  try: Finish it. To go on in the next line, put the whole expression in brackets.
  example:
    python: |
      total = 1 +
      2
    line: 1
    says: follows `+`

python.syntax.nothing-before:
  pattern: '^SyntaxError: invalid syntax.*\n(?:|.*(?:[=(\[,]|\b(?:if|elif|while|return|and|or|not)\b) +)(?<sign>[=!<>]=|[=/%<>])'
  title: Nothing stands before `${sign}`
  cause: In `${statement}` it needs a name or a value on its left too.
  try: Add what is missing there.
  example:
    python: |
      minutes = 90
      hours = / 60
    line: 2
    says: before `/`

python.syntax.stray-colon:
  pattern: '^SyntaxError: invalid syntax.*\n(?!(?:if|elif|else|for|while|def|class|try|except|finally|with|async|match|case)\b).*:$'
  title: This line ends in a colon, but starts no block
  cause: >-
    Only a line that begins with a word such as `if`, `for`, `while` or `def` takes one, and
    `${statement}` does not.
  try: Add the word that is missing, or remove the colon.
  example:
    python: |
      i in range(3):
          print(i)
    line: 1
    says: '`i in range(3):`'

python.syntax.return-outside-function:
  pattern: "^SyntaxError: 'return' outside function"
  title: This `return` is not inside a function
  cause: >-
    `${statement}` hands a value back to a function's caller, and this line is not indented under
    any `def`.
  try: Indent it to belong to its function. Outside a function, show a value with `print`.
  example:
    python: |
      def add(a, b):
          total = a + b
      return total
    line: 3
    says: '`return total`'

python.syntax.jump-outside-loop:
  pattern: "^SyntaxError: '(?<word>break|continue)' (?:outside|not properly in) loop"
  title: This `${word}` is not inside a loop
  cause: >-
    `${word}` acts on the `for` or `while` that it is indented under, and here there is none. An
    `if` is not a loop.
  try: Check its indentation. To leave a function, use `return`.
  example:
    python: |
      if True:
          break
    line: 2
    says: '`break`'

python.syntax.default-order:
  pattern: '^SyntaxError: (?:non-default argument follows|parameter without a default follows)'
  title: Parameters with defaults must come last
  cause: In `${statement}` a parameter with no default follows one that has one.
  try: Move those with `=` to the end.
  example:
    python: |
      def greet(word="hi", name):
          print(word, name)
    line: 1
    says: '`def greet(word="hi", name):`'

python.syntax.argument-order:
  pattern: '^SyntaxError: positional argument follows keyword'
  title: Named arguments must come last
  cause: In `${statement}` a plain value follows one that is given as `name=value`.
  try: Move the named ones to the end of the call.
  example:
    python: print(end="", "hello")
    line: 1
    says: '`print(end="", "hello")`'

python.syntax.late-global:
  pattern: |-
    ^SyntaxError: name '(?<name>\w+)' is (?:assigned to before|used prior to) global
  title: '`global ${name}` comes too late'
  cause: The function has already used `${name}` above this line.
  try: Move `global ${name}` to the top of the function.
  example:
    python: |
      count = 0
      def tick():
          print(count)
          global count
    line: 4
    says: '`global count`'

python.syntax.backslash-in-string:
  pattern: '^SyntaxError: \(unicode error\)'
  title: A backslash in this string starts an escape
  cause: In `${statement}` Python reads `\U`, `\u`, `\N` or `\x` as the code of a special character.
  try: In a path, write `/` or `\\` for each backslash, or put `r` before the opening quote.
  example:
    python: 'path = "C:\Users\ada"'
    line: 1
    says: escape

python.syntax.f-string:
  pattern: '^SyntaxError: f-string:? (?<complaint>.+)'
  title: The braces in this f-string are not right
  cause: >-
    In `${statement}` each `{` must hold one whole expression and be closed by `}`. Python says:
    ${complaint}.
  try: >-
    Check each pair. Inside them use the other kind of quotation mark, and to show a brace itself,
    double it.
  example:
    python: |
      name = "Ada"
      print(f"Hello {name")
    line: 2
    says: braces

python.syntax.unexpected:
  pattern: '^SyntaxError: invalid syntax'
  general: true
  title: Python did not expect `${token}` here
  cause: It could read `${statement}` as far as that, and no further.
  try: Look at that place and just before it for something missing, or something too many.
  example:
    python: |
      scores = [4]
      scores.(7)
    line: 2
    says: expect `(`

python.syntax:
  pattern: '^SyntaxError: (.+)'
  general: true
  title: Python cannot read this line
  cause: 'Python says: ${1}.'
  try: >-
    Look at the marked place and just before it for a missing colon, bracket, comma or quotation
    mark.
  example:
    python: |
      def add(a, a):
          return a + a
    line: 1
    says: duplicate argument
