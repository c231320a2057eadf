# Calling what is no function, not calling what is one, and passing the wrong arguments.

python.call.square-brackets:
  pattern: |-
    ^TypeError: '\w+' object is not subscriptable
  when:
    culprit_type: 'function'
  title: '`${culprit}` needs round brackets'
  cause: >-
    `${expression}` has square ones, which pick an item out of a list, and `${culprit}` is a
    function.
  try: Write `${culprit}(…)`.
  example:
    python: |
      scores = [4, 7]
      scores.pop[0]
    line: 2
    says: '`scores.pop(…)`'

python.call.stored-without-call:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'function'
    culprit_origin_form: 'assignment'
    culprit_origin: '^(?!lambda).*\w$'
  title: '`${culprit}` holds a function, not its result'
  cause: >-
    Line ${culprit_origin_line} sets it to `${culprit_origin}` with no brackets, so the function was
    never called.
  try: 'Look at line ${culprit_origin_line}: a call is written `${culprit_origin}(…)`.'
  example:
    python: |
      words = "a b".split
      print(len(words))
    line: 2
    says: '`"a b".split`'

python.call.builtin-as-variable:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: '^(?:function|type)$'
    culprit: '^(?:list|str|dict|set|tuple|int|sum|max|min|input|range|id|type|len)$'
    culprit_origin_form: '^$'
  title: "`${culprit}` is Python's own, not a variable of yours"
  cause: >-
    Nothing in your code sets `${culprit}`, so in `${statement}` it is the built-in ${culprit_noun}
    of that name.
  try: Check which of your variables you mean. To call the built-in, write `${culprit}(…)`.
  example:
    python: |
      def show(items):
          for item in list:
              print(item)
      show([4, 7])
    line: 2
    says: '`for item in list:`'

python.call.not-called:
  pattern: '^(?:Type|Attribute)Error:'
  when:
    culprit_type: 'function'
  title: '`${culprit}` is named, but not called'
  cause: Without brackets `${culprit}` is the function itself, and `${statement}` needs a value.
  try: Write `${culprit}(…)` to get its result, or check whether you mean a variable.
  example:
    python: |
      def roll():
          return 4
      print(roll + 1)
    line: 3
    says: '`roll(…)`'

python.call.builtin-hidden:
  pattern: |-
    ^TypeError: '\w+' object is not callable
  when:
    culprit: '^(?:abs|all|any|dict|float|input|int|len|list|max|min|print|range|round|set|sorted|str|sum|tuple|type|zip)$'
  title: Your variable `${culprit}` hides the built-in `${culprit}()`
  cause: Here ${culprit_is}, so the name no longer means the function.
  try: >-
    Give the variable another name. In a notebook, restart afterwards, so that the old one is
    forgotten.
  example:
    python: |
      sum = 0
      print(sum([4, 7]))
    line: 2
    says: '`sum` is the whole number `0`'

python.call.round-brackets:
  pattern: "^TypeError: '(?:list|tuple|dict|str)' object is not callable"
  when:
    culprit_form: '^(?:Name|Subscript|Attribute)$'
  title: '`${culprit}` is ${culprit_kind}, and cannot be called'
  cause: The round brackets in `${expression}` ask Python to call it as a function.
  try: 'To pick out an item, use square brackets: `${culprit}[…]`.'
  example:
    python: |
      scores = [4, 7]
      print(scores(0))
    line: 2
    says: '`scores[…]`'

python.call.attribute:
  pattern: |-
    ^TypeError: '\w+' object is not callable
  when:
    culprit_form: 'Attribute'
  title: '`${culprit}` is a value, not a method'
  cause: '${culprit_is}, and the brackets in `${expression}` try to call it.'
  try: >-
    Leave out the brackets. If the class has a method of that name too, the attribute hides it, so
    rename one.
  example:
    python: |
      import math
      print(math.pi())
    line: 2
    says: '`math.pi` is the decimal number'

python.call.missing-times:
  pattern: "^TypeError: '(?:int|float)' object is not callable"
  title: '`${culprit}` is a number, and cannot be called'
  cause: In `${expression}` a bracket follows it directly, which Python reads as a call.
  try: >-
    To multiply, write the `*`. If `${culprit}` is meant to be a function, look for a variable that
    has taken its name.
  example:
    python: |
      width = 2
      print(width(3 + 4))
    line: 2
    says: '`width(3 + 4)`'

python.call.module:
  pattern: "^TypeError: 'module' object is not callable"
  title: '`${culprit}` is a module, and cannot be called'
  cause: A module holds functions, and `${expression}` does not say which one to call.
  try: Name it after a dot, as in `${culprit}.name(…)`.
  example:
    python: |
      import random
      print(random())
    line: 2
    says: '`random`'

python.call.not-a-function:
  pattern: |-
    ^TypeError: '\w+' object is not callable
  title: '`${culprit}` cannot be called'
  cause: '${culprit_is}, and the brackets in `${expression}` treat it as a function.'
  try: Remove the brackets, or add the comma or sign that is missing before them.
  example:
    python: |
      done = True
      print(done())
    line: 2
    says: '`done` is the truth value `True`'

python.arguments.no-self:
  pattern: '^TypeError: (?:\S+\.)?(?<name>\w+)\(\) takes \d+ positional arguments? but \d+ (?:was|were) given'
  when:
    function_form: 'Attribute'
    object_type: '^(?!module$|type$).'
    function_parameters: '^\((?!self\b)'
  title: The method `${name}` has no `self`
  cause: >-
    `${expression}` also passes `${object}` itself as the first argument, and
    `${name}${function_parameters}` has no place for it.
  try: Start its parameters with `self`.
  example:
    python: |
      class Dog:
          def speak():
              print("woof")
      rex = Dog()
      rex.speak()
    line: 5
    says: '`speak()`'

python.arguments.no-self-in-init:
  pattern: '^TypeError: (?:\S+\.)?__init__\(\) takes \d+ positional arguments? but \d+ (?:was|were) given'
  when:
    function_parameters: '^\((?!self\b)'
  title: '`__init__` has no `self`'
  cause: >-
    `${expression}` also passes the new object as the first argument, and
    `__init__${function_parameters}` has no place for it.
  try: Start its parameters with `self`.
  example:
    python: |
      class Dog:
          def __init__(name):
              self.name = name
      rex = Dog("Rex")
    line: 4

python.arguments.no-self-at-all:
  pattern: '^TypeError: \S+\.(?<name>\w+)\(\) takes 0 positional arguments but 1 was given'
  when:
    expression: '\.\w+\(\)$'
  title: The method `${name}` has no `self`
  cause: '`${expression}` passes the object before the dot as an argument, and `${name}` takes none.'
  try: Give it the parameter `self`.
  example:
    python: |
      class Dog:
          def speak():
              print("woof")
      Dog().speak()
    line: 4

python.arguments.no-object:
  pattern: '^TypeError: (?:\S+\.)?(?<name>\w+)\(\) missing \d+ required positional'
  when:
    object_type: '^type$'
    function_parameters: '^\(self\b'
  title: '`${name}` is called on the class, not on an object'
  cause: '`${object}` is the class `${object_name}` itself, so there is no object to be `self`.'
  try: Make an object first, with `${object_name}(…)`, and call `${name}` on that.
  example:
    python: |
      class Dog:
          def speak(self):
              print("woof")
      rex = Dog
      rex.speak()
    line: 5
    says: '`Dog(…)`'

python.arguments.too-few:
  pattern: '^TypeError: \S+ missing \d+ required positional arguments?: (?<names>.+)'
  title: '`${function}` needs more arguments'
  cause: >-
    Its parameters are `${function_parameters}`, and `${expression}` gives no value for ${names}.
  try: Pass one value for each parameter, in that order.
  example:
    python: |
      def area(width, height):
          return width * height
      area(3)
    line: 3
    says: '`(width, height)`'

python.arguments.too-many:
  pattern: '^TypeError: \S+ takes .* positional arguments? but \d+ (?:was|were) given'
  title: '`${function}` is given too many arguments'
  cause: >-
    Its parameters are `${function_parameters}`, and `${expression}` passes more values than it has
    places for.
  try: Pass fewer, or add a parameter. Values that belong together can go in one list.
  example:
    python: |
      def mean(scores):
          return sum(scores) / len(scores)
      mean(4, 7)
    line: 3
    says: '`(scores)`'

python.arguments.no-constructor:
  pattern: '^TypeError: (?<name>\w+)\(\) takes no arguments$'
  when:
    function_type: '^type$'
  title: '`${name}` has no `__init__` to take these arguments'
  cause: >-
    `${expression}` passes values, and the class has no method of exactly that name to receive them.
  try: >-
    Check that it is spelt `__init__`, with two underscores on each side, and is indented inside the
    class.
  example:
    python: |
      class Dog:
          pass
      Dog("Rex")
    line: 3
    says: '`Dog("Rex")`'

python.arguments.unnamed-key:
  pattern: '^TypeError: (?:sort\(\) takes no positional|sorted expected 1 argument, got [2-9])'
  title: '`${function}` takes its options by name'
  cause: '`${expression}` passes one without saying what it is for.'
  try: Write `key=` before a function to sort by, or `reverse=True` for the opposite order.
  example:
    python: |
      words = ["pear", "fig"]
      words.sort(len)
    line: 2
    says: '`key=`'

python.arguments.input:
  pattern: '^TypeError: input expected at most 1 argument'
  title: '`input` takes one prompt'
  cause: '`${expression}` passes several values. Unlike `print`, `input` does not join them.'
  try: Make one string of them, with an f-string.
  example:
    python: input("Score", 1)
    line: 1
    says: one prompt

python.arguments.unknown-name:
  pattern: |-
    ^TypeError: (?|.* got an unexpected keyword argument '(?<name>\w+)'|'(?<name>\w+)' is an invalid keyword argument)
  title: '`${function}` has no parameter `${name}`'
  cause: '`${expression}` passes a value under that name.'
  try: Compare the spelling with the function's definition or its documentation.
  example:
    python: print("hello", ends="")
    line: 1
    says: '`ends`'

python.arguments.given-twice:
  pattern: |-
    ^TypeError: .* got multiple values for argument '(?<name>\w+)'
  title: '`${name}` is given two values'
  cause: >-
    The parameters are `${function_parameters}`. In `${expression}` one value reaches `${name}` by
    its position, and another by its name.
  try: Pass it once.
  example:
    python: |
      def area(width, height):
          return width * height
      area(3, width=4)
    line: 3
    says: '`width`'

python.arguments.count:
  pattern: '^TypeError: (?:\S+\(\) |\w+ )(?<complaint>(?:takes|expected|missing|must have) .*argument.*)'
  title: '`${function}` is given the wrong number of arguments'
  cause: '`${expression}` does not fit its parameters. Python says: ${complaint}.'
  try: Check the commas, and where each bracket closes.
  example:
    python: |
      scores = []
      scores.append(4, 7)
    line: 2
    says: '`scores.append(4, 7)`'
