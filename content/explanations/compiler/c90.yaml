# What -ansi -pedantic refuses. The remark in general.yaml adds that the flags are the reason.

compiler.c90.loop-declaration:
  pattern: (?|loop initial declarations are only allowed|variable declarations? in for loop)
  title: '`${variable}` cannot be declared inside the `for`'
  cause: In C90, the oldest standard C, a `for` can set its counter but cannot declare it.
  try: >-
    Declare `${variable_type} ${variable};` at the top of the block, and leave the type out of the
    `for`.
  example:
    c: |
      int main(void) {
          int sum = 0;
          for (int i = 0; i < 3; i++)
              sum += i;
          return sum;
      }
    flags: -ansi -pedantic -Werror
    line: 3
    says: the session's flags

compiler.c90.late-declaration:
  pattern: (?|ISO C90 forbids mix(?:ed|ing) declarations and code|mixing declarations and code is)
  title: '`${variable}` is declared after a statement'
  cause: >-
    In C90, the oldest standard C, all of a block's declarations come before its first statement.
  try: >-
    Move the declaration of `${variable}` up to just after the block's `{`. If its value or size is
    known only here, declare it there and set it here.
  example:
    c: |
      int main(void) {
          int a;
          a = 0;
          int b = a;
          return b;
      }
    flags: -ansi -pedantic -Werror
    line: 4

compiler.c90.variable-length:
  pattern: (?|forbids variable length array|variable length arrays? (?:are a C99|used|in C\+\+|folded))
  title: The size of `${variable}` is not a constant
  cause: >-
    `${declarator}` takes its size from a variable, even if that is `const`, and here an array's
    size must be fixed when the program is compiled.
  try: Give it the largest size that it can need, as a number or a `#define`.
  example:
    c: |
      int main(void) {
          int n = 3;
          int marks[n];
          marks[0] = 0;
          return marks[0];
      }
    flags: -ansi -pedantic -Werror
    line: 3
    says: marks[n]

compiler.c90.comment:
  pattern: ^(?:C\+\+ style|//) comments are not allowed
  title: A `//` comment is not allowed here
  cause: >-
    C90, the oldest standard C, has only `/* … */` comments, and line ${line_number} has
    `${comment}`.
  try: Rewrite it, and any others like it, between `/*` and `*/`.
  example:
    c: |
      int main(void) {
          return 0; // all is well
      }
    flags: -ansi -pedantic -Werror
    line: 2

compiler.c90.conversion:
  pattern: ^ISO C90 does not support the '(.+?)' (?:gnu_\w+ )?(?:format|length modifier)
  title: C90 has no `${1}` in a format
  cause: '`${format}` uses it, and it came only with later versions of C.'
  try: >-
    In `printf`, use `%f` for both `float` and `double`, and `%ld` or `%lu` for large whole numbers.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          printf("%lf\n", 0.5);
          return 0;
      }
    flags: -ansi -pedantic -Werror
    line: 3

compiler.c90.long-long:
  pattern: (?|^ISO C90 does not support 'long long'|^'long long' is an extension)
  title: C90 has no `long long`
  cause: '`${text}` uses a type that came only with later versions of C.'
  try: Use `long`.
  example:
    c: |
      int main(void) {
          long long big = 0;
          return (int)big;
      }
    flags: -ansi -pedantic -Werror
    line: 2

compiler.c90.enum-comma:
  pattern: ^commas? at (?:the )?end of enumerator list
  title: C90 allows no comma after the last name of an `enum`
  cause: '`${text}` has one.'
  try: Take that last comma out.
  example:
    c: |
      enum state {
          INSIDE,
          OUTSIDE,
      };
      int main(void) { return INSIDE; }
    flags: -ansi -pedantic -Werror
    line: 3
