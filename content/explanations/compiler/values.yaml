# Assignments, arrays, pointers, and values that go nowhere.

compiler.unset:
  pattern: (?|^'([\w.]+)(?:\[.*)?' is used uninitialized|^variable '(\w+)' is uninitialized when used)
  title: '`${1}` is read before it has a value'
  cause: >-
    A local variable does not start at 0: until it is set, it holds whatever was left in that
    memory.
  try: Give `${1}` a starting value where it is declared, or read one into it first.
  example:
    c: |
      int main(void) {
          int total;
          total += 1;
          return total && 0;
      }
    flags: -Werror
    line: 3

compiler.unset.sometimes:
  pattern: (?|^'\*?(\w+)[^']*' may be used uninitialized|^variable '(\w+)' is used uninitialized whenever)
  title: '`${1}` may be read before it has a value'
  cause: On some ways through `${function}`, nothing sets it before it is used.
  try: Give `${1}` a starting value where it is declared.
  example:
    c: |
      int main(void) {
          int sign, n = 1;
          if (n > 0)
              sign = 0;
          else if (n < 0)
              sign = 1;
          return sign;
      }
    compiler: clang

compiler.no-effect.comparison:
  pattern: (?|^statement (?:with|has) no effect|^value computed is not used|^equality comparison result unused)
  when:
    dropped: ^[\w\[\].>*-]+ ?==
  title: '`${dropped}` compares, and stores nothing'
  cause: '`==` asks whether two values are equal, and here the answer is thrown away.'
  try: To set a value, write a single `=`.
  example:
    c: |
      int main(void) {
          int n = 1;
          n == 0;
          return 0;
      }
    line: 3

compiler.no-effect.for-start:
  pattern: (?|^statement (?:with|has) no effect|^expression result unused)
  when:
    dropped_role: ^initializer$
  title: '`${dropped}` does nothing at the start of this `for`'
  cause: The first part of `${loop}` is there to set the counter, and this only names a value.
  try: >-
    Give the counter its starting value with `=`, or leave that part empty if it already has one.
  example:
    c: |
      int main(void) {
          int i = 0;
          for (i; i < 3; i++) {
          }
          return 0;
      }
    line: 3

compiler.no-effect.for-step:
  pattern: (?|^statement (?:with|has) no effect|^(?:expression|relational comparison) result unused|^for increment expression has no effect)
  when:
    dropped_role: ^update$
  title: '`${dropped}` does not move this loop on'
  cause: The last part of `${loop}` works out a value, but stores it nowhere.
  try: Change the counter with `++`, `+=` or `=`, or leave that part empty.
  example:
    c: |
      int main(void) {
          int i;
          for (i = 5; i < 3; i + 1) {
          }
          return 0;
      }
    line: 3

compiler.no-effect.stream-comma:
  pattern: (?|^(?:left|right)(?:-hand)? operand of comma (?:expression|operator) has no effect|^expression result unused)
  when:
    statement: \bc(?:in ?>>|out ?<<).*,
  title: A comma does not add to a read or a print
  cause: >-
    In `${statement}`, the stream stops at the comma, and what follows is neither read nor printed.
  try: Put `>>` or `<<` before each value.
  example:
    cpp: |
      #include <iostream>
      int main() {
          int a = 0, b = 0;
          std::cin >> a, b;
      }
    line: 4

compiler.no-effect.comma:
  pattern: ^(?:left|right)(?:-hand)? operand of comma (?:expression|operator) has no effect
  title: The comma in `${text}` throws a value away
  cause: Outside a call or a declaration, a comma works out both sides and keeps only the last.
  try: >-
    Join conditions with `&&` or `||`, write decimals with a point, and give each variable its own
    `=`.
  example:
    c: |
      int main(void) {
          int a = 0, b = 0;
          if (a > 0, b > 0)
              return 1;
          return 0;
      }
    line: 3

compiler.no-effect.pointer-step:
  pattern: (?|^value computed is not used|^expression result unused)
  when:
    dropped: ^\*\w+(?:\+\+|--)$
  title: '`${dropped}` moves the pointer, not the value'
  cause: '`++` and `--` are done before `*`, so what the pointer led to stays as it was.'
  try: Put parentheses around the `*` and the pointer's name.
  example:
    c: |
      int main(void) {
          int n = 0, *p = &n;
          *p++;
          return 0;
      }
    line: 3

compiler.no-effect.not-called:
  pattern: (?|^statement (?:with|has) no effect|^statement is a reference, not call, to function|^expression result unused)
  when:
    dropped: ^\w+$
  title: '`${function_named}` is named but not called'
  cause: Without parentheses, the function does not run.
  try: Write `${function_named}()`.
  example:
    c: |
      void greet(void) {}
      int main(void) {
          greet;
          return 0;
      }
    line: 3

compiler.no-effect:
  pattern: (?|^statement (?:with|has) no effect|^value computed is not used|^(?:expression|\w+ comparison) result unused|^ignoring return value of)
  title: The value of `${dropped}` is thrown away
  cause: Working out a value does not change any variable in it.
  try: Store it with `=`, or return or print it. If it is not needed, remove it.
  example:
    c: |
      int main(void) {
          int count = 0;
          count + 1;
          return count;
      }
    line: 3

compiler.no-effect.self-assignment:
  pattern: ^explicitly assigning value of variable of type .* to itself
  title: '`${operation}` changes nothing'
  cause: It sets `${left}` to the value that it already has.
  try: Check which variable you mean on each side. In a class, `this->${left}` is the member.
  example:
    c: |
      int main(void) {
          int best = 0;
          best = best;
          return best;
      }
    compiler: clang
    line: 3

compiler.order:
  pattern: (?|^operation on '(.+)' may be undefined|unsequenced modifications? (?:and access )?to '(.+)')
  title: '`${1}` is changed and used in the same expression'
  cause: >-
    In `${text}`, the language does not say which comes first, so the result cannot be relied on.
  try: >-
    Change `${1}` in a statement of its own. `++` and `--` already store their result, and need no
    `=`.
  example:
    c: |
      int main(void) {
          int i = 0;
          i = i++;
          return 0;
      }
    line: 3

compiler.assignment.array:
  pattern: (?|^assignment to expression with array type|^array type '.+' is not assignable|^(?:invalid array assignment|incompatible types in assignment of .* to '.*\[))
  title: '`${left}` is an array, and cannot be assigned'
  cause: '`${operation}` would replace all of it at once, which only its declaration can do.'
  try: >-
    Copy a string with `strcpy`, and other arrays element by element. To set one element, give its
    index.
  example:
    c: |
      int main(void) {
          char name[9];
          name = "Ada";
          return name[3];
      }
    line: 3

compiler.assignment.in-condition:
  pattern: (?|^lvalue required as left operand of assignment|^expression is not assignable)
  when:
    text: \b(?:if|while)\b
  title: This `=` has no variable to store into
  cause: >-
    `=` is done last, so in `${text}` the whole calculation or test before it counts as its left
    side.
  try: >-
    To compare, write `==`. To store a value and then test it, put parentheses around the
    assignment.
  example:
    c: |
      int main(void) {
          int n = 4;
          if (n % 2 = 0)
              n = 0;
          return 0;
      }
    line: 3

compiler.assignment.target:
  pattern: (?|^lvalue required as|^expression is not assignable)
  title: Only a variable can be changed
  cause: '`${text}` tries to change a constant, or the result of a calculation.'
  try: Put the variable that should change on the left, and the new value on the right.
  example:
    c: |
      int main(void) {
          int a = 1, sum;
          a + 1 = sum;
          return 0;
      }
    line: 3

compiler.assignment.string-to-char:
  pattern: (?|makes integer from pointer|^incompatible pointer to integer conversion|^invalid conversion from 'const char\*' to '(?:char|int)'|^(?:cannot initialize a variable of type|assigning to) '(?:char|int)' .*'const char ?\[)
  when:
    right: ^"
  title: '`${right}` is a string, and `${left}` holds one value'
  cause: Double quotes make a string even of one letter.
  try: Use single quotes for one character, or an array of `char` for a string.
  example:
    c: |
      int main(void) {
          char grade = "A";
          return grade && 0;
      }
    line: 2

compiler.assignment.null-to-char:
  pattern: (?|makes integer from pointer|^incompatible pointer to integer conversion)
  when:
    right: ^NULL$
  title: '`NULL` is a pointer, and `${left}` is not'
  cause: '`NULL` means a pointer to nothing, not an empty character or number.'
  try: Use `'\0'` to end a string, or `0` for a number.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          char word[2];
          word[0] = NULL;
          return word[0];
      }
    line: 4

compiler.assignment.pointer-to-value:
  pattern: (?|makes integer from pointer|^incompatible pointer to integer conversion|^invalid conversion from '[^']+\*' to '[\w ]+')
  title: '`${left}` cannot hold `${right}`'
  cause: '`${right}` is an array or an address, and `${left}` holds a single number or character.'
  try: Take one element with `[ ]` or `*`, or declare `${left}` as a pointer.
  example:
    c: |
      int main(void) {
          int marks[2] = {0}, first;
          first = marks;
          return first && 0;
      }
    line: 3

compiler.assignment.value-to-pointer:
  pattern: (?|makes pointer from integer|^incompatible integer to pointer conversion|^invalid conversion from '[\w ]+' to '[^']+\*')
  title: '`${left}` is a pointer, and `${right}` is not an address'
  cause: The pointer would lead to whatever place in memory has that number.
  try: Put `&` before a variable to point at it, or `*` before the pointer to store through it.
  example:
    c: |
      int main(void) {
          int n = 1, *p;
          p = n;
          return !p;
      }
    line: 3

compiler.assignment.new:
  pattern: (?|^conversion from '(\w+)\*' to non-scalar type '\1'|^no viable conversion from '(\w+) \*' to '\1')
  title: '`${right}` gives a pointer, and `${left}` is an object'
  cause: 'In C++ an object needs no `new`: declaring it makes it.'
  try: Declare it as a plain `${1}`, with any arguments in parentheses after its name.
  example:
    cpp: |
      struct Dog {};
      int main() {
          Dog rex = new Dog();
      }
    line: 3

compiler.assignment.type:
  pattern: (?|^incompatible types when (?:assigning to|initializing) type '(?<to>.+?)'.* type '(?<from>.+?)'|^(?:assigning to|initializing|cannot initialize a variable of type) '(?<to>.+?)'.* type '(?<from>.+?)'|^(?:assignment to|initialization of) '(?<to>.+?)'.* from incompatible pointer type '(?<from>.+?)'|^incompatible pointer types (?:assigning to|initializing) '(?<to>.+?)'.* (?:from|type) '(?<from>.+?)')
  title: '`${left}` cannot hold `${right}`'
  cause: It has the type `${to}`, and the value has the type `${from}`.
  try: Change the declaration or the value, so that the two agree.
  example:
    c: |
      int main(void) {
          double price = 1;
          int *p = &price;
          return !p;
      }
    line: 3

compiler.conversion:
  pattern: |-
    (?|^(?:cannot convert|invalid conversion from|conversion from|no viable conversion from(?: returned value of type)?) '(.+?)'(?: [({]aka '.+?'[)}])? to (?:non-scalar type |function return type )?'(.+?)'|^could not convert '.+?' from '(.+?)'(?: \{aka '.+?'\})? to '(.+?)')
  title: '`${1}` cannot be converted to `${2}`'
  cause: '`${text}` needs the second type where it has the first.'
  try: >-
    Change the declaration or the value so that they agree. Text and numbers convert through
    `std::stoi` and `std::to_string`.
  example:
    cpp: |
      struct Dog {};
      int main() {
          Dog rex;
          int age = rex;
      }
    line: 4

compiler.conversion.changes-value:
  pattern: conversion from '.+' to '(.+?)' changes value from '?(.+?)'? to '?(.+?)'?$
  title: ${2} does not fit in `${1}`
  cause: In `${text}` it becomes ${3}.
  try: Use a type that can hold it.
  example:
    c: |
      int main(void) {
          char level = 300;
          return level && 0;
      }
    line: 2

compiler.conversion.narrowing:
  pattern: (?|^narrowing conversion of|cannot be narrowed (?:from type '.+' )?to)
  title: A value in these braces could lose something
  cause: >-
    In `${text}` it has a wider type than the place where it goes, and braces do not convert
    silently.
  try: Make the types agree, or convert it with `static_cast`.
  example:
    cpp: |
      int main() {
          int marks[] = {4, 7.5};
          return marks[0];
      }
    line: 2

compiler.zero-division:
  pattern: ^(?:division|remainder) by zero
  title: '`${operation}` divides by zero'
  cause: >-
    `${right}` is 0, whatever the input. A division of whole numbers such as `1 / 2` also gives 0.
  try: Check the divisor.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n) return n / 0;
          return 0;
      }
    line: 3

compiler.array.not-an-array:
  pattern: (?|^subscripted value is (?:neither array nor pointer|not an array)|^invalid types '[\w ]+\[[\w ]+\]' for array subscript)
  title: '`${array}` is not an array'
  cause: '`[${index}]` asks for one of its elements, but it is a single value.'
  try: >-
    Check its declaration: an array, or a parameter that takes one, needs a pair of `[ ]` for each
    index.
  example:
    c: |
      int main(void) {
          int marks = 0;
          return marks[0];
      }
    line: 3

compiler.array.index-type:
  pattern: (?|^array subscript is not an integer|^invalid types '.+\[(?:double|float)\]' for array subscript)
  title: The index `${index}` is not a whole number
  cause: Elements of `${array}` are counted 0, 1, 2, so an index needs a type such as `int`.
  try: Change the type of the index.
  example:
    c: |
      int main(void) {
          int marks[2] = {0};
          double i = 1;
          return marks[i];
      }
    line: 4

compiler.array.char-index:
  pattern: ^array subscript (?:has|is of) type 'char'
  title: The index `${index}` is a `char`
  cause: A `char` can be negative, and would then lead outside `${array}`.
  try: Declare a counter as `int`. To index by a character, cast it to `unsigned char`.
  example:
    c: |
      int main(void) {
          int seen[128] = {0};
          char letter = 'a';
          return seen[letter];
      }
    line: 4

compiler.array.constant-index:
  pattern: (?|^array index (-?\d+) is (?:past the end|before the beginning)|^array subscript (-?\d+) is (?:above|below|outside) array bounds)
  title: '`${array}` has no index ${1}'
  cause: Indexes start at 0, so the last is one less than the size.
  try: Use an index in that range, or make the array larger.
  example:
    c: |
      int main(void) {
          int marks[3] = {0};
          if (marks[0]) return marks[3];
          return 0;
      }
    compiler: clang
    line: 3

compiler.array.too-many-values:
  pattern: (?|^excess elements in (?:array|char array) initializer|^too many initializers for|^initializer-string for .* is too long)
  title: '`${declarator}` is too small for its values'
  cause: >-
    There are more of them than it has room for. A string also needs one place for its ending
    `'\0'`.
  try: Make it larger, or leave the brackets empty so that the compiler counts.
  example:
    c: |
      int main(void) {
          int marks[2] = {4, 7, 9};
          return marks[0] && 0;
      }
    line: 2

compiler.array.no-size:
  pattern: (?|^array size missing in|^definition of variable with array type needs an explicit size|^storage size of '\w+' isn't known)
  when:
    declarator: \[\]
  title: '`${variable}` needs a size'
  cause: An array cannot grow, so `${declarator}` must say how many elements it has.
  try: Put the most that you will need between the brackets.
  example:
    c: |
      int main(void) {
          int marks[];
          return 0;
      }
    line: 2

compiler.array.inner-size:
  pattern: (?|^array (?:type )?has incomplete element type '.*\[\]'|as multidimensional array must have bounds for all dimensions)
  title: '`${text}` leaves out the length of a row'
  cause: >-
    Only an array's first pair of brackets may be empty; the others tell the compiler where each row
    starts.
  try: Fill in the size in each later pair.
  example:
    c: |
      void clear(int grid[][]);
      int main(void) {
          return 0;
      }
    line: 1

compiler.array.variable-initialized:
  pattern: ^variable-sized object (?:'\w+' )?may not be initialized
  title: '`${declarator}` cannot be given values in its declaration'
  cause: Its size is known only when the program runs.
  try: Set its elements in a loop, or make the size a `#define`.
  example:
    c: |
      int main(void) {
          int n = 3;
          int marks[n] = {0};
          return 0;
      }
    line: 3

compiler.array.initializer:
  pattern: (?|^invalid initializer|^array (?:initializer must be an initializer list|must be initialized with a brace)|^missing braces around initializer|^suggest braces around initialization of subobject)
  when:
    declarator: \[
  title: '`${declarator}` cannot start with `${right}`'
  cause: >-
    An array's starting values go between `{ }`, with inner braces for each row, or in double quotes
    for a string.
  try: Write them that way. To copy another array, use a loop or `strcpy`.
  example:
    c: |
      int main(void) {
          int marks[3] = 0;
          return 0;
      }
    line: 2

compiler.array.sizeof-parameter:
  pattern: (?|^'sizeof' on array function parameter|^sizeof on array function parameter|^division 'sizeof .*' does not compute the number of array elements|^'sizeof .*' will return the size of the pointer)
  title: '`sizeof` cannot measure this array'
  cause: >-
    In `${function}` it is only a pointer, so `${text}` gets the size of a pointer, however long the
    array is.
  try: Pass the number of elements as another parameter.
  example:
    c: |
      int count(int marks[]) {
          return sizeof marks / sizeof marks[0];
      }
      int main(void) {
          return 0;
      }
    line: 2

compiler.pointer.not-a-pointer:
  pattern: (?|^invalid type argument of unary '\*'|^indirection requires pointer operand)
  when:
    text: ^(?!.*[\w)] ?\*\* ?[\w(])
  title: A `*` stands before something that is not a pointer
  cause: >-
    In `${text}`, it asks for what a pointer leads to, but the value after it is already a plain
    one.
  try: Remove the `*`, or declare the variable as a pointer.
  example:
    c: |
      int main(void) {
          int n = 0;
          return *n;
      }
    line: 3

compiler.operator.power:
  pattern: (?|^invalid type argument of unary '\*'|^indirection requires pointer operand)
  title: There is no `**` for powers
  cause: In `${text}`, the second `*` is read as following a pointer.
  try: Multiply the value by itself, or use `pow` from the maths library.
  example:
    c: |
      int main(void) {
          int n = 0;
          return n ** 2;
      }
    line: 3

compiler.pointer.free:
  pattern: |-
    (?|^'(?:void )?(?:free|operator delete)(?: ?\[\])?(?:\(.*\))?' called on unallocated object '(\w+)'|^attempt to call free on non-heap object '(\w+)')
  title: '`${1}` must not be freed'
  cause: >-
    It is an ordinary variable, which goes away by itself. Only memory from `malloc` or `new` is
    given back.
  try: Remove this line.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          int marks[2] = {0};
          if (marks[0]) free(marks);
          return 0;
      }
    line: 4
