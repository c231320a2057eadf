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
