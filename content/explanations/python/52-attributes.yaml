# Attributes and methods that a value does not have.

python.attribute-error.length:
  pattern: "^AttributeError: '(?:list|str|tuple|dict|set)' object has no attribute '(?<name>length|len|size)'"
  title: '`${culprit}` has no `${name}`'
  cause: It is ${culprit_kind}, and Python measures those with a function.
  try: Write `len(${culprit})`.
  example:
    python: |
      scores = [4, 7]
      print(scores.length)
    line: 2
    says: '`len(scores)`'

python.attribute-error.adding:
  pattern: |-
    ^AttributeError: '(?:list' object has no attribute '(?=add|push)|(?:set|dict)' object has no attribute '(?=append|push|add|insert))(?<name>\w+)'
  title: '`${culprit}` is ${culprit_kind}, which has no `${name}`'
  cause: A list grows with `append`, a set with `add`, and a dictionary by `[key] = value`.
  try: >-
    Use the one that fits, or check how `${culprit}` was made: `{}` makes a dictionary, and `[]` a
    list.
  example:
    python: |
      stack = []
      stack.push(4)
    line: 2
    says: '`stack` is a list, which has no `push`'

python.attribute-error.unchangeable:
  pattern: "^AttributeError: '(?:str|tuple|range)' object has no attribute '(?<name>append|extend|insert|remove|pop|sort|reverse|clear|copy)'"
  title: '`${culprit}` is ${culprit_kind}, which has no `${name}`'
  cause: >-
    `${name}` is for lists, which can be changed. ${culprit_is}, and that stays as it was made.
  try: Work on `list(${culprit})`, or build a new ${culprit_noun}.
  example:
    python: |
      scores = (4, 7)
      scores.append(9)
    line: 2
    says: '`scores` is the tuple `(4, 7)`'

python.attribute-error.join-backwards:
  pattern: "^AttributeError: '(?:list|tuple)' object has no attribute 'join'"
  title: '`join` belongs to the separator, not to `${culprit}`'
  cause: It is a method of the string that goes between the items.
  try: Follow the shape `" ".join(${culprit})`.
  example:
    python: |
      words = ["a", "b"]
      print(words.join(" "))
    line: 2
    says: '`" ".join(words)`'

python.attribute-error.string-method:
  pattern: "^AttributeError: '(?:list|tuple|int|float)' object has no attribute '(?<name>split|strip|rstrip|lower|upper|replace|startswith|endswith|isdigit|isalpha|title)'"
  title: '`${name}` is for strings, and `${culprit}` is ${culprit_kind}'
  cause: '${culprit_is}.'
  try: "Call `${name}` on a string: on each item of a list, or on a number's `str()`."
  example:
    python: |
      words = "a b".split()
      print(words.upper())
    line: 2
    says: "`words` is the list `['a', 'b']`"

python.attribute-error.key:
  pattern: |-
    ^AttributeError: 'dict' object has no attribute '(?<name>\w+)'
  title: '`${name}` is a key of `${culprit}`, not an attribute'
  cause: A dictionary's values are reached with square brackets, and not with a dot.
  try: Write `${culprit}[${twin}]`.
  example:
    python: |
      person = {"age": 36}
      print(person.age)
    line: 2
    says: "`person['age']`"

python.attribute-error.misspelt:
  pattern: |-
    ^AttributeError: .* has no attribute '(?<name>\w+)'
  title: '`${object}` has no `${name}`'
  cause: It does have `${similar}`, which is spelt almost the same.
  try: Check whether you mean `${object}.${similar}`.
  example:
    - python: |
        scores = []
        scores.apend(4)
      line: 2
      says: '`scores.append`'
    - python: |
        import math
        print(math.sqr(9))
      line: 2
      says: '`math.sqrt`'

python.attribute-error.number:
  pattern: |-
    ^AttributeError: '(?:int|float|bool)' object has no attribute '(?<name>\w+)'
  title: '`${culprit}` is ${culprit_kind}, which has no `${name}`'
  cause: '${culprit_is}, and `${expression}` treats it as something else.'
  try: Find the line that last set `${culprit}`, and check that it stores what you mean.
  example:
    python: |
      scores = 0
      scores.append(4)
    line: 2
    says: '`scores` is the whole number `0`'

python.attribute-error.module:
  pattern: |-
    ^AttributeError: (?:partially initialized )?module '(?<module>[\w.]+)'.* has no attribute '(?<name>\w+)'
  title: The module `${module}` has no `${name}`
  cause: '`${expression}` asks it for a name that it does not define.'
  try: '`print(dir(${object}))` lists what it has.'
  example:
    python: |
      import math
      print(math.average([4, 7]))
    line: 2
    says: '`math` has no `average`'

python.attribute-error.class-not-object:
  pattern: |-
    ^AttributeError: type object '(?<class>\w+)' has no attribute '(?<name>\w+)'
  title: The class `${class}` has no `${name}`
  cause: >-
    `${object}` is the class itself. What `__init__` stores with `self.` belongs to each object that
    is made from it.
  try: Make an object with `${class}(…)`, and use its `${name}`.
  example:
    python: |
      class Dog:
          def __init__(self):
              self.name = "Rex"
      print(Dog.name)
    line: 4
    says: '`Dog(…)`'

python.attribute-error.builtin:
  pattern: |-
    ^AttributeError: '(?<type>list|str|tuple|dict|set|range)' object has no attribute '(?<name>\w+)'
  title: '`${culprit}` is ${culprit_kind}, which has no `${name}`'
  cause: '${culprit_is}, and no ${culprit_noun} has a method or attribute of that name.'
  try: >-
    Check that `${culprit}` holds what you mean. `help(${type})` lists the methods that there are.
  example:
    python: |
      scores = [4, 7]
      print(scores.find(7))
    line: 2
    says: '`help(list)`'

python.attribute-error.never-set:
  pattern: |-
    ^AttributeError: '(?<class>[A-Z]\w*)' object has no attribute '(?<name>\w+)'
  title: This `${class}` has no `${name}`
  cause: >-
    Nothing has stored `${name}` on `${culprit}` so far, and its class has no method of that name.
  try: >-
    Check the spelling, and that `__init__` sets `self.${name}`. Without `self.`, a variable is gone
    when the method ends.
  example:
    python: |
      class Dog:
          def __init__(self, name):
              name = name
      print(Dog("Rex").name)
    line: 4
    says: '`self.name`'

python.attribute-error:
  pattern: '^AttributeError: (.+)'
  general: true
  title: That attribute cannot be used
  cause: 'Python says: ${1}.'
  try: Print the `type()` of the value before the dot, and check that it is what you expect.
  example:
    python: |
      scores = []
      scores.append = 4
    line: 2
    says: read-only
