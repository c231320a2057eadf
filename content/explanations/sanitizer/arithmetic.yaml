# UBSan's messages about numbers.

sanitizer.overflow.endless:
  pattern: |-
    ^signed integer overflow: (.+) cannot be represented in type '(.+?)'
  when:
    endless: 'yes'
  title: '`${loop}` never reached its end'
  cause: >-
    No pass changes `${loop_variables}` in a way that could end it, so it repeated `${operation}`
    until `${1}` no longer fitted in `${2}`.
  try: Make each pass take the loop closer to the point where `${loop_condition}` is false.
  example:
    c: |
      int main(void) {
          int n = 5, power = 1;
          while (n > 0)
              power *= 2;
          return power;
      }
    line: 4

sanitizer.overflow.in-loop:
  pattern: |-
    ^signed integer overflow: (.+) cannot be represented in type '(int)'
  title: '`${operation}` outgrew `${2}`'
  cause: >-
    In `${loop}` it came to `${1}`, and an `int` holds only about 2.1 billion either side of zero.
  try: >-
    Check whether the loop runs more often than you mean, or keeps a value that should start afresh.
    If the number really is this large, use a wider type.
  example:
    c: |
      int main(void) {
          int product = 1;
          for (int i = 1; i < 20; i++)
              product *= i;
          return product;
      }
    line: 4

sanitizer.overflow.named:
  pattern: |-
    ^signed integer overflow: (.+) cannot be represented in type '(.+?)'
  title: '`${operation}` does not fit in `${2}`'
  cause: >-
    Here that is `${1}`. The type of a result comes from its operands, not from the variable that
    receives it.
  try: >-
    Check whether the values should be this large; if so, give one of the operands a wider type.
  example:
    c: |
      int main(void) {
          int side = 100000;
          long area = side * side;
          return area < 0;
      }
    line: 3

sanitizer.overflow:
  pattern: |-
    (?|^signed integer overflow: (.+) cannot be represented in type '(.+?)'|^(negation of \S+) cannot be represented in type '(.+?)')
  title: The number is too large for `${2}`
  cause: '`${1}` does not fit in the type `${2}`.'
  try: Check whether the values should be this large; if so, use a wider type.
  example:
    c: |
      int main(void) {
          int lowest = -2147483647 - 1;
          return -lowest;
      }
    line: 3

sanitizer.zero-division.named:
  pattern: ^division by zero
  when:
    operator: ^[/%]
  title: '`${right}` is 0, so `${operation}` divides by zero'
  cause: A whole number cannot be divided by 0, and it has no remainder either.
  try: Find out which input makes `${right}` 0, and decide what should happen then.
  example:
    c: |
      int main(void) {
          int sum = 0, count = 0;
          return sum / count;
      }
    line: 3

sanitizer.zero-division:
  pattern: ^division by zero|^FPE
  general: true
  title: Division by zero
  cause: The value on the right of `/` or `%` was 0 here.
  try: Find out which input makes it so, and decide what should happen then.
  example:
    c: |
      #define MEAN(sum, count) ((sum) / (count))
      int main(void) {
          int count = 0;
          return MEAN(1, count);
      }

sanitizer.shift:
  pattern: (?|^shift exponent (-?\d+) is|^left shift of \S+ (?:value \S+|by (\d+) places))
  title: '`${operation}` shifts too far'
  cause: >-
    A shift must be by less than the number of bits in its left side, which for a plain `1` is 32,
    and its result must fit that type.
  try: Check `${right}`, or start from a wider value such as `1ULL`.
  example:
    c: |
      int main(void) {
          int bits = 40;
          return 1 << bits;
      }
    line: 3

sanitizer.array-size:
  pattern: ^variable length array bound evaluates to non-positive value (-?\d+)
  title: This array would have ${1} elements
  cause: An array gets its size at the moment that it is declared, and `${text}` needs at least 1.
  try: Declare it after its size has been read, and handle the case in which that is 0.
  example:
    c: |
      int main(void) {
          int n = 0;
          int marks[n];
          return sizeof marks;
      }
    line: 3

sanitizer.no-return:
  pattern: ^execution reached the end of a value-returning function
  title: '`${function}` ended without returning a value'
  cause: '`${heading}` promises one, and this time no `return` was reached.'
  try: Make every way through it end in a `return`, or declare it `void`.
  example:
    cpp: |
      int sign(int n) {
          if (n > 0)
              return 1;
      }
      int main() {
          return sign(0);
      }
    line: 1

sanitizer.unset.bool:
  pattern: ^load of value \d+, which is not a valid value for type '(?:_B|b)ool'
  title: A `bool` on this line was never set
  cause: '`${text}` reads one that is neither true nor false, but leftover memory.'
  try: Give it a value where it is declared, or in the constructor.
  example:
    cpp: |
      struct Lamp { bool lit; };
      int main() {
          Lamp *lamp = new Lamp;
          return lamp->lit;
      }
    line: 4
