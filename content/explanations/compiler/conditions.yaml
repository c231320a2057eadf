# Conditions, comparisons, and the statements that they govern.

compiler.assignment-in-condition.precedence:
  pattern: (?|^suggest parentheses around assignment used as truth value|^using the result of an assignment as a condition)
  when:
    assigned_value: '[!=<>]='
  title: '`${assigned}` gets the result of a comparison'
  cause: >-
    `=` is done last, so `${assignment}` first works out all of `${assigned_value}`, and stores only
    1 or 0.
  try: >-
    If you mean to store a value and then test it, put parentheses around the assignment. If you
    mean to compare, write `==`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int c;
          while (c = getchar() != EOF)
              putchar(c);
          return 0;
      }
    line: 4

compiler.assignment-in-condition:
  pattern: (?|^suggest parentheses around assignment used as truth value|^using the result of an assignment as a condition)
  title: '`=` stores a value, and does not compare'
  cause: >-
    `${assignment}` sets `${assigned}` to `${assigned_value}`, and the condition then holds unless
    that is 0.
  try: >-
    To compare, write `==`. If the assignment is meant, put a second pair of parentheses around it.
  example:
    c: |
      int main(void) {
          int lives = 3;
          if (lives = 0)
              return 1;
          return 0;
      }
    line: 3

compiler.comparison.chained:
  pattern: (?|^comparisons like 'X<=Y<=Z'|^chained comparison|^(?:result of )?comparison of constant .* with (?:boolean expression|expression of type 'bool'))
  title: '`${chain}` does not chain as it does in maths'
  cause: >-
    `${chain_start}` is worked out first and gives 1 or 0, and it is that number which is compared
    with `${chain_end}`.
  try: Write two comparisons, joined by `&&`.
  example:
    c: |
      int main(void) {
          int n = 50;
          return 0 < n < 10;
      }
    line: 3

compiler.comparison.literal-character:
  pattern: (?|^comparison between pointer and integer|^ISO C\+\+ forbids comparison between pointer and integer|^(?:result of )?comparison (?:with|against a) string literal)
  when:
    right: ^"(?:\\?.)"$
    left_is_number: 'yes'
  title: '`${right}` is a string, not a character'
  cause: >-
    Double quotes make a string even of one letter, so `${operation}` compares a character with the
    string's address.
  try: Use single quotes.
  example:
    c: |
      int main(void) {
          char answer = 'y';
          return answer == "n";
      }
    line: 3

compiler.comparison.strings:
  pattern: (?|^(?:result of )?comparison (?:with|against a) string literal|^comparison between two arrays|^array comparison always evaluates)
  title: '`${operator}` does not compare the text of strings'
  cause: '`${operation}` compares where the two are in memory, and not what they hold.'
  try: >-
    Use `strcmp(${left}, ${right})`, which gives 0 for equal strings. For other arrays, compare the
    elements in a loop.
  example:
    c: |
      int main(void) {
          char answer[] = "yes";
          return answer == "no";
      }
    line: 3

compiler.comparison.pointer:
  pattern: (?|^(?:ordered )?comparison between pointer and (?:integer|zero character)|^ISO C\+\+ forbids comparison between pointer and integer)
  title: '`${operation}` compares an address with a single value'
  cause: >-
    One side is a whole array, a string or a pointer, and the other is a number or a character.
  try: Take one element with `[ ]` or `*`. If one side is a function, call it with `()`.
  example:
    c: |
      int main(void) {
          char word[] = "a";
          return word == 'b';
      }
    line: 3

compiler.comparison.signedness:
  pattern: ^comparison of integer(?:s| expressions) of different sign
  title: '`${operation}` compares a signed number with an unsigned one'
  cause: >-
    Lengths and sizes, as from `strlen`, `sizeof` and `size()`, are unsigned. The other side is
    converted to match, so a negative number there would count as huge.
  try: 'Give both sides one type: keep the length in an `int`, or make the counter a `size_t`.'
  example:
    c: |
      #include <string.h>
      int main(void) {
          char word[] = "sun";
          int i = 0;
          while (i < strlen(word))
              i++;
          return 0;
      }
    line: 5

compiler.comparison.always:
  pattern: (?|^(?:result of )?comparison .*is always (true|false)|^self-comparison always evaluates to (true|false)|^overlapping comparisons always evaluate to (true|false))
  title: '`${operation}` is always ${1}'
  cause: No value that `${left}` can have would give the other answer.
  try: >-
    Check that each side is what you mean, and that its type can hold the values that you test for.
  example:
    c: |
      int main(void) {
          int a = 1;
          return a != a;
      }
    line: 3

compiler.comparison.function:
  pattern: (?|^the address of '(?:.* )?(\w+)(?:\(.*\))?' will (?:always evaluate|never be NULL)|^address of (?:function|array) '(\w+)' will always evaluate)
  title: The test of `${1}` is always true
  cause: By its name alone, a function or an array stands for its address, which is never zero.
  try: Call a function with `( )`, or test an element of an array.
  example:
    c: |
      int ready(void) { return 0; }
      int main(void) {
          if (ready)
              return 0;
          return 0;
      }
    line: 3

compiler.precedence.and-or:
  pattern: (?|^suggest parentheses around '&&' within '\|\|'|^'&&' within '\|\|')
  title: '`&&` and `||` are mixed without parentheses'
  cause: >-
    `&&` is done first, so `${operation}` counts as one test, whatever the order in which the tests
    are written.
  try: Add parentheses to show the grouping that you mean.
  example:
    c: |
      int main(void) {
          int a = 0, b = 1, c = 0;
          return a || b && c;
      }
    line: 3

compiler.precedence.not:
  pattern: ^logical not is only applied to the left hand side
  title: The `!` applies only to what is next to it
  cause: In `${text}` it turns the left side into 1 or 0 before the comparison is made.
  try: Put parentheses around the whole comparison, or use the opposite one, such as `!=`.
  example:
    c: |
      int main(void) {
          int a = 1, b = 2;
          return !a == b;
      }
    line: 3

compiler.precedence.bits:
  pattern: (?|^suggest parentheses around (?:comparison|arithmetic) in operand of '([&|^])'|^([&|^]) has lower precedence than)
  title: '`${1}` is done after the operators around it'
  cause: In `${text}`, `${1}` works on bits, and comes after both comparisons and arithmetic.
  try: >-
    For "and" and "or", write `&&` and `||`; for a power, multiply. If you do mean bits, add
    parentheses.
  example:
    c: |
      int main(void) {
          int n = 2;
          return n & 1 == 1;
      }
    line: 3

compiler.stray-semicolon:
  pattern: (?|^this '\w+' clause does not guard|^suggest braces around empty body|^(?:if statement|for loop|while loop) has empty body|^misleading indentation)
  when:
    body: ^;$
  title: The `;` after `${control}` is its whole body
  cause: >-
    A `;` alone is a statement that does nothing. What comes after it is not governed by
    `${control}`, and runs exactly once.
  try: Remove the `;`.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n > 5);
              n = 0;
          return n;
      }
    line: 3

compiler.indentation:
  pattern: (?|^this '\w+' clause does not guard|^misleading indentation)
  title: '`${control}` governs only one statement'
  cause: >-
    Without braces, that is `${body}`. The next one, on line ${note_line}, is laid out as if it
    belonged too, but does not.
  try: Put `{ }` around all that belongs, or move the next statement to the left.
  example:
    c: |
      int main(void) {
          int a = 0, b = 0;
          if (a > 5)
              a = 0;
              b = 0;
          return a + b;
      }
    line: 3

compiler.else.dangling:
  pattern: explicit braces to avoid (?:ambiguous 'else'|dangling else)
  title: It is unclear which `if` the `else` belongs to
  cause: >-
    An `else` goes with the nearest `if` before it, however it is indented, and around `${text}` one
    `if` is directly inside another.
  try: Put `{ }` around the body of the outer `if`.
  example:
    c: |
      int main(void) {
          int a = 0;
          if (a > 0)
              if (a > 9)
                  a = 9;
              else
                  a = 1;
          return a;
      }

compiler.else.condition:
  pattern: ^expected
  when:
    text: ^\}? ?else ?\(
  title: '`else` takes no condition'
  cause: In `${text}`, the parentheses are read as the start of a statement.
  try: Write `else if (…)` to test something more, or just `else` for all the other cases.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n > 0) {
              n = 1;
          } else (n < 0) {
              n = -1;
          }
          return 0;
      }
    line: 5

compiler.else.after-semicolon:
  pattern: (?|^'else' without a previous 'if'|^expected (?:expression|'\}' before 'else'))
  when:
    token: ^else$
    if_body: ^;$
  title: This `else` has lost its `if`
  cause: The `if` on line ${if_line} has a `;` right after its condition, and that ends it.
  try: Remove that `;`.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n > 0); {
              n = 1;
          } else {
              n = 2;
          }
          return 0;
      }
    line: 5

compiler.else.alone:
  pattern: (?|^'else' without a previous 'if'|^expected (?:expression|'\}' before 'else'))
  when:
    token: ^else$
  title: This `else` has no `if` just before it
  cause: >-
    An `else` must come straight after the one statement or block that its `if` governs, and
    something else stands before line ${line_number}.
  try: Put `{ }` around all the statements of the `if`, and check that no `;` follows its `}`.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n > 0)
              n = 1;
          n++;
          else
              n = 2;
          return 0;
      }
    line: 6

compiler.switch.fall-through:
  pattern: (?|^this statement may fall through|^unannotated fall-through)
  title: This case runs on into the next
  cause: After `${text}` there is no `break`, so the statements of the next case run as well.
  try: End the case with `break;`.
  example:
    c: |
      int main(void) {
          int n = 1;
          switch (n) {
          case 1:
              n = 5;
          case 2:
              n = 0;
          }
          return 0;
      }
    line: 5

compiler.switch.not-integer:
  pattern: (?|^switch quantity not an integer|^statement requires expression of integer type)
  title: '`switch` cannot choose by `${condition}`'
  cause: It works only on whole numbers and single characters, not on strings or fractions.
  try: Use a chain of `if` and `else if`.
  example:
    c: |
      int main(void) {
          double mark = 1;
          switch (mark) {
          }
          return 0;
      }
    line: 3

compiler.switch.label:
  pattern: (?|^case label does not reduce to an integer constant|^expression is not an integer constant expression|^case value is not a constant)
  when:
    text: ^case
  title: A `case` needs one constant
  cause: '`${text}` has something else, such as a variable, a condition or a string.'
  try: Use a number, or a character in single quotes. For anything more, use `if`.
  example:
    c: |
      int main(void) {
          int n = 1, limit = 2;
          switch (n) {
          case limit:
              break;
          }
          return 0;
      }
    line: 4

compiler.switch.declaration:
  pattern: (?|^jump to case label|^cannot jump from switch statement to this case label)
  title: This case jumps over a declaration
  cause: >-
    The variable declared on line ${note_line} would still exist here, without ever being given its
    value.
  try: Put `{ }` around the statements of the case that declares it.
  example:
    cpp: |
      int main() {
          int kind = 0;
          switch (kind) {
          case 1:
              int n = 5;
              return n;
          case 2:
              break;
          }
      }
    line: 7

compiler.frozen-loop:
  pattern: ^variables? .* used in loop condition not modified in loop body
  title: Nothing in this loop changes `${loop_variables}`
  cause: It repeats while `${loop_condition}`, so that condition can never end it.
  try: Check that the loop's step changes the variable that it tests.
  example:
    c: |
      int main(void) {
          int i = 0;
          for (int j = 9; j < 3; i++)
              continue;
          return i;
      }
    compiler: clang
    flags: -Werror
    line: 3

compiler.break:
  pattern: ^'?(break|continue)'? statement not (?:with)?in (?:a )?loop
  title: This `${1}` is not inside a loop
  cause: No loop in `${function}` surrounds line ${line_number}.
  try: >-
    Check the loop's braces, and that no `;` follows its heading. To leave a function, use `return`.
  example:
    c: |
      int main(void) {
          if (1)
              break;
          return 0;
      }
    line: 3
