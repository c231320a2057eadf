# Faults whose cause lies before the line that shows them, so these rules are tried first.

sanitizer.remark.values:
  pattern: ^remark values$
  title: The variables at the crash
  cause: At the crash, ${values}.
  example:
    test: tests/api/test_native_trace.py::test_a_crash_tells_the_variables_on_its_line

sanitizer.input-ended.unset:
  pattern: .
  title: Nothing was read into `${unset}`
  cause: >-
    `${failed_read}` found no input that it could use, so `${unset}` was left without a value, and
    `${text}` went wrong on that.
  try: Give the program its input, and have it check that each read succeeds.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int n;
          scanf("%d", &n);
          int marks[n];
          return sizeof marks;
      }
    line: 5

sanitizer.unset.index:
  pattern: ^(?:index|SEGV|BUS)|buffer-(?:over|under)flow
  when:
    unset_kind: number
  title: '`${unset}` is used as an index before it has a value'
  cause: >-
    It is declared on line ${unset_line} and nothing has set it, so `${element}` is far outside
    `${pointer}`. A local variable does not start at 0.
  try: >-
    Give `${unset}` a starting value. If it is read from the input, check that the read succeeds.
  example:
    c: |
      int main(void) {
          int marks[3] = {0}, i;
          return marks[i];
      }
    line: 3

sanitizer.unset.size:
  pattern: ^variable length array bound
  title: '`${unset}` is used as a size before it has a value'
  cause: >-
    An array gets its size at the moment that it is declared, and at `${text}` nothing has set
    `${unset}` yet.
  try: Declare the array after `${unset}` has been read or set.
  example:
    c: |
      int main(void) {
          int n;
          int marks[n];
          marks[0] = 0;
          return marks[0];
      }
    line: 3

sanitizer.scanf-address:
  pattern: ^(?:SEGV|BUS)
  title: '`${library_function}` needs `&` before `${missing_address}`'
  cause: >-
    Without it, `${library_function}` took the value of `${missing_address}` for an address, and
    tried to store the input there.
  try: Write `&${missing_address}`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int age = 0;
          scanf("%d", age);
          return 0;
      }
    stdin: "7"
    line: 4

sanitizer.unset.pointer:
  pattern: ^(?:SEGV|BUS|bad-free)|misaligned
  when:
    unset_kind: pointer
  title: The pointer `${unset}` was never set
  cause: >-
    It is declared on line ${unset_line}, but nothing has made it point anywhere. Declaring a
    pointer makes no room for what it should point to.
  try: Point it at a variable or at memory from `malloc` or `new`, or declare an array instead.
  example:
    c: |
      int main(void) {
          int *p;
          *p = 1;
          return 0;
      }
    line: 3

sanitizer.unset.number:
  pattern: ^signed integer overflow
  title: '`${unset}` is used before it has a value'
  cause: >-
    It is declared on line ${unset_line} without one, so `${operation}` worked on leftover memory
    and overflowed. A local variable does not start at 0.
  try: >-
    Give `${unset}` a starting value. If it is read from the input, check that the read succeeds.
  example:
    c: |
      int main(void) {
          int product;
          for (int i = 1; i < 9; i++)
              product *= 1000;
          return product;
      }
    line: 4

sanitizer.unset.value:
  pattern: '(?|^index (-?\d+)|^signed integer overflow: (.+) cannot)'
  when:
    filler: 'yes'
  title: This line uses a value that was never set
  cause: >-
    `${text}` met `${1}`, and Hone fills unset variables with just such a number, so that they stand
    out.
  try: >-
    Follow the values on this line back to a variable or an element that was declared without a
    value.
  example:
    c: |
      int at(int i) {
          int marks[3] = {0};
          return marks[i];
      }
      int main(void) {
          int order[2];
          order[0] = 0;
          return at(order[1]);
      }
    line: 3

sanitizer.input-ended.bounds:
  pattern: ^index|buffer-overflow
  when:
    side: edge
  title: The input ran out, and the loop kept filling `${pointer}`
  cause: >-
    At the end of the input `${blind_read}` fails at once, every time, and `${loop}` on line
    ${loop_line} does not stop for that. It went on until `${element}` was past the last index,
    ${last}.
  try: >-
    Make the loop stop at the end of the input too, which may come without a `\n`. There `getchar`
    and `scanf` return `EOF`, and `scanf` leaves its variable as it was.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char line[9];
          int c, n = 0;
          while ((c = getchar()) != '\n')
              line[n++] = c;
          return line[0];
      }
    stdin: "ab"
    line: 6

sanitizer.input-ended.nothing-read:
  pattern: buffer-overflow
  when:
    access: READ
    library_function: ^(?:str|f?puts|f?printf|ato)
  title: The input ran out, so `${object}` holds no text
  cause: >-
    `${filling_read}` stores nothing when there is nothing left to read. `${library_function}` then
    found no `'\0'` in `${object}`, and ran past its end.
  try: Check what the read returns, or start `${object}` as `""`.
  example:
    c: |
      #include <stdio.h>
      #include <string.h>
      int main(void) {
          char word[8];
          scanf("%7s", word);
          return strlen(word);
      }
    line: 6

sanitizer.input-ended.overflow:
  pattern: '^signed integer overflow: (.+) cannot'
  title: The input ran out, and the loop kept going
  cause: >-
    At the end of the input `${blind_read}` fails at once, every time, and `${loop}` on line
    ${loop_line} does not stop for that. It repeated `${operation}` until that overflowed at `${1}`.
  try: >-
    Make the loop stop at the end of the input too, which may come without a `\n`. There `getchar`
    and `scanf` return `EOF`, and `scanf` leaves its variable as it was.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int c, n = 0;
          while ((c = getchar()) != '\n')
              n = n * 10 + c - '0';
          return n;
      }
    stdin: "12"
    line: 5
