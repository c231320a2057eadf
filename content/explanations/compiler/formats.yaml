# The formats of printf and scanf.

compiler.format.scanf-string-into-char:
  pattern: ^format (?:'.+' expects argument|specifies type)
  when:
    callee: scanf
    conversion: s$
    type: ^(?:char|int)$
  title: '`${conversion}` reads a whole word, and `${value}` is a single value'
  cause: '`${callee}` needs an array of `char` to put the word in.'
  try: >-
    Pass an array by its name alone. To read one character into a `char`, use `%c` and `&${value}`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char letter = 0;
          if (letter) scanf("%s", letter);
          return 0;
      }
    line: 4

compiler.format.scanf-address:
  pattern: ^format (?:'.+' expects argument|specifies type)
  when:
    callee: scanf
    type: ^[\w ]+$
  title: '`${callee}` needs `&` before `${value}`'
  cause: >-
    To store what it reads, `${callee}` must be told where `${value}` is. Without `&` it gets only
    its present value, and takes that for an address.
  try: Write `&${value}`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int age = 0;
          scanf("%d", age);
          return 0;
      }
    line: 4

compiler.format.scanf-array:
  pattern: ^format (?:'.+' expects argument|specifies type)
  when:
    callee: scanf
    type: \(\*\)|\*\*
    value: ^&
  title: '`${plain_value}` needs no `&` here'
  cause: It is an array or a pointer, so its name already stands for an address.
  try: >-
    To read a string, pass just `${plain_value}`. To read one element, pass `&${plain_value}[i]`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char name[20];
          scanf("%19s", &name);
          return 0;
      }
    line: 4

compiler.format.scanf-type:
  pattern: ^format (?:'.+' expects argument|specifies type)
  when:
    callee: scanf
  title: '`${conversion}` cannot read into `${plain_value}`'
  cause: >-
    `${plain_value}` holds `${base_type}` values, and `${conversion}` stores another type, so it
    would be left with nonsense.
  try: Use `${fitting}`, or change the type of `${plain_value}`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          double price;
          scanf("%f", &price);
          return 0;
      }
    line: 4
    says: '%lf'

compiler.format.printf-address:
  pattern: ^format (?:'.+' expects argument|specifies type)
  when:
    callee: printf
    value: ^&
  title: '`${callee}` needs no `&` before `${plain_value}`'
  cause: >-
    `${value}` is the address of `${plain_value}`, and `${conversion}` is there to print its value.
    Only `scanf` needs addresses.
  try: Remove the `&`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int age = 7;
          printf("%d", &age);
          return 0;
      }
    line: 4

compiler.format.printf-array:
  pattern: ^format (?:'.+' expects argument|specifies type)
  when:
    callee: printf
    type: ^(?!(?:const )?char)[\w ]+ ?\*$
  title: '`${conversion}` cannot print `${value}`'
  cause: >-
    `${value}` is an array or a pointer (`${type}`), and `${callee}` prints only single values and
    strings of `char`.
  try: Print one element at a time, in a loop.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int marks[2] = {4, 7};
          printf("%d", marks);
          return 0;
      }
    line: 4

compiler.format.printf-string-object:
  pattern: (?|^format (?:'.+' expects argument|specifies type).*basic_string|^cannot pass (?:non-trivial )?object of (?:non-trivial )?type '.*string)
  title: '`printf` cannot print a `std::string`'
  cause: In `${text}`, `%s` needs a C string.
  try: Add `.c_str()` to the string, or print it with `std::cout`.
  example:
    cpp: |
      #include <cstdio>
      #include <string>
      int main() {
          std::string name;
          if (name.size()) printf("%s", name);
      }
    line: 5

compiler.format.printf-type:
  pattern: ^format (?:'.+' expects argument|specifies type)
  title: '`${conversion}` does not fit `${value}`'
  cause: >-
    `${value}` has the type `${type}`. `${callee}` does not convert it, so it would print nonsense
    or crash.
  try: Use `${fitting}`, or pass a value of the type that `${conversion}` is for.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          double price = 2.5;
          printf("%d", price);
          return 0;
      }
    line: 4
    says: Use `%f`

compiler.format.other-type:
  pattern: ^format (?:'.+' expects argument|specifies type)
  title: '`${conversion}` does not fit `${value}`'
  cause: >-
    `${value}` has the type `${type}`, and `${callee}` handles only numbers, characters and strings.
  try: Pass one of its members or elements.
  example:
    c: |
      #include <stdio.h>
      struct point { int x; };
      int main(void) {
          struct point corner = {0};
          printf("%d", corner);
          return 0;
      }
    line: 5

compiler.format.too-few:
  pattern: (?|^format '.+' expects a matching|^more '%' conversions than data arguments)
  title: '`${spare_conversion}` has no value to go with it'
  cause: '`${format}` has more conversions than there are arguments after it.'
  try: Pass one for each, after the closing quote. To print a `%` itself, write `%%`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          printf("%d and %d", 1);
          return 0;
      }
    line: 3

compiler.format.too-many:
  pattern: (?|^too many arguments for format|^data argument not used by format string)
  title: '`${spare_value}` has no place in the format'
  cause: >-
    `${format}` has fewer conversions than there are arguments after it, so `${callee}` ignores
    `${spare_value}`.
  try: Add a conversion such as `%d` for it, inside the one pair of quotes.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int total = 3;
          printf("Total: ", total);
          return 0;
      }
    line: 4

compiler.format.scanf-precision:
  pattern: (?|^unknown conversion type character '\.'|^invalid conversion specifier '\.')
  when:
    callee: scanf
  title: '`${callee}` takes no number of decimals'
  cause: '`${format}` has one, and that belongs only in `printf`.'
  try: Read with plain `%f` or `%lf`, and round when you print.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          float price;
          scanf("%.2f", &price);
          return 0;
      }
    line: 4

compiler.format.unknown:
  pattern: (?|^unknown conversion type character|^invalid conversion specifier|^ISO C(?:\+\+\d*)? does not support the '%|^(?:spurious trailing '%'|incomplete format specifier|conversion lacks type)|^'%?\w' (?:conversion specifier )?is not supported by ISO C)
  title: '`${format}` has a `%` that `${callee}` does not know'
  cause: After `%` comes a small letter for the type, such as `d`, `f`, `c` or `s`.
  try: Correct the letter. To print a `%` itself, write `%%`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          printf("100%!");
          return 0;
      }
    line: 3

compiler.format.overflow:
  pattern: (?|(?:directive writing|writing a terminating nul|directive output may be truncated)|^'sprintf' will always overflow)
  title: The text may not fit in its array
  cause: >-
    `${call}` can produce more characters than there is room for, counting the `'\0'` at the end. An
    `int` can take 11.
  try: Make the array larger.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char digits[2];
          int n = 0;
          if (n) sprintf(digits, "n=%d", n);
          return 0;
      }
    line: 5

compiler.format.empty:
  pattern: (?|^zero-length \w+ format string|^format string is empty)
  title: '`${callee}("")` does nothing'
  cause: Its format is empty.
  try: Remove the call, or write `"\n"` if you want a new line.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          printf("");
          return 0;
      }
    line: 3

compiler.format.not-literal:
  pattern: ^format (?:string is )?not a string literal
  title: '`${argument}` is used as a format'
  cause: Any `%` in it would be taken for a conversion.
  try: Write `"%s"` as the format, and pass `${argument}` after it.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char word[] = "a";
          printf(word);
          return 0;
      }
    flags: -Wformat-security
    line: 4
