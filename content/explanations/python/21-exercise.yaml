# Errors in the call that an exercise makes, which is on no line of the learner's.

python.signature.misspelt:
  pattern: "^NameError: name '(?<name>[^']+)'"
  when:
    caller: 'exercise'
  title: The exercise calls `${name}`, and yours is named `${similar}`
  cause: The two names must match exactly, capitals included.
  try: Rename `${similar}` to `${name}`.
  example:
    test: tests/api/test_python_errors.py::test_an_error_in_an_exercises_call_is_placed_at_the_def

python.signature.nested:
  pattern: "^NameError: name '(?<name>[^']+)'"
  when:
    caller: 'exercise'
    definition: '.'
  title: '`${name}` is hidden inside `${definition_scope}`'
  cause: Its `def` is indented under `${definition_scope}`, so the exercise cannot call it.
  try: Move the `def` to the left edge, and its body with it.
  example:
    test: tests/api/test_python_errors.py::test_an_error_in_an_exercises_call_is_placed_at_the_def

python.signature.missing:
  pattern: "^NameError: name '(?<name>[^']+)'"
  when:
    caller: 'exercise'
  title: The exercise needs `${name}`, and your code does not define it
  cause: The cases use that name to reach your code.
  try: Compare your code with the starter, and keep the names that it has.
  example:
    test: tests/api/test_python_errors.py::test_an_error_in_an_exercises_call_is_placed_at_the_def

python.signature.too-few-parameters:
  pattern: '^TypeError: \S+ takes .* but (?<given>\d+) (?:was|were) given'
  when:
    caller: 'exercise'
  title: '`${definition}` has too few parameters'
  cause: >-
    Yours is `${definition}${parameters}`, and the exercise calls it with ${given}, counting `self`
    for a method.
  try: Give it one parameter for each value that the task says it receives.
  example:
    test: tests/api/test_python_errors.py::test_an_error_in_an_exercises_call_is_placed_at_the_def

python.signature.too-many-parameters:
  pattern: '^TypeError: \S+ missing \d+ required positional arguments?: (?<names>.+)'
  when:
    caller: 'exercise'
  title: '`${definition}` has too many parameters'
  cause: Yours is `${definition}${parameters}`, and the exercise gives no value for ${names}.
  try: Keep only the parameters that the task names, and make other variables inside the function.
  example:
    test: tests/api/test_python_errors.py::test_an_error_in_an_exercises_call_is_placed_at_the_def

python.none.given-to-exercise:
  pattern: '^(?:Type|Attribute)Error: .*NoneType'
  when:
    caller: 'exercise'
  title: The exercise got `None` from your code
  cause: >-
    It went on to use the result, and there was none. A function gives `None` when it ends without
    returning a value.
  try: Check that every way through your function ends in a `return` with a value.
  example:
    test: tests/api/test_python_errors.py::test_an_error_in_an_exercises_call_is_placed_at_the_def
