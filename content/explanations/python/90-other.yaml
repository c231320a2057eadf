# What no other rule fits.

python.exception.operation:
  pattern: '(?s)^(?<type>[^:]*): (?<text>.+)'
  general: true
  title: '${type}: ${text}'
  cause: '`${expression}` failed with this error, where ${variables}.'
  try: Check that these values are what you expect.
  example:
    python: |
      code = -1
      print(chr(code))
    line: 2
    says: '`code` is `-1`'

python.exception:
  pattern: '(?s)^([^:]*): (.+)'
  general: true
  title: '${1}: ${2}'
  cause: The program stopped here with this error.
  try: Print the values that the line uses, and check that they are what you expect.
  example:
    python: |
      import json
      json.loads("{")
    line: 2
    says: JSONDecodeError

python.bare-exception:
  pattern: '(?s)(.*)'
  general: true
  title: The program raised `${1}`
  cause: It stopped here.
  try: Print the values that the line uses, and check that they are what you expect.
  example:
    python: next(iter([]))
    line: 1
    says: '`StopIteration`'
