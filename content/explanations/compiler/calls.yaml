# Calls that do not fit their function, and functions that do not fit their heading.

compiler.arguments.count:
  pattern: (?|^too (few|many) arguments to function|^no matching function for call to '(?=\w+[(']))
  when:
    miscounted: 'yes'
  title: '`${callee}` is given the wrong number of arguments'
  cause: >-
    `${call}` passes ${given}, but line ${signature_line} says `${signature}`, which takes
    ${wanted}.
  try: Pass one value for each parameter, in the same order.
  example:
    - c: |
        int area(int w, int h) { return w * h; }
        int main(void) {
            return area(3);
        }
      line: 3
      says: passes 1
    - cpp: |
        int area(int w, int h) { return w * h; }
        int main() {
            return area(3, 4, 5);
        }
      line: 3

compiler.arguments.count-library:
  pattern: ^too (few|many) arguments to (?:function|method)
  title: '`${callee}` is given too ${1} arguments'
  cause: '`${call}` passes ${given}, and that is not the number that `${callee}` takes.'
  try: Look up its parameters, and pass one value for each.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char line[9];
          fgets(line, 9);
          return 0;
      }
    line: 4

compiler.arguments.not-called:
  pattern: (?|makes integer from pointer.*|incompatible pointer to integer conversion|^invalid conversion from '.*\(\*\)\(|^assigning to .* from incompatible type '[^']*\()
  when:
    function_named: .
  title: '`${function_named}` is named but not called'
  cause: >-
    Without parentheses, `${function_named}` means the function itself rather than its result.
  try: Write `${function_named}()`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int c;
          c = getchar;
          return c == 0;
      }
    line: 4

compiler.format.missing:
  pattern: (?|^passing argument 1 of '\w+' makes pointer from integer|^incompatible integer to pointer conversion passing|^invalid conversion from '[\w ]+' to 'const char\*')
  when:
    callee: ^(?:printf|scanf)$
    argument: ^[^']
  title: '`${callee}` needs a format first'
  cause: >-
    Its first argument is a string that says how to treat the others, and `${argument}` is not a
    string.
  try: Put a format such as `"%d"` before it.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int age = 0;
          if (age) printf(age);
          return 0;
      }
    line: 4

compiler.arguments.char-for-string:
  pattern: (?|^passing argument \d+ of '\w+' makes pointer from integer|^incompatible integer to pointer conversion passing '(?:char|int)' to parameter of type '(?:const )?char \*)
  when:
    expected_type: ^$|char \*
    argument: ^'|\]$
  title: '`${callee}` needs a string, and `${argument}` is a single value'
  cause: >-
    A string is a whole array of characters, written in double quotes or passed by the array's name
    alone. One element, or a character in single quotes, is not one.
  try: Pass the whole string. To work on one character, use `putchar`, `=` or `==` instead.
  example:
    c: |
      #include <string.h>
      int main(void) {
          char word[] = "sun";
          return word[0] == 0 ? strcmp(word[0], "s") : 0;
      }
    line: 4

compiler.arguments.value-for-pointer:
  pattern: (?|^passing argument \d+ of '\w+' makes pointer from integer|^incompatible integer to pointer conversion passing|^invalid conversion from '[\w ]+' to '[\w ]+\*')
  title: '`${callee}` needs an address, and `${argument}` is a plain value'
  cause: >-
    That parameter is a pointer or an array, so `${callee}` would take the value of `${argument}`
    for a place in memory.
  try: >-
    Pass an array or a string if it needs one, or put `&` before a variable that it should change.
  example:
    c: |
      void reset(int *n) { *n = 0; }
      int main(void) {
          int count = 4;
          if (count < 0) reset(count);
          return 0;
      }
    line: 4

compiler.arguments.pointer-for-value:
  pattern: (?|^passing argument \d+ of '\w+' makes integer from pointer|^incompatible pointer to integer conversion passing)
  title: '`${callee}` needs a single value, and `${argument}` is an address'
  cause: >-
    A string, an array or anything with `&` before it is passed as an address, and that parameter is
    a number or a character.
  try: >-
    Pass one element, or a character in single quotes. If `${callee}` is yours and should take an
    array, add `[]` to its parameter.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          putchar("x");
          return 0;
      }
    line: 3

compiler.arguments.pointer-type:
  pattern: (?|^passing argument \d+ of '\w+' from incompatible pointer type|^incompatible pointer types passing)
  title: '`${argument}` is the wrong kind of pointer for `${callee}`'
  cause: It has the type `${given_type}`, and `${callee}` needs `${expected_type}`.
  try: Make the two types agree. An array is passed by its name alone, without `&`.
  example:
    c: |
      void clear(int *a) { a[0] = 0; }
      int main(void) {
          int marks[3];
          clear(&marks);
          return 0;
      }
    line: 4

compiler.arguments.temporary:
  pattern: (?|^cannot bind non-const lvalue reference|^no matching function for call)
  when:
    notes: initializing argument|expects an lvalue
    signature: '&'
  title: '`${callee}` needs a variable that it can change'
  cause: >-
    `${signature}` takes a reference, and `${call}` gives it a value that is not a variable of just
    that type.
  try: Pass a variable, or make the parameter `const` if `${callee}` does not change it.
  example:
    cpp: |
      void grow(int &n) { n++; }
      int main() {
          grow(5);
      }
    line: 3

compiler.arguments.type:
  pattern: (?|^incompatible type for argument|^passing '.+' to parameter of incompatible type|^(?:cannot|could not) convert|^invalid (?:initialization of reference|conversion from)|^no matching function for call)
  when:
    given_type: .
  title: '`${call}` passes the wrong type'
  cause: >-
    One of its arguments has the type `${given_type}`, and line ${signature_line} says
    `${signature}`.
  try: Compare each argument with the parameter in the same position.
  example:
    cpp: |
      int first(int *a) { return a[0]; }
      int main() {
          double marks[2] = {};
          return first(marks);
      }
    line: 4

compiler.arguments.typed:
  pattern: (?|^expected (?:primary-)?expression|^expected '\(' for function-style cast)
  when:
    before: '\w ?\((?:.*,)?(?: ?(?:int|char|float|double|long))?$'
    text: (?<!for|for |if|if |while|while )\((?:.*, ?)?(?:int|char|float|double|long) \**\w
  title: A call does not repeat the types of its arguments
  cause: In `${text}`, the types belong only where the function is declared.
  try: Pass just the names or the values.
  example:
    c: |
      int twice(int n) { return 2 * n; }
      int main(void) {
          int x = 0;
          return twice(int x);
      }
    line: 4

compiler.arguments.empty-brackets:
  pattern: ^expected (?:primary-)?expression
  when:
    token: ^\]$
    before: \[$
  title: There is nothing between these brackets
  cause: In `${text}`, `[]` has no index. Empty brackets belong only in a declaration.
  try: Use the array's name alone for all of it, or give an index for one element.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char word[] = "a";
          puts(word[]);
          return 0;
      }
    line: 4

compiler.arguments.not-a-function:
  pattern: (?|^called object (?:'.+?' |type '.+?' )?is not a function|cannot be used as a function)
  title: '`${called}` is not a function'
  cause: Parentheses after a value mean a call, so `${call}` tries to call it.
  try: >-
    To multiply, write `*` before the parenthesis. To take an element, use `[ ]`. If a variable has
    the name of a function, rename the variable.
  example:
    c: |
      int main(void) {
          int a = 1, b = 2;
          return 2(a + b);
      }
    line: 3

compiler.no-return.recursion:
  pattern: (?|^control reaches end of non-void|^non-void function does not return a value|^no return statement in function)
  title: '`${function}` drops the result of `${dropped_call}`'
  cause: >-
    The inner call returns its value only to this call of `${function}`, which then ends without
    returning anything.
  try: Put `return` before it, or use its value in what you return.
  example:
    c: |
      int gcd(int a, int b) {
          if (b == 0)
              return a;
          gcd(b, a % b);
      }
      int main(void) {
          return gcd(0, 0);
      }
    line: 5

compiler.no-return.main:
  pattern: (?|^control reaches end of non-void|^non-void function does not return a value|^implicit '0' return value from 'main')
  when:
    function: ^main$
  title: '`main` ends without `return 0;`'
  cause: It is declared as `${heading}`, so it must return a number, and C90 does not supply one.
  try: Make `return 0;` its last statement.
  example:
    c: |
      int main(void) {
      }
    flags: -ansi -pedantic -Werror
    line: 2

compiler.no-return.prints:
  pattern: (?|^control reaches end of non-void|^non-void function does not return a value|^no return statement in function)
  when:
    return_line: ^$
  title: '`${function}` prints, but returns nothing'
  cause: >-
    `${heading}` promises a value. Line ${print_line} shows something on the screen, and that gives
    nothing to the caller.
  try: >-
    If the caller needs the result, `return` it. If `${function}` is only meant to print, declare it
    `void`.
  example:
    c: |
      #include <stdio.h>
      int twice(int n) {
          printf("%d", 2 * n);
      }
      int main(void) {
          twice(2);
          return 0;
      }
    line: 4

compiler.no-return.some-paths:
  pattern: (?|^control reaches end of non-void|^non-void function does not return a value)
  title: '`${function}` can end without returning a value'
  cause: >-
    It has a `return` on line ${return_line}, but the compiler sees a way through its conditions and
    loops that meets none.
  try: Decide what `${function}` should give in that case, and return it at the end.
  example:
    c: |
      int sign(int n) {
          if (n > 0)
              return 1;
      }
      int main(void) {
          return sign(1) - 1;
      }
    line: 4

compiler.no-return:
  pattern: (?|^control reaches end of non-void|^non-void function does not return a value|^no return statement in function)
  title: '`${function}` never returns a value'
  cause: '`${heading}` promises one, and its body has no `return`.'
  try: Return the result, or declare `${function}` as `void` if it has none.
  example:
    c: |
      int reset(int *n) {
          *n = 0;
      }
      int main(void) {
          int n;
          reset(&n);
          return 0;
      }
    line: 3

compiler.return.bare:
  pattern: (?|^'return' with no value|^return-statement with no value|^non-void function '\w+' should return a value)
  title: This `return` has no value
  cause: '`${heading}` promises the caller one.'
  try: Put the result after `return`.
  example:
    c: |
      int half(int n) {
          if (n < 0)
              return;
          return n / 2;
      }
      int main(void) {
          return half(0);
      }
    line: 3

compiler.return.from-void:
  pattern: (?|^'return' with a value, in function returning void|^return-statement with a value|^void function '\w+' should not return a value)
  title: '`${function}` is `void`, but returns a value'
  cause: '`${heading}` says that it gives nothing back, and `${statement}` does.'
  try: Change `void` to the type of the result, or write just `return;`.
  example:
    c: |
      void half(int n) {
          return n / 2;
      }
      int main(void) {
          half(0);
          return 0;
      }
    line: 2

compiler.return.pop:
  pattern: (?|^void value not ignored|(?:with an (?:expression|rvalue) of|from incompatible) type 'void')
  when:
    text: \.pop(?:_back|_front)?\(\)
  title: '`pop` removes an element, but does not return it'
  cause: '`${text}` uses its result, and it has none.'
  try: Get the element with `top()`, `front()` or `back()` first, and then remove it.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks(1);
          int last = marks.pop_back();
          return last;
      }
    line: 4

compiler.return.void-used:
  pattern: (?|^void value not ignored|^invalid use of void expression|(?:with an expression of|from) incompatible type 'void'|with an rvalue of type 'void'$)
  title: '`${text}` uses the result of a function that has none'
  cause: The function that it calls is declared `void`, so there is no value to store or pass on.
  try: Call it as a statement of its own, or give it a result type and a `return`.
  example:
    c: |
      void greet(void) {}
      int main(void) {
          int n = greet();
          return n;
      }
    line: 3

compiler.return.pointer-as-value:
  pattern: (?|^returning '(.+?)' from a function with return type '(.+?)' makes integer from pointer|^incompatible pointer to integer conversion returning '(.+?)' from a function with result type '(.+?)')
  title: '`${function}` returns an address as if it were one `${2}`'
  cause: >-
    `${statement}` gives a pointer (`${1}`), such as a whole string or array, and `${heading}`
    promises a single `${2}`.
  try: Make the result type a pointer, or return one element.
  example:
    c: |
      char pick(char *word) {
          return word;
      }
      int main(void) {
          return pick("a") && 0;
      }
    line: 2

compiler.local-returned:
  pattern: (?|returns address of local|(?:address of|reference to) (?:local variable|stack memory))
  title: '`${function}` returns the address of a local variable'
  cause: >-
    What `${statement}` points to ends when `${function}` does, so the caller gets a pointer to
    nothing.
  try: >-
    Return the value itself, fill an array that the caller passes in, or use memory from `malloc` or
    `new`.
  example:
    c: |
      int *make(void) {
          int n = 1;
          return &n;
      }
      int main(void) {
          make();
          return 0;
      }
    line: 3

compiler.signature.main-result:
  pattern: (?|^return type of 'main' is not 'int'|^'(?:::)?main' must return 'int')
  title: '`main` must return `int`'
  cause: >-
    It is declared as `${heading}`, and the system takes its result as the program's exit status.
  try: Declare it as `int main`, and end it with `return 0;`.
  example:
    c: |
      void main(void) {
      }
    line: 1

compiler.signature.main-parameters:
  pattern: (?|^'(?:int )?main(?:\(.*\))?' takes only zero or two arguments|^(?:first|second|third) (?:argument|parameter) of '(?:int )?main|^(?:only one parameter on|too many parameters \(\d+\) for) 'main')
  title: '`main` cannot take these parameters'
  cause: >-
    `${heading}` would not receive the program's input: nothing passes it to `main`.
  try: Write `int main(void)`, declare the variables inside it, and read their values there.
  example:
    c: |
      int main(int n) {
          return n - n;
      }
    line: 1

compiler.signature.no-type:
  pattern: (?|^(?:return type|type of '\w+'|type) defaults to 'int'|^type specifier missing, defaults to 'int'|^parameter '\w+' was not declared, default|^ISO C\+\+ forbids declaration of '\w+' with no type|requires a type specifier for all declarations|^a type specifier is required)
  when:
    text: '^[\w *]+\([^;{]*\)(?: ?\{|$)'
  title: A type is missing in `${text}`
  cause: A function's heading gives the type of its result, and a type before each parameter.
  try: Add the missing type, such as `int`, or `void` for a function that returns nothing.
  example:
    c: |
      twice(int n) {
          return 2 * n;
      }
      int main(void) {
          return twice(0);
      }
    line: 1

compiler.signature.conflict:
  pattern: (?|^conflicting types for '(\w+)'|^ambiguating new declaration of '.*?(\w+)\(|^argument \d+ of type .* (?:with mismatched bound|declared as)()|^functions that differ only in their return type())
  when:
    note_line: .
  title: This does not match the earlier declaration
  cause: Line ${note_line} declares it with other types than `${text}` does.
  try: Make the two agree in the result and in every parameter.
  example:
    c: |
      int half(int n);
      double half(double n) { return n / 2; }
      int main(void) {
          return 0;
      }
    line: 2

compiler.signature.library-name:
  pattern: (?|^conflicting types for (?:built-in function )?'(\w+)'|^incompatible redeclaration of library function '(\w+)')
  title: The C library already has a `${1}`
  cause: '`${text}` declares it again with other types.'
  try: Give yours another name.
  example:
    c: |
      #include <stdio.h>
      int getline(char line[]) { return line[0]; }
      int main(void) {
          puts("");
          return 0;
      }
    line: 2

compiler.recursion:
  pattern: (?|^infinite recursion detected|^all paths through this function will call itself)
  title: '`${function}` always calls itself'
  cause: Every way through it leads to another call of `${function}`, so none of them can finish.
  try: Before that call, add a case that returns without it.
  example:
    c: |
      int down(int n) {
          return down(n - 1);
      }
      int main(void) {
          return 0;
      }
    line: 1
