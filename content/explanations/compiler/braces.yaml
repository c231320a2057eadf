# Braces that do not match. These messages are Hone's own, in place of the errors that follow.

compiler.brace.unclosed:
  pattern: ^unclosed brace
  title: The `{` of `${head}` is never closed
  cause: >-
    Going by the indentation, its block should end before line ${outdent_line}, but it has no `}` of
    its own, so the compiler takes the lines after it to be inside it.
  try: Add `}` where the block ends.
  example:
    c: |
      int sum_to(int n) {
          int sum = 0;
          while (n > 0) {
              sum += n;
              n--;
          return sum;
      }
      int main(void) {
          return sum_to(0);
      }
    line: 3
    says: before line 6

compiler.brace:
  pattern: ^unclosed brace
  title: The `{` of `${head}` is never closed
  cause: The file ends while this block is still open.
  try: >-
    Add `}` where the block ends. If it seems to have one, look for a block inside it that does not.
  example:
    c: |
      int main(void) {
          return 0;
    line: 1

compiler.brace.early:
  pattern: ^spare brace
  title: This `}` seems to close its block too early
  cause: >-
    The file has more `}` than `{`, and the one on line ${spare_line} has nothing left to close.
    Going by the indentation, the trouble starts here.
  try: Either remove this `}`, or add the `{` that was meant to go with it.
  example:
    c: |
      int main(void) {
          int n = 2;
          if (n > 1)
              n--;
          }
          return n;
      }
    line: 5

compiler.brace.spare:
  pattern: ^spare brace
  title: This `}` has no `{`
  cause: Every block that was opened before line ${line_number} has already been closed.
  try: Remove it, or add the `{` that was meant to go with it.
  example:
    c: |
      int main(void) {
          return 0;
      }
      }
    line: 4

compiler.brace.nested-function:
  pattern: (?|^ISO C forbids nested functions|function.definition is not allowed here)
  title: '`${function}` is defined inside `${outer_function}`'
  cause: One function cannot be defined in the body of another.
  try: Move all of `${function}` above `${outer_function}`, and only call it from there.
  example:
    - c: |
        int main(void) {
            int twice(int n) { return 2 * n; }
            return twice(0);
        }
      flags: -ansi -pedantic -Werror
      line: 2
    - cpp: |
        int main() {
            int twice(int n) { return 2 * n; }
            return twice(0);
        }
      line: 2
