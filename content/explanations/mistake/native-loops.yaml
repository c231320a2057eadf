# Loops in C and C++ that do not do what they seem to. Messages are "native KIND".

mistake.frozen-loop.native-step:
  pattern: ^native frozen-loop
  title: This loop steps the wrong variable
  cause: >-
    It repeats while `${loop_condition}`, but its step is `${step}`, and nothing in it changes
    `${loop_variables}`.
  try: Make the step change what the condition tests.
  example:
    c: |
      int main(void) {
          int i = 0;
          for (int j = 9; j < 3; i++)
              continue;
          return i;
      }
    line: 3

mistake.frozen-loop.native:
  pattern: ^native frozen-loop
  title: Once this loop starts, it cannot end
  cause: It repeats while `${loop_condition}`, and nothing in it changes `${loop_variables}`.
  try: Make each pass change what the condition tests.
  example:
    c: |
      int main(void) {
          int left = 0, done = 0;
          while (left > 0)
              done++;
          return done;
      }
    line: 3

mistake.frozen-loop.native-stalled:
  pattern: ^native backward-loop
  when:
    step: /
    loop_condition: '>= ?0$'
  title: This loop never gets below 0
  cause: >-
    `${step}` takes `${loop_variables}` down to 0 and no further, and there `${loop_condition}` is
    still true.
  try: Decide whether the loop should run for 0.
  example:
    c: |
      int main(void) {
          int n = -1;
          while (n >= 0)
              n /= 10;
          return 0;
      }
    line: 3

mistake.backward-loop:
  pattern: ^native backward-loop
  title: This loop moves away from its end
  cause: >-
    It repeats while `${loop_condition}`, and `${step}` only makes that more true. So it either
    never starts or never stops.
  try: Check the direction of the step and of the comparison.
  example:
    c: |
      int main(void) {
          for (int i = 9; i < 0; i--)
              continue;
          return 0;
      }
    line: 2

mistake.return-in-loop.native-else:
  pattern: ^native first-pass-return
  title: This loop never reaches a second pass
  cause: >-
    Whether `${condition}` is true or false, the function returns, so `${loop}` looks only at its
    first case.
  try: >-
    Keep inside the loop the `return` that settles the answer, and move the other after the loop.
  example:
    c: |
      int has_zero(int a[], int n) {
          for (int i = 0; i < n; i++) {
              if (a[i] == 0)
                  return 1;
              else
                  return 0;
          }
          return 0;
      }
      int main(void) {
          return 0;
      }
    line: 6

mistake.return-in-loop.native:
  pattern: ^native first-pass-return
  title: This `return` ends the loop on its first pass
  cause: '`${code}` is inside `${loop}`, and leaves the whole function as soon as it is reached.'
  try: Move it after the loop's closing `}`.
  example:
    c: |
      int sum_to(int n) {
          int sum = 0;
          for (int i = 1; i <= n; i++) {
              sum += i;
              return sum;
          }
          return 0;
      }
      int main(void) {
          return 0;
      }
    line: 5

mistake.stray-semicolon:
  pattern: ^native empty-loop
  title: The `;` after `${loop}` is its whole body
  cause: >-
    The loop repeats that empty statement. The block on line ${block_line} is not part of it, and
    runs once afterwards.
  try: Remove the `;`.
  example:
    c: |
      int main(void) {
          int sum = 0;
          for (int i = 0; i < 3; i++);
          {
              sum++;
          }
          return sum - 1;
      }
    flags: -w
    line: 3

mistake.shared-counter:
  pattern: ^native shared-counter
  title: Two loops share the counter `${counter}`
  cause: This loop starts `${counter}` afresh, so `${loop}` on line ${loop_line} loses its place.
  try: Give the inner loop a counter of its own.
  example:
    c: |
      int main(void) {
          int i;
          for (i = 0; i < 2; i++)
              for (i = 0; i < 3; i++)
                  continue;
          return 0;
      }
    line: 4

mistake.changed-while-looping.native-iterator:
  pattern: ^native changed-container
  when:
    code: erase
  title: '`${iterator}` is no longer valid after `${code}`'
  cause: The loop then steps on from an element that has gone.
  try: Take the iterator that `erase` returns, and step only on the passes that erase nothing.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks;
          for (auto it = marks.begin(); it != marks.end(); ++it)
              marks.erase(it);
      }
    line: 5

mistake.changed-while-looping.native:
  pattern: ^native changed-container
  title: '`${container}` is changed while the loop runs over it'
  cause: '`${code}` can move or remove its elements, and `${loop}` goes on from where they were.'
  try: Collect the changes in a second container, or loop with an index.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks;
          for (int mark : marks)
              marks.push_back(mark);
      }
    line: 5

mistake.changed-copy:
  pattern: ^native changed-copy
  title: '`${code}` changes only a copy'
  cause: In `${loop}`, `${copy}` is a copy of each element, so `${container}` stays as it was.
  try: 'Make it a reference: `${type} &${copy}`.'
  example:
    cpp: |
      int main() {
          int marks[2] = {4, 7};
          for (int mark : marks)
              mark *= 2;
      }
    line: 4

mistake.unsigned-countdown:
  pattern: ^native unsigned-countdown
  title: '`${code}` is always true'
  cause: >-
    A value of the type `${type}` cannot be negative: one step below 0 takes it to a huge number.
  try: Count down with an `int`.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n > 0)
              for (unsigned i = 3; i >= 0; i--)
                  n++;
          return 0;
      }
    flags: -w
    line: 4
