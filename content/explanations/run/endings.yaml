# How a run ended. In this folder the messages are Hone's own: a word, then what goes with it.

run.stopped.in-loop:
  pattern: '^stopped'
  when:
    stuck: '.'
  title: Stopped in `${loop}`
  cause: The run was in this loop when it was stopped. ${loop_state}
  example:
    test: tests/api/test_python_errors.py::test_stop_names_the_loop_if_there_is_one

run.stopped:
  pattern: '^stopped'
  title: Stopped
  cause: The run was stopped before it finished.
  example:
    test: tests/api/test_python_errors.py::test_stop_names_the_loop_if_there_is_one

run.exit-status:
  pattern: '^exit (-?\d+)'
  title: The program ended with exit status ${1}
  cause: 'It did not crash: it chose this status, by returning it from `main` or calling `exit`.'
  try: By custom 0 means success, and anything else a failure.
  example:
    python: raise SystemExit(3)
    says: status 3

run.input-ended:
  pattern: '^input_ended'
  title: The input ran out
  cause: >-
    The program had reached the end of its input, and went on running. From then on every read fails
    at once and leaves its variable as it was.
  try: Check that each read succeeds, or give it more input.
  example:
    cpp: |
      #include <iostream>
      #include <unistd.h>
      int main() {
          int a, b;
          std::cin >> a;
          std::cin >> b;
          pause();
      }
    flags: -fno-sanitize=all
    settings: {HONE_RUN_TIMEOUT: 0.3}

run.input-failed:
  pattern: '^input_failed'
  title: A read failed, and the program went on
  cause: >-
    `std::cin` met text that did not fit the variable, such as a word where a number was wanted.
    After that every read fails at once.
  try: Test the stream after reading.
  example:
    cpp: |
      #include <iostream>
      #include <unistd.h>
      int main() {
          int a, b;
          std::cin >> a;
          std::cin >> b;
          pause();
      }
    flags: -fno-sanitize=all
    stdin: "seven\n"
    settings: {HONE_RUN_TIMEOUT: 0.3}

run.blocked:
  pattern: '^blocked (.+)'
  title: '`${1}` is not allowed in this course'
  cause: Strict imports are on (`HONE_STRICT_IMPORTS`), so nothing was run.
  try: Solve it without `${1}`.
  example:
    python: import subprocess
    settings: {HONE_STRICT_IMPORTS: 1}
    line: 1
    says: '`subprocess`'

run.build-failed:
  pattern: '^build_failed'
  title: The program could not be built
  cause: The compiler's full message says why.
  try: If it names a flag, check the session's compiler flags.
  example:
    c: int main(void) {}
    flags: -fno-such-flag

run.failure:
  pattern: '(?s)^(?:failure )?(.*)'
  general: true
  title: Hone could not run this
  cause: '${1}'
  example:
    python: print(1)
    settings: {HONE_PYTHON: /no/such/python}
