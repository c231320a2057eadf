# Names that have no value.

python.name-error.foreign-constant:
  pattern: "^NameError: name '(?<name>true|false|none|TRUE|FALSE|NONE|null|NULL|nil)' is not"
  title: '`${name}` is not how Python spells it'
  cause: >-
    Its three special values are `True`, `False` and `None`, each with one capital, so `${name}` was
    taken for a variable.
  try: Write the one that you mean.
  example:
    python: done = true
    line: 1
    column: 8
    says: '`true`'

python.name-error.python-2:
  pattern: "^NameError: name '(?<name>raw_input|xrange|unichr)' is not"
  title: '`${name}` belongs to Python 2'
  cause: This is Python 3, where `raw_input` is `input`, `xrange` is `range` and `unichr` is `chr`.
  try: Use the new name.
  example:
    python: name = raw_input()
    line: 1
    says: '`raw_input`'

python.name-error.jupyter:
  pattern: "^NameError: name 'display' is not"
  when:
    use: 'called'
    binding_form: '^$'
  title: '`display` is not defined'
  cause: Jupyter provides a `display` function, but Python itself does not.
  try: Use `print`, or if `display` is your own function, run the code that defines it first.
  example:
    python: display(3)
    line: 1
    says: Jupyter

python.name-error.no-self:
  pattern: "^NameError: name 'self' is not"
  title: '`${within}` has no `self`'
  cause: >-
    A method receives its object as its first parameter, and `${within}` has no parameter of that
    name.
  try: Start its parameters with `self`, and check that it is indented inside the class.
  example:
    python: |
      class Dog:
          def speak():
              print(self.name)
      Dog.speak()
    line: 3
    says: '`speak`'

python.name-error.needs-module:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    holder: '^(?!self$)'
    use: 'called'
    binding_form: '^$'
  title: '`${name}` needs `${holder}.` before it'
  cause: Importing `${holder}` makes only that one name, and its functions are reached through it.
  try: Write `${holder}.${name}(…)`.
  example:
    - python: |
        import math
        print(sqrt(9))
      line: 2
      says: '`math.sqrt(…)`'
    - python: |
        import os
        print(name)
      fits: false

python.name-error.needs-self:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    holder: '^self$'
  title: '`${name}` needs `self.` before it'
  cause: >-
    There is no variable `${name}` in `${within}`, but the object has an attribute of that name.
  try: Write `self.${name}`.
  example:
    python: |
      class Dog:
          def __init__(self, name):
              self.name = name
          def speak(self):
              print(name)
      Dog("Rex").speak()
    line: 5
    says: '`self.name`'

python.name-error.module-not-imported:
  pattern: "^NameError: name '(?<name>math|random|sys|os|re|time|string|json|csv|datetime|collections|itertools|functools|heapq|bisect|copy|statistics|turtle|numpy|np|plt|pd)' is not"
  when:
    use: 'Attribute'
    binding_form: '^$'
  title: '`${name}` has not been imported'
  cause: A module can be used only after an `import` has given it its name.
  try: Add the `import` line for `${name}` at the top.
  example:
    python: print(math.pi)
    line: 1
    says: '`math`'

python.name-error.function-not-imported:
  pattern: "^NameError: name '(?<name>pi|sqrt|floor|ceil|sin|cos|tan|log|gcd|randint|shuffle|sleep|deque|Counter|defaultdict|reduce|heappush|heappop|deepcopy)' is not"
  when:
    binding_form: '^$'
  title: '`${name}` is not built in'
  cause: >-
    Python does have `${name}`, but it lives in a module, such as `math`, `random` or `collections`,
    which must be imported first.
  try: Add `from … import ${name}` at the top, with that module's name.
  example:
    python: print(sqrt(9))
    line: 1
    says: '`sqrt`'

python.name-error.capitals:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    similar_differs: 'case'
    binding_order: '^$'
  title: '`${name}` is not defined, but `${similar}` is'
  cause: Python tells capitals from small letters, so these are two different names.
  try: Write it the same way in both places.
  example:
    python: |
      total = 1
      print(Total)
    line: 2
    says: '`total` is'

python.name-error.defined-later:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    binding_order: 'after'
    binding_form: '^(?!update)'
    binding_line: '.'
    built_on: '^$'
  title: '`${name}` is used before it is defined'
  cause: >-
    Python works from the top down, and `${name}` gets its meaning only on line ${binding_line}.
  try: Move its definition above this line.
  example:
    python: |
      greet()
      def greet():
          print("hello")
    line: 1
    says: line 2

python.name-error.misspelt:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    binding_order: '^$'
  title: '`${name}` is not defined'
  cause: Nothing has that name here, but `${similar}` is spelt almost the same.
  try: If they are meant to be one thing, use the same spelling for both.
  example:
    - python: |
        total = 1
        print(totl)
      line: 2
      column: 7
      says: '`total`'
    - python: |
        rows = [[4], [7]]
        print(row)
      fits: false

python.name-error.unused-parameter:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    use: '^(?!called)'
  title: '`${name}` is not defined in `${within}`'
  cause: >-
    `${within}` has no variable or parameter of that name. It does have the parameter
    `${unused_parameter}`, which it never uses.
  try: Check whether you mean `${unused_parameter}` here. If not, give `${name}` a value first.
  example:
    python: |
      def with_tax(price):
          return amount * 1.2
      with_tax(10)
    line: 2
    says: '`price`'

python.name-error.other-function:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  title: '`${name}` exists only inside `${binding_scope}`'
  cause: >-
    It gets a value on line ${binding_line}, but what is made inside `${binding_scope}` cannot be
    seen by that name from here.
  try: >-
    Check whether you mean one of the names that you have here. If not, hand the value over as an
    argument or with `return`.
  example:
    python: |
      def add(a, b):
          total = a + b
      add(1, 2)
      print(total)
    line: 4
    says: inside `add`

python.name-error.misspelt-builtin:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    use: 'called'
    binding_order: '^$'
  title: There is no function `${name}`
  cause: Python has a built-in `${similar_builtin}`, which is spelt almost the same.
  try: Check the spelling and the capitals.
  example:
    python: pritn("hello")
    line: 1
    says: '`print`'

python.name-error.method-as-function:
  pattern: "^NameError: name '(?<name>append|count|index|insert|join|lower|pop|remove|replace|reverse|sort|split|strip|upper)' is not"
  when:
    use: 'called'
  title: '`${name}` is a method, not a function'
  cause: It belongs to a list or a string, and is written after that value and a dot.
  try: Follow the shape `value.${name}(…)`.
  example:
    python: |
      scores = [7, 4]
      sort(scores)
    line: 2
    says: '`value.sort(…)`'

python.name-error.unknown-function:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    use: 'called'
    binding_order: '^$'
  title: There is no function `${name}`
  cause: '`${name}` is not built into Python, and no `def ${name}` has run before this call.'
  try: Check its spelling, or define it or import it so that this happens before the call.
  example:
    python: print(average([4, 7]))
    line: 1
    says: '`def average`'

python.name-error.no-start:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    built_on: '.'
  title: '`${name}` has no value to start from'
  cause: '`${statement}` works out the new `${name}` from the old one, and there is no old one yet.'
  try: Give `${name}` a first value earlier, before any loop that changes it.
  example:
    python: |
      for score in [4, 7]:
          total += score
    line: 2
    says: '`total += score`'

python.name-error.skipped:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    binding_order: 'before'
  title: The line that sets `${name}` did not run
  cause: >-
    `${name}` gets a value on line ${binding_line}, but only as part of the `${guard}` on line
    ${guard_line}, and this time that was passed over.
  try: Give `${name}` a value before line ${guard_line}, or in every branch.
  example:
    python: |
      score = 3
      if score > 5:
          grade = "pass"
      print(grade)
    line: 4
    says: '`if` on line 2'

python.name-error.set-after-call:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    binding_order: '^$'
    binding_scope: '^$'
  title: '`${name}` has no value yet when `${within}` is called'
  cause: It gets one on line ${binding_line}, and that line had not run before the call.
  try: Make the call after that line, or pass the value to `${within}` as an argument.
  example:
    python: |
      def show():
          print(total)
      show()
      total = 1
    line: 2
    says: line 4

python.name-error.short-lived:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  title: '`${name}` does not exist on this line'
  cause: >-
    It is made on line ${short_lived_line}, and lasts only as long as the comprehension or the
    `except` block there.
  try: Use it inside that, or store what you need in another variable.
  example:
    python: |
      squares = [n * n for n in range(3)]
      print(n)
    line: 2
    says: line 1

python.name-error.other-cell:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    in_cell: 'yes'
    binding_form: '^$'
  title: '`${name}` is not defined'
  cause: Neither this cell nor one that has run since the last restart gives `${name}` a value.
  try: >-
    If another cell sets it, run that cell first. If it is meant as text, put it in quotation marks.
  example:
    test: tests/api/test_python_errors.py::test_a_name_from_a_cell_that_has_not_run_says_so

python.name-error.never-set:
  pattern: "^NameError: name '(?<name>[^']+)' is not"
  when:
    use: '.'
    binding_form: '^$'
  title: '`${name}` is not defined'
  cause: No line of this code gives `${name}` a value before `${statement}` uses it.
  try: >-
    Set it first, or check which name you mean. If it is meant as text, put it in quotation marks.
  example:
    python: print(hello)
    line: 1
    says: '`print(hello)`'

python.name-error:
  pattern: "^NameError: .*?'(.+?)'"
  general: true
  title: '`${1}` is not defined'
  cause: Python has not met the name `${1}` yet.
  try: Check its spelling and capitals, and that the line or cell that sets it has run.
  example:
    python: |
      total = 1
      del total
      print(total)
    line: 3
    says: '`total`'

python.unset-variable.empty-loop:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  when:
    binding_order: 'before'
    binding_form: '^(?!update)'
  title: '`${name}` has no value, because `${empty_sequence}` is empty'
  cause: >-
    `${name}` is set on line ${binding_line}, by a loop that had nothing to go through and so never
    ran.
  try: >-
    Decide what `${within}` should do when `${empty_sequence}` is empty, and handle that before the
    loop.
  example:
    python: |
      def last(items):
          for item in items:
              pass
          return item
      last([])
    line: 4
    says: '`items` is empty'

python.unset-variable.global:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  title: '`${name}` in `${within}` is not the `${name}` outside'
  cause: >-
    Line ${binding_line} assigns to `${name}`, which makes it a separate variable in all of
    `${within}`. That one has no value yet, though the outer one is `${global_value}`.
  try: >-
    Pass the value in and return the new one, or write `global ${name}` at the top of `${within}`.
  example:
    python: |
      count = 0
      def tick():
          count += 1
      tick()
    line: 3
    says: the outer one is `0`

python.unset-variable.hides-function:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  when:
    use: 'called'
  title: The variable `${name}` hides the function `${name}`
  cause: >-
    Line ${binding_line} assigns to `${name}`, so in all of `${within}` that name means a variable,
    which has no value yet.
  try: Give the variable another name.
  example:
    python: |
      def mean(scores):
          sum = sum(scores)
          return sum / len(scores)
      mean([4, 7])
    line: 2
    says: variable `sum`

python.unset-variable.misspelt:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  when:
    binding_form: 'update'
  title: '`${name}` has no value to start from'
  cause: >-
    `${statement}` builds on the old `${name}`, and there is none. `${similar}` is spelt almost the
    same.
  try: If they are meant to be one variable, use the same spelling for both.
  example:
    python: |
      def tick():
          counter = 0
          conter += 1
      tick()
    line: 3
    says: '`counter`'

python.unset-variable.loop-not-run:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  when:
    binding_order: 'before'
    binding_form: 'loop'
  title: The loop that sets `${name}` did not run
  cause: >-
    `${name}` is the variable of the `for` on line ${binding_line}. In this call that loop was
    passed over, or had nothing to go through.
  try: Decide what `${within}` should do in that case, and handle it before you use `${name}`.
  example:
    python: |
      def last(n):
          for i in range(1, n):
              pass
          return i
      last(1)
    line: 4
    says: '`for` on line 2'

python.unset-variable.skipped:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  when:
    binding_order: 'before'
    binding_form: '^(?!update)'
  title: The line that sets `${name}` did not run
  cause: >-
    `${name}` gets a value on line ${binding_line}, but only as part of the `${guard}` on line
    ${guard_line}, and in this call that line was never reached.
  try: >-
    Decide what `${name}` should be in that case, and give it that value at the start of
    `${within}`.
  example:
    python: |
      def grade(score):
          if score > 5:
              word = "pass"
          return word
      grade(3)
    line: 4
    says: '`if` on line 2'

python.unset-variable.no-start:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  when:
    built_on: '.'
  title: '`${name}` has no value to start from'
  cause: >-
    `${statement}` works out the new `${name}` from the old one, and in `${within}` there is no old
    one yet.
  try: Give `${name}` a first value earlier in `${within}`, before any loop that changes it.
  example:
    python: |
      def add(scores):
          for score in scores:
              total = total + score
      add([4, 7])
    line: 3
    says: '`total = total + score`'

python.unset-variable.only-updated:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  when:
    binding_form: 'update'
  title: '`${name}` is never given a first value'
  cause: Line ${binding_line} changes `${name}`, but no line of `${within}` sets it to begin with.
  try: Give `${name}` a value at the start of `${within}`.
  example:
    python: |
      def add(scores):
          for score in scores:
              total += score
          return total
      add([])
    line: 4
    says: Line 3 changes `total`

python.unset-variable.too-early:
  pattern: "^UnboundLocalError: .*?'(?<name>[^']+)'"
  when:
    binding_order: 'after'
  title: '`${name}` is used before it is set'
  cause: >-
    In `${within}`, `${name}` first gets a value on line ${binding_line}, and this line needs it
    sooner.
  try: Set `${name}` above this line, or check which variable you mean.
  example:
    python: |
      def area():
          print(side * side)
          side = 3
      area()
    line: 2
    says: line 3

python.unset-variable:
  pattern: "^UnboundLocalError: .*?'(.+?)'"
  general: true
  title: '`${1}` has no value yet'
  cause: It is a variable of this function, and no line that sets it has run in this call.
  try: Give it a value at the start of the function.
  example:
    python: |
      def show():
          total = 1
          del total
          print(total)
      show()
    line: 4
    says: '`total`'
