# Input, files and modules.

python.input-ended:
  pattern: '^EOFError: EOF when reading a line'
  title: The input ran out
  cause: '`input()` asked for another line, and there was none left.'
  try: Give the program more input, or check how many times it reads.
  example:
    python: |
      name = input()
      age = input()
    stdin: "Ada\n"
    line: 2
    says: '`input()`'

python.file-missing:
  pattern: "^FileNotFoundError: .*: '(.+)'"
  title: There is no file `${1}`
  cause: A program here sees only the files that were given to it.
  try: Check the name, and add the file to the session if it is not there.
  example:
    python: open("scores.txt")
    line: 1
    says: '`scores.txt`'

python.file-use.closed:
  pattern: '^ValueError: I/O operation on closed file'
  title: The file is already closed
  cause: '`${statement}` uses it after its `with` block has ended, or after `close()`.'
  try: Indent this line into the `with` block, or close the file later.
  example:
    python: |
      with open("log.txt", "w") as log:
          log.write("a")
      log.write("b")
    line: 3
    says: '`log.write("b")`'

python.file-use.mode:
  pattern: '^UnsupportedOperation: not (?<ability>writable|readable)'
  title: The file was not opened to be ${ability}
  cause: >-
    `${statement}` needs another mode than `open` was given. Without one, a file can only be read.
  try: Pass `"r"` to read, `"w"` to write it afresh, or `"a"` to add to it.
  example:
    python: |
      log = open("log.txt")
      log.write("b")
    files: {log.txt: a}
    line: 2
    says: '`log.write("b")`'

python.module-missing.extension:
  pattern: |-
    ^ModuleNotFoundError: No module named '(?<name>\w+)\.py'
  title: '`import` takes `${name}` without `.py`'
  cause: A dot in an import means "inside", so Python looked for `py` inside `${name}`.
  try: Write `import ${name}`.
  example:
    python: import helper.py
    files: {helper.py: pass}
    line: 1
    says: '`import helper`'

python.module-missing:
  pattern: "^ModuleNotFoundError: No module named '([^']+)"
  title: There is no module called `${1}`
  cause: >-
    It is not among this session's files, and not installed for the Python that Hone uses. Check the
    spelling and the capitals.
  try: >-
    If it is a package, install it in a terminal and start Hone again; `hone doctor` shows which
    Python that is.
  example:
    python: import maths
    line: 1
    says: '`maths`'

python.import-error.circular:
  pattern: |-
    ^ImportError: cannot import name '(?<name>\w+)' from partially initialized module '(?<module>[\w.]+)'
  title: '`${module}` is imported in a circle'
  cause: It was still being loaded when it was asked for `${name}`, which it had not yet defined.
  try: Move what both files need into a third, so that they need not import each other.
  example:
    python: import lib.one
    files: {lib/one.py: from lib.two import b, lib/two.py: from lib.one import a}
    line: 1
    says: '`lib.one`'

python.import-error:
  pattern: |-
    ^ImportError: cannot import name '(?<name>\w+)' from '(?<module>[\w.]+)'
  title: '`${module}` has no `${name}`'
  cause: The module was found, but it defines nothing of that name.
  try: >-
    Check the spelling and the capitals. After `import ${module}`, `print(dir(${module}))` lists
    what it has.
  example:
    python: from math import squareroot
    line: 1
    says: '`math` has no `squareroot`'
