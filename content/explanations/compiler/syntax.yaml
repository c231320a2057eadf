# Text that the compiler cannot parse.

compiler.syntax.conflict-marker:
  pattern: version control conflict marker
  title: A merge has left its markers in the file
  cause: >-
    `${text}` comes from Git, which kept two versions of these lines for you to choose between.
  try: Keep one version, and delete the lines of `<`, `=` and `>`.
  example:
    c: |
      int main(void) {
      <<<<<<< HEAD
          return 0;
      =======
          return 1;
      >>>>>>> other
      }
    line: 2

compiler.syntax.empty-file:
  pattern: ^ISO C (?:forbids an empty translation unit|requires a translation unit to contain)
  title: The file has no code in it
  cause: It is empty, or holds only comments, so there is no `main` to run.
  try: Check that this is the file that you meant, and that it was saved.
  example:
    c: |
      /* to do */
    flags: -ansi -pedantic -Werror

compiler.syntax.open-quote:
  pattern: ^missing terminating '?(["'])'? character
  title: A `${1}` is not closed
  cause: In `${text}`, the text that it opens runs on to the end of the line.
  try: Add the closing `${1}`. A quote or a backslash inside the text needs a `\` before it.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          puts("hello);
          return 0;
      }
    line: 3

compiler.syntax.open-comment:
  pattern: ^unterminated (?:/\* )?comment
  title: This comment is never closed
  cause: Everything from the `/*` on line ${line_number} to the end of the file is inside it.
  try: End it with `*/`.
  example:
    c: |
      int main(void) {
          /* the answer
          return 0;
      }
    line: 2

compiler.syntax.backslash:
  pattern: (?|^stray '\\' in program|^expected expression)
  when:
    token: ^\\$
  title: There is a `\` outside quotes
  cause: >-
    In `${text}`, it means nothing there. Codes such as `\n` and `\0` work only inside quotes.
  try: Put quotes around it, as in `'\n'`, or use `/` to divide.
  example:
    c: |
      int main(void) {
          return \n;
      }
    line: 2

compiler.syntax.accent:
  pattern: (?|^stray '.+' in program|^non-ASCII characters are not allowed)
  when:
    token: ^\xC3[^\x97\xB7]
  title: A name here has an accented letter
  cause: >-
    In `${text}`, the compiler stops at `${token}`. This version of the language allows only the
    letters a to z, digits and `_` in names.
  try: Write the name without accents, everywhere that it appears.
  example:
    c: |
      int main(void) {
          int année = 0;
          return année;
      }
    flags: -ansi -pedantic -Werror
    line: 2

compiler.syntax.stray:
  pattern: (?|^stray '.+' in program|^(?:unexpected character|non-ASCII characters are not allowed|character <U\+\w+> not allowed)|^extended character .* is not valid)
  title: Line ${line_number} has a character that code cannot contain
  cause: >-
    It is at `${after}`. Such characters come from pasting or from a slip on the keyboard, and some
    look like a space, a dash or a quote.
  try: Delete it, and type that part again.
  example:
    c: |
      int main(void) {
          return 3 – 3;
      }
    line: 2

compiler.syntax.string-in-single-quotes:
  pattern: (?|^multi-character character constant|^character constant too long|^multi-character literal with)
  when:
    literal: ^'/\w'$
  title: '`${literal}` has its slash the wrong way round'
  cause: >-
    Codes such as `'\n'` and `'\0'` start with a backslash. With `/`, these are two separate
    characters.
  try: Write `\` in place of `/`.
  example:
    c: |
      int main(void) {
          return '/n' == 0;
      }
    line: 2

compiler.syntax.several-characters:
  pattern: (?|^multi-character character constant|^character constant too long|^multi-character literal with)
  title: '`${literal}` is more than one character'
  cause: >-
    Single quotes hold exactly one character; a space counts, and an accented letter takes several
    bytes.
  try: Use double quotes for a string. A name such as `EOF`, or a number, takes no quotes at all.
  example:
    c: |
      int main(void) {
          return 'yes' == 0;
      }
    line: 2

compiler.syntax.no-character:
  pattern: (?|^empty character constant|^expected expression)
  when:
    after: ^''
  title: There is nothing between these single quotes
  cause: In `${text}`, they must hold exactly one character.
  try: Write `' '` for a space, or `'\0'` for the end of a string.
  example:
    c: |
      int main(void) {
          return '';
      }
    line: 2

compiler.syntax.number:
  pattern: (?|^invalid suffix ["'](\w+)["'] on (?:integer|floating) constant|^unable to find numeric literal operator 'operator""(\w+)'|^invalid digit '([a-z])' in decimal)
  title: A number runs into `${1}`
  cause: In `${text}`, the two are read as one word, and a name cannot start with a digit.
  try: If it is a name, start it with a letter. To multiply, write `*` between them.
  example:
    c: |
      int main(void) {
          int x = 0;
          return 2x;
      }
    line: 3

compiler.syntax.octal:
  pattern: ^invalid digit ["'](\d)["'] in octal constant
  title: A number that starts with 0 cannot contain ${1}
  cause: In `${text}`, the leading 0 makes it a number in base eight.
  try: Leave out the 0. To print one, use a format such as `%02d`.
  example:
    c: |
      int main(void) {
          return 09;
      }
    line: 2

compiler.syntax.repeated-type:
  pattern: ^expected (?:identifier or '\('|unqualified-id)
  when:
    before: ',$'
    token: ^(?:int|char|float|double|long|unsigned)$
  title: A declaration names its type only once
  cause: >-
    In `${text}`, the `${token}` after the comma starts a second declaration inside the first.
  try: >-
    List the variables of one type after a single type name, and declare the others after a `;`.
  example:
    c: |
      int main(void) {
          int low = 0, int high = 0;
          return low;
      }
    line: 2

compiler.syntax.for-parts:
  pattern: ^expected
  when:
    text: '^for ?\((?:[^;]*|[^;]*;[^;]*|(?:[^;]*;){3}[^;]*)\)(?: ?\{)?$'
    before: ^for
  title: A `for` needs exactly two `;` in its parentheses
  cause: >-
    They divide the start, the condition and the step, and `${text}` does not have those three
    parts.
  try: Write it like `for (i = 0; i < n; i++)`.
  example:
    c: |
      int main(void) {
          int i;
          for (i = 0, i < 3, i++) {
          }
          return 0;
      }
    line: 3

compiler.syntax.condition-parentheses:
  pattern: ^expected '\(' (?:before|after)
  when:
    text: \b(?:if|while|for|switch)\b(?! ?\()
  title: The condition needs parentheses
  cause: >-
    In `${text}`, a `(` must come straight after the keyword, and its `)` after the whole condition.
  try: Add them. If there is nothing to test after an `else`, leave out the `if`.
  example:
    c: |
      int main(void) {
          int n = 0;
          if n > 0 {
          }
          return 0;
      }
    line: 3

compiler.syntax.condition-split:
  pattern: ^expected (?:expression|identifier|primary-expression)
  when:
    text: \b(?:if|while) ?\(.*\) ?(?:&&|\|\|)
    open_parentheses: ^0$
    before: (?:\)|&&|\|\|)$
  title: The whole condition needs one pair of parentheses
  cause: >-
    In `${text}`, the condition ends at the `)` that matches its first `(`, and the rest is left
    outside.
  try: Put another pair around all of it.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n > 0) || (n < -5)
              n = 0;
          return 0;
      }
    line: 3

compiler.syntax.word-operator:
  pattern: ^expected
  when:
    token: ^(?:and|or|not)$
    language: ^c$
  title: C has no `${token}`
  cause: It writes `&&` for "and", `||` for "or", and `!` for "not".
  try: Use the symbol.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n > 0 and n < 5)
              n = 0;
          return 0;
      }
    line: 3

compiler.syntax.reversed-comparison:
  pattern: ^expected (?:primary-)?expression
  when:
    before: (?:[^=!<>]=|[<>] ?)$
    token: ^[<>=]$
  title: '`${text}` has no such comparison'
  cause: They are written `<=`, `>=`, `==` and `!=`, with the `=` last and no space inside.
  try: Use one of those.
  example:
    c: |
      int main(void) {
          int n = 0;
          return n => 1;
      }
    line: 3

compiler.syntax.open-parenthesis:
  pattern: ^expected
  when:
    open_parentheses: ^[1-9]
    text: '[;{)]$'
  title: A `)` is missing
  cause: '`${text}` opens more parentheses than it closes.'
  try: Match each `(` with its `)`, from the inside out.
  example:
    c: |
      int main(void) {
          int n = 0;
          return 2 * (n + 0;
      }
    line: 3

compiler.syntax.spare-parenthesis:
  pattern: ^(?:expected|extraneous)
  when:
    open_parentheses: ^-
    token: ^\)$
  title: This `)` has no `(`
  cause: '`${text}` closes more parentheses than it opens.'
  try: Remove it, or add the `(` that goes with it.
  example:
    c: |
      int main(void) {
          int n = 0;
          return 2 * n);
      }
    line: 3

compiler.semicolon.type:
  pattern: (?|^expected ';' after (?:struct|class|union|enum)|^expected ';', identifier or '\(' before)
  title: A `;` is missing after this `}`
  cause: >-
    The definition of a `struct` or a `class` ends with `};`, and line ${line_number} has only the
    brace.
  try: Add the `;`.
  example:
    c: |
      struct point {
          int x;
      }
      int main(void) {
          return 0;
      }
    line: 3

compiler.syntax.heading-parentheses:
  pattern: (?|^expected|declared void|incomplete type 'void')
  when:
    text: ^(?:int main|void \w+) ?\{?$
  title: '`${text}` has no parentheses'
  cause: >-
    A function's name is followed by its parameters in `( )`, even if there are none, and then by
    its body in `{ }`.
  try: Add `(void)` after the name.
  example:
    c: |
      int main {
          return 0;
      }
    line: 1

compiler.syntax.no-body:
  pattern: ^expected
  title: '`${bodiless}` is followed by neither `;` nor `{`'
  cause: The compiler cannot tell whether it announces the function or starts its body.
  try: End it with `;` if the body comes elsewhere, or open the body with `{`.
  example:
    c: |
      int twice(int n)
      int main(void) {
          return 0;
      }
    line: 1

compiler.syntax.heading-semicolon:
  pattern: ^expected (?:identifier or '\('|unqualified-id)
  when:
    token: ^\{$
    previous_text: \);$
  title: This block belongs to no function
  cause: '`${previous_text}` ends in `;`, which makes it a declaration without a body.'
  try: Remove that `;`.
  example:
    c: |
      int twice(int n);
      {
          return 2 * n;
      }
      int main(void) {
          return 0;
      }
    line: 2

compiler.semicolon:
  pattern: ^expected (?:.*';'|initializer before)
  when:
    ends_line: 'yes'
  title: A `;` is missing after `${ending}`
  cause: Without it, the compiler reads on into what follows as if it were the same statement.
  try: Add the `;` there.
  example:
    - c: |
        int main(void) {
            int count = 0

            return count;
        }
      line: 2
    - cpp: |
        int main() {
            int count
            count = 0;
            return count;
        }
      line: 2

compiler.syntax.type-for-value:
  pattern: ^expected (?:primary-)?expression
  when:
    token: ^(?:int|char|float|double|long|unsigned|void)$
  title: '`${token}` is a type, and a value is needed here'
  cause: >-
    In `${text}`, nothing can be declared at this point, and a type cannot be compared or stored.
  try: >-
    Declare the variable on a line of its own, inside `{ }`. To convert a value, put the type in
    parentheses before it.
  example:
    c: |
      int main(void) {
          while (int i < 3) {
          }
          return 0;
      }
    line: 2

compiler.semicolon.colon:
  pattern: ^expected .*';'
  when:
    after: ^:$
  title: This line ends in `:` where it needs `;`
  cause: '`${text}` is a statement, and a `:` follows only a `case` or a label.'
  try: Change it to `;`.
  example:
    c: |
      int main(void) {
          int count = 0:
          return count;
      }
    line: 2

compiler.syntax.unfinished-list:
  pattern: ^expected (?:identifier or '\('|unqualified-id|';' at end of declaration)
  when:
    unfinished: ^(?:int|char|float|double|long|unsigned|bool)(?:$|\b.*,$)
  title: The declaration `${unfinished}` is not finished
  cause: After a type or a `,` the compiler expects the name of a variable.
  try: Add that name, and end the declaration with `;`.
  example:
    c: |
      int main(void) {
          int low, high,
          return 0;
      }

compiler.syntax.missing-operand:
  pattern: ^expected (?:primary-)?expression
  when:
    before: '[-+*/%=<>,&|!(]$'
  title: Something is missing after `${before_text}`
  cause: A value must come next, and the compiler finds `${token}` instead.
  try: Add the value, or remove the operator or comma that is left over.
  example:
    c: |
      int main(void) {
          int n = 0;
          return n + ;
      }
    line: 3

compiler.syntax.missing-statement:
  pattern: (?|^expected (?:expression|statement|primary-expression)|^label at end of compound statement)
  when:
    token: ^\}$
  title: '`${previous_text}` has nothing after it'
  cause: It needs a statement or a value, and the block ends first.
  try: Finish it, or remove it.
  example:
    c: |
      int main(void) {
          int n = 0;
          {
              if (n > 0)
          }
          return 0;
      }
    line: 5

compiler.syntax.missing-separator:
  pattern: ^expected (?:'[),;\]]'|',' or ';'|'=', ','|initializer)
  when:
    before: |-
      [\w"')\]]$
    token: ^[\w"']
  title: Something is missing between `${before_text}` and `${after}`
  cause: Two values or names stand side by side, with nothing to join or divide them.
  try: Add the comma, operator or `;` that belongs there. A name cannot contain a space.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int n = 0;
          printf("%d" n);
          return 0;
      }
    line: 4
