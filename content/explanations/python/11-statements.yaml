# Statements of the wrong shape. The messages have a second line, as in 10-delimiters.yaml.

python.syntax.prompt:
  pattern: '^SyntaxError: .*\n>>>'
  title: '`>>>` is not part of the code'
  cause: >-
    It is the prompt that Python shows in a terminal, and it was copied along with `${statement}`.
  try: Remove the prompts, and the lines of output between them.
  example:
    python: '>>> print(1)'
    line: 1
    says: '`>>>`'

python.syntax.shell-command:
  pattern: '^SyntaxError: .*\n[!%]?(?<command>pip3?|conda|python3?) +[\w-]'
  title: '`${command}` is a command for a terminal'
  cause: '`${statement}` is not Python code, so it cannot run here.'
  try: Type it in a terminal. `hone doctor` shows which Python it must be for.
  example:
    python: pip install numpy
    line: 1
    says: '`pip`'

python.syntax.magic:
  pattern: '^SyntaxError: .*\n(?<magic>%%?[a-z]\w+|![a-z]\w+)'
  title: '`${magic}` works only in Jupyter'
  cause: Jupyter takes such a line as a command of its own. It is not Python.
  try: Remove it. A plot appears under its cell without `%matplotlib`.
  example:
    - python: '%matplotlib inline'
      line: 1
      says: '`%matplotlib`'
    - python: '!ls data'
      line: 1
      says: '`!ls`'

python.syntax.foreign-comment:
  pattern: '^SyntaxError: .*\n(?<mark>//|/\*)'
  title: '`${mark}` does not start a comment in Python'
  cause: Python tried to read `${statement}` as code.
  try: 'Start each line of a comment with `#`.'
  example:
    python: |
      // the total
      total = 0
    line: 1
    says: '`//`'

python.syntax.else-if:
  pattern: '^SyntaxError: .*\n(?<words>else +if|elseif|elsif)\b'
  title: Python spells `${words}` as `elif`
  cause: '`${statement}` tests a further condition, and the word for that is `elif`.'
  try: Write `elif` in its place.
  example:
    python: |
      n = 0
      if n > 0:
          print("up")
      else if n < 0:
          print("down")
    line: 4
    says: '`else if`'

python.syntax.else-with-condition:
  pattern: '^SyntaxError: .*\nelse\b *[^:\s{]'
  title: '`else` takes no condition'
  cause: '`${statement}` gives it one, but `else` stands for all the cases that are left.'
  try: 'Write `elif` to test a condition, or `else:` alone.'
  example:
    python: |
      n = 0
      if n > 0:
          print("up")
      else n < 0:
          print("down")
    line: 4
    says: '`else n < 0:`'

python.syntax.missing-condition:
  pattern: '^SyntaxError: .*\n(?<word>if|elif|while) *:'
  title: '`${word}` needs a condition'
  cause: There is nothing between `${word}` and its colon for Python to test.
  try: 'Add the condition. For all the cases that are left after an `if`, write `else:`.'
  example:
    python: |
      n = 0
      if n > 0:
          print("up")
      elif:
          print("down")
    line: 4
    says: '`elif` needs'

python.syntax.capital-keyword:
  pattern: '^SyntaxError: .*\n(?=[A-Z])(?<word>(?i)if|elif|else|for|while|def|class|return|import|from|try|except)\b(?! *[=.])'
  title: '`${word}` must be in small letters'
  cause: Python tells capitals from small letters, so it took `${word}` for the name of a variable.
  try: Write it without capitals.
  example:
    python: |
      If 1 < 2:
          print("yes")
    line: 1
    says: '`If`'

python.syntax.counting-for:
  pattern: '^SyntaxError: .*\nfor *\(.*;.*;'
  title: Python has no `for` with three parts
  cause: >-
    `${statement}` is how C or Java counts. Python's `for` takes the items of something, one by one.
  try: 'To count, write `for i in range(start, stop):`.'
  example:
    python: |
      for (i = 0; i < 3; i++):
          print(i)
    line: 1
    says: three parts

python.syntax.braces:
  pattern: '^SyntaxError: .*\n(?<word>if|elif|else|for|while|def|class)\b[^{]*(?:\)|else) *\{'
  when:
    colon: 'absent'
  title: Python does not put blocks in braces
  cause: '`${statement}` opens its block with `{`.'
  try: >-
    End the `${word}` line with a colon, indent the lines that belong to it, and remove the braces.
  example:
    python: |
      if (1 < 2) {
          print("yes")
      }
    line: 1
    says: '`if` line'

python.syntax.foreign-logic:
  pattern: '^SyntaxError: .*\n.*?(?<sign>&&|\|\||!(?!=))'
  title: Python has no `${sign}`
  cause: '`${statement}` uses a sign from another language.'
  try: Write `and` for `&&`, `or` for `||`, and `not` for `!`. "Is not equal to" is `!=`.
  example:
    python: |
      n = 5
      if n > 0 && n < 9:
          print(n)
    line: 2
    says: no `&&`

python.syntax.comparison-sign:
  pattern: '^SyntaxError: .*\n.*?(?<sign>===|!==|=<|=>|<>|[<>=!] +=)'
  title: Python has no `${sign}`
  cause: '`${statement}` compares with a sign that Python does not know.'
  try: Use one of `==`, `!=`, `<=` and `>=`, with no space inside it.
  example:
    python: |
      n = 5
      if n => 3:
          print(n)
    line: 2
    says: no `=>`

python.syntax.increment:
  pattern: '^SyntaxError: .*\n(?<name>[\w.\[\]]+) *(?<sign>[+-])\k<sign> *;?$'
  title: Python has no `${sign}${sign}`
  cause: '`${statement}` is how C or Java changes a number by one.'
  try: Write `${name} ${sign}= 1`.
  example:
    python: |
      count = 0
      count++
    line: 2
    says: '`count += 1`'

python.syntax.assignment-in-condition:
  pattern: |-
    ^SyntaxError: (?!.*expected ':').*\n(?<word>if|elif|while)\b(?:[^:]*[ (])?(?<![\w\]] \()(?<![\w\]]\()(?<!, )(?<left>[\w.\[\]]+|\w*\([^()]*\)) *=(?!=)
  title: '`=` cannot be used in a condition'
  cause: In `${statement}` the `=` would store a value, and `${word}` needs a question to be asked.
  try: Write `==` to ask whether the two sides are equal.
  example:
    - python: |
        guess = 3
        if guess = 7:
            print("right")
      line: 2
      says: '`if guess = 7:`'
    - python: |
        n = 3
        if (n % 2 = 0):
            print("even")
      line: 2
      says: '`==`'
    - python: |
        if max(1, 2, key=abs)
            print("yes")
      fits: false

python.syntax.half-comparison:
  pattern: '^SyntaxError: .*\n.*\b(?<joint>and|or) *(?<sign>[<>]=?|[=!]=)'
  title: Nothing stands before `${sign}`
  cause: In `${statement}` the part after `${joint}` does not say what is being compared.
  try: Write a whole comparison on each side of `${joint}`, naming the variable again.
  example:
    python: |
      n = 5
      if n > 0 and < 9:
          print(n)
    line: 2
    says: before `<`

python.syntax.keyword-as-name:
  pattern: '^SyntaxError: .*\n(?|def +(?<word>(?&keyword))\b|(?<word>(?&keyword)) *[+-]?=(?!=)|for +(?<word>(?&keyword)) +in\b|def .*[(,] *(?<word>(?&keyword)) *[,)])(?(DEFINE)(?<keyword>and|as|break|class|continue|def|del|else|except|finally|for|from|global|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|yield|None|True|False))'
  title: '`${word}` cannot be used as a name'
  cause: It is one of the words that Python keeps for itself.
  try: Choose another name, or one that only starts with it, such as `${word}_name`.
  example:
    - python: class = "7b"
      line: 1
      says: '`class` cannot'
    - python: |
        def distance(from, to):
            return to - from
      line: 1
      says: '`from` cannot'

python.syntax.def-without-brackets:
  pattern: '^SyntaxError: .*\ndef +(?<name>\w+) *:?$'
  title: '`def ${name}` needs brackets'
  cause: The brackets hold a function's parameters, and are written even when it has none.
  try: 'Write `def ${name}():`.'
  example:
    python: |
      def greet:
          print("hello")
    line: 1
    says: '`def greet():`'

python.syntax.for-without-in:
  pattern: '^SyntaxError: .*\nfor\b(?!.*\bin\b)'
  title: This `for` has no `in`
  cause: '`${statement}` must name a variable and then, after `in`, what it takes its values from.'
  try: 'Follow the shape `for item in items:`. To repeat as long as something is true, use `while`.'
  example:
    python: |
      for i range(3):
          print(i)
    line: 1
    says: '`for i range(3):`'

python.syntax.missing-colon:
  pattern: '^SyntaxError: .*\n(?<word>if|elif|else|for|while|def|class|try|except|finally|with)\b'
  when:
    colon: 'absent'
  title: This `${word}` line needs a colon
  cause: >-
    `${statement}` starts a block, and Python expects a `:` before the lines that belong to it.
  try: 'Add `:` at its end.'
  example:
    python: |
      scores = [4, 7]
      for score in scores
          print(scores[1:])
    line: 2
    says: '`for score in scores`'

python.syntax.after-else:
  pattern: |-
    ^SyntaxError: (?:invalid syntax|'elif' block).*\n(?<word>else|elif)\b
  when:
    sibling: '^else\b'
  title: This `${word}` comes after the `else`
  cause: >-
    The `else` on line ${sibling_line} takes all the cases that are left, so it must be the last
    branch.
  try: Put every `elif` before it, and keep only one `else`.
  example:
    python: |
      n = 0
      if n > 0:
          print("up")
      else:
          print("flat")
      elif n < 0:
          print("down")
    line: 6
    says: line 4

python.syntax.else-too-far-in:
  pattern: '^SyntaxError: invalid syntax.*\n(?<word>else|elif)\b(?(?<=else) *:$)'
  when:
    sibling: '^(?!(?:if|elif|for|while|except)\b)'
  title: This `${word}` has no `if` to belong to
  cause: >-
    It must line up with its `if`, with only further indented lines between them. Here it lines up
    with `${sibling}` on line ${sibling_line}.
  try: Check how far in the `${word}` is, and how far in line ${sibling_line} is.
  example:
    python: |
      n = 0
      if n > 0:
          print("up")
          else:
              print("down")
    line: 4
    says: '`print("up")` on line 3'

python.syntax.try-alone:
  pattern: |-
    ^(?:SyntaxError: (?:expected 'except'|invalid syntax|unexpected EOF)|IndentationError: unexpected unindent).*\n(?!except|finally)
  when:
    lone_try_line: '.'
  title: The `try` on line ${lone_try_line} has no `except`
  cause: A `try` block must be followed at once by `except` or `finally`, lined up with it.
  try: Add an `except` that says what to do when the block fails.
  example:
    python: |
      try:
          n = int("7")
      print(n)
    says: line 1

python.syntax.print-without-brackets:
  pattern: |-
    ^SyntaxError: .*\n(?:.*: *)?print +[\w"']
  title: '`print` needs brackets'
  cause: '`${statement}` is how Python 2 printed. Now `print` is called like any other function.'
  try: Put what is to be printed between `(` and `)`.
  example:
    python: print "hello"
    line: 1
    says: '`print "hello"`'

python.syntax.declared-type:
  pattern: '^SyntaxError: .*\n(?<word>int|float|double|str|string|String|bool|var|let|const) +(?<name>\w+) *(?:=|;|$)'
  title: '`${name}` needs no `${word}` before it'
  cause: 'Python does not declare variables: a variable is made by giving it a value.'
  try: Write `${name} = …` alone.
  example:
    python: int count = 0
    line: 1
    says: '`count` needs no `int`'

python.syntax.missing-def:
  pattern: '^SyntaxError: .*\n(?!(?:def|class|if|elif|while|for|except|with|print)\b)(?:\w+ +)?(?<name>\w+)\([\w, ]*\) *:$'
  title: A colon follows `${name}(…)`
  cause: >-
    Only `def` starts a function, so Python reads `${name}(…)` as a call, and a call has no colon.
  try: Start the line with `def` to define `${name}`, or remove the colon to call it.
  example:
    python: |
      double(n):
          return 2 * n
    line: 1
    says: define `double`

python.syntax.value-as-parameter:
  pattern: |-
    ^SyntaxError: .*\ndef +(?<name>\w+) *\((?:[^()=]*, *)?[\d"'\[(]
  title: The parameters of `${name}` must be names
  cause: >-
    `${statement}` has a value where a name belongs. The values are given later, each time `${name}`
    is called.
  try: Put a name for each value between the brackets.
  example:
    python: |
      def double(5):
          return 10
    line: 1
    says: '`double`'

python.syntax.name-with-space:
  pattern: '^SyntaxError: .*\n(?:def +)?(?!(?:if|elif|while|for|return|del|global|not|import|assert|def)\b)(?<first>[A-Za-z_]\w*)[ -](?<second>[A-Za-z_]\w*)(?: *=(?!=)|\(.*:$)'
  title: A name must be one word
  cause: Python reads `${first}` and `${second}` in `${statement}` as two separate names.
  try: 'Join them with an underscore: `${first}_${second}`.'
  example:
    python: first name = "Ada"
    line: 1
    says: '`first_name`'
