# Where a C or C++ program was when it had to be stopped. Messages are "native KIND: " and then the
# limit's own, or "stopped".

limit.native-loop.read-failed:
  pattern: '^native (?:blind|open|guess):'
  when:
    input: failed
  title: A read failed, and this loop went on
  cause: >-
    `std::cin` met text that did not fit its variable, such as a word where a number was wanted.
    From then on every read fails at once, so `${loop}` repeated until it was stopped ${ended}.
  try: Test the stream after each read.
  example:
    cpp: |
      #include <iostream>
      int main() {
          int guess = 0;
          while (guess != 7)
              std::cin >> guess;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    stdin: "seven"
    line: 4

limit.native-loop.always-true:
  pattern: '^native (?:blind|open|guess):'
  title: '`${loop_condition}` is always true'
  cause: >-
    Whatever `${subject}` is, even at the end of the input, it differs from at least one of the two
    values. The loop was stopped ${ended}.
  try: To stop at either value, join the tests with `&&`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int c = 0;
          while (c != '\n' || c != EOF)
              c = getchar();
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 4

limit.native-loop.input-ended:
  pattern: '^native blind:'
  title: The input ran out, and this loop kept reading
  cause: >-
    At the end of the input `${read}` fails at once, every time, and `${loop}` does not stop for
    that. It was stopped ${ended}.
  try: >-
    Make the loop stop at the end of the input too, which may come without a `\n`. There `getchar`
    and `scanf` return `EOF`, a stream tests false, and the variable of a failed read stays as it
    was.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          while (getchar() != '\n')
              continue;
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    stdin: "ab"
    line: 3

limit.native-loop.after-input:
  pattern: '^native (?:open|guess):'
  when:
    input: ended
  title: The input ran out, and this loop went on
  cause: >-
    `${loop}` was still repeating when the program was stopped ${ended}, and by then there was
    nothing left to read.
  try: >-
    Follow one pass in which the read fails, and check that it leads out of the loop. `scanf` then
    gives `EOF`, which is not 0.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int n;
          while (scanf("%d", &n))
              continue;
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    stdin: "4"
    line: 4

limit.native-loop.empty:
  pattern: '^native frozen:'
  when:
    body: ^;$
    loop: ^while|; ?\)$
  title: The `;` after `${loop}` is its whole body
  cause: >-
    The loop repeats that empty statement, so `${loop_variables}` never changes. It was stopped
    ${ended}.
  try: Remove the `;`.
  example:
    c: |
      int main(void) {
          int n = 3;
          while (n > 0);
          n--;
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 3

limit.native-loop.frozen:
  pattern: '^native frozen:'
  title: This loop never ends
  cause: >-
    It repeats while `${loop_condition}`, and nothing in it changes `${loop_variables}`. It was
    stopped ${ended}.
  try: Make each pass change what the condition tests.
  example:
    c: |
      int main(void) {
          int n = 3, passes = 0;
          while (n > 0) {
              for (int i = 0; i < 1000; i++)
                  passes = i;
          }
          return passes;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 3
    says: nothing in it changes `n`

limit.native-loop.stalled:
  pattern: '^native regress:'
  when:
    step: /
    loop_condition: '>= ?0$'
  title: This loop never gets below 0
  cause: >-
    `${step}` takes `${loop_variables}` down to 0 and no further, and there `${loop_condition}` is
    still true. It was stopped ${ended}.
  try: Decide whether the loop should run for 0.
  example:
    c: |
      int main(void) {
          int n = 42;
          while (n >= 0)
              n /= 10;
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 3

limit.native-loop.backward:
  pattern: '^native regress:'
  title: This loop moves away from its end
  cause: >-
    It repeats while `${loop_condition}`, and `${step}` only makes that more true. It was stopped
    ${ended}.
  try: Check the direction of the step and of the comparison.
  example:
    c: |
      int main(void) {
          for (long i = 3; i > 0; i++)
              continue;
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2

limit.native-loop.slow:
  pattern: '^native slow: (?:cpu|wall)'
  title: This loop needs more time than it has
  cause: >-
    The program was in `${loop}` when it was stopped ${ended}. The loop does move towards its end,
    but it has too many passes, or each does too much.
  try: >-
    Check that its limit is what you expect. If so, look for a way to the answer with fewer steps.
  example:
    c: |
      int main(void) {
          for (long i = 0; i < 900000000000; i++)
              continue;
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2

limit.native-loop.prints:
  pattern: '^native slow: output'
  title: This loop printed too much
  cause: The program was in `${loop}` when it was stopped ${ended}, and the rest is cut off.
  try: Check that the loop's limit is what you expect, and that it was given a value.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          for (int i = 0; i < 900000000; i++)
              printf("%9000d", i);
          return 0;
      }
    line: 3

limit.native-loop.stopped:
  pattern: '^native \w+: stopped'
  title: Stopped in this loop
  cause: The program was in `${loop}` when you stopped it.
  try: If it seemed stuck, check what should end that loop.
  example:
    test: tests/api/test_native_explanations.py::test_stop_names_the_loop

limit.native-loop.guess:
  pattern: '^native guess:'
  title: This loop is probably where the program was stuck
  cause: >-
    The program was stopped ${ended}, and `${loop}` is its only loop that does not plainly move
    towards an end.
  try: Print the values that should end it on each pass, and see whether they get there.
  example:
    c: |
      int main(void) {
          volatile int n = 1;
          while (n != 0)
              n |= 2;
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    flags: -fno-sanitize=all
    line: 3

limit.native-loop.no-way-out:
  pattern: '^native open:'
  when:
    loop_variables: ^$
  title: The program was stuck in this loop
  cause: '`${loop}` was still repeating when the program was stopped ${ended}.'
  try: Check that some pass reaches a `break` or a `return`, or makes the condition false.
  example:
    c: |
      int main(void) {
          for (;;) {
          }
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 2

limit.native-loop:
  pattern: '^native open:'
  title: The program was stuck in this loop
  cause: '`${loop_condition}` was still true when the program was stopped ${ended}.'
  try: >-
    Print `${loop_variables}` on each pass, and look for a pass that gets no closer to the end, or
    jumps over it.
  example:
    c: |
      int main(void) {
          unsigned n = 1;
          while (n != 10)
              n += 2;
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 3

limit.native-recursion:
  pattern: '^native recursion:'
  title: '`${function}` was still calling itself'
  cause: The program was deep in calls of `${function}` when it was stopped ${ended}.
  try: >-
    Check that each call is closer to the end, and whether the same arguments are worked out again
    and again.
  example:
    c: |
      long ways(int n) {
          return n < 2 ? 1 : ways(n - 1) + ways(n - 2);
      }
      int main(void) {
          return ways(80) < 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}

limit.native-line:
  pattern: '^native \w+:'
  title: The program was still at this line
  cause: That is where it was when it was stopped ${ended}.
  try: Check what this line waits for, or how much it has to do.
  example:
    c: |
      #include <unistd.h>
      int main(void) {
          sleep(60);
          return 0;
      }
    settings: {HONE_RUN_TIMEOUT: 0.3}
    line: 3
