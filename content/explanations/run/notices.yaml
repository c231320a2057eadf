# What Hone noticed beside the way that the run ended.

run.curly-quotes:
  pattern: '^curly_quotes'
  title: These are curly quotes
  cause: >-
    Word processors turn straight quotation marks into curly ones (“ ” ‘ ’), and code needs the
    straight ones: `"` and `'`.
  try: Replace them, then run again.
  example:
    python: print(“ok”)
    line: 1
    column: 7

run.module-clash:
  pattern: '^module_clash (.+)'
  title: Your file `${1}.py` has the name of a library module
  cause: >-
    Python has a `${1}` of its own, and `import ${1}` can give only one of the two, so the other is
    hidden.
  try: Rename your file.
  example:
    python: |
      import random
      random.randint(1, 6)
    files: {random.py: pass}
    says: '`random.py`'

run.children-killed:
  pattern: '^children_killed'
  title: A child process was still running, and was ended
  cause: Nothing may outlive a program here.
  try: Have the parent wait for its children before it ends.
  example:
    python: |
      import subprocess
      subprocess.Popen(["sleep", "5"])

run.file-left-out:
  pattern: '(?s)^file_left_out (.+)'
  title: The file `${1}` was not kept
  cause: A session keeps up to 1,000 files with plain names, of 64 MiB each and 128 MiB in all.
  try: Write less, or delete files that you no longer need.
  example:
    python: open("two\nlines", "w").close()

run.notice:
  pattern: '(?s)^notice (.*)'
  title: Note
  cause: '${1}'
  example:
    python: |
      import _hone
      for _ in range(21):
          _hone.show("image/svg+xml", b"<svg/>")
    says: pictures

run.earlier-cell:
  pattern: '^earlier_cell'
  title: The error happened inside `${within}`
  cause: >-
    An earlier cell defines that function, and it failed on that cell's line ${earlier_cell_line}:
    `${statement}`.
  example:
    test: tests/api/test_python_errors.py::test_an_error_in_an_earlier_cells_function_says_where_it_was
