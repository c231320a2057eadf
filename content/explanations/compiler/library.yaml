# C++'s streams, containers, operators and templates.

compiler.stream.precedence:
  pattern: (?|^invalid operands of types '.+' and '<unresolved overloaded function type>'|^reference to overloaded function could not be resolved|^no match for 'operator(?:[<>=!]=|[<>&^|])' \(operand types are 'std::(?:basic_)?ostream)
  when:
    text: cout ?<<.*(?:[^<]<[^<]|[=!]=|[>&^|?])
  title: What is printed here needs parentheses
  cause: In `${text}`, each `<<` is done before any comparison, `&&`, `||` or `?`.
  try: Put parentheses around the test whose result you want to print.
  example:
    cpp: |
      #include <iostream>
      int main() {
          int n = 1;
          std::cout << n == 1 << std::endl;
      }
    line: 4

compiler.stream.backwards-out:
  pattern: (?|^no match for 'operator>>' \(operand types are 'std::(?:basic_)?ostream|^invalid operands to binary expression \('(?:std::)?(?:basic_)?ostream)
  when:
    operator: ^>>$
  title: Output goes with `<<`
  cause: >-
    `${operation}` has `>>`, which reads. The arrows point the way that the data flows: into `cout`.
  try: Write `<<`.
  example:
    cpp: |
      #include <iostream>
      int main() {
          std::cout >> 1;
      }
    line: 3

compiler.stream.backwards-in:
  pattern: (?|^no match for 'operator<<' \(operand types are 'std::(?:basic_)?istream|^invalid operands to binary expression \('(?:std::)?(?:basic_)?istream)
  when:
    operator: ^<<$
  title: Input goes with `>>`
  cause: >-
    `${operation}` has `<<`, which prints. The arrows point the way that the data flows: out of
    `cin`, into the variable.
  try: Write `>>`.
  example:
    cpp: |
      #include <iostream>
      int main() {
          int age;
          std::cin << age;
      }
    line: 4

compiler.stream.unreadable:
  pattern: (?|^no match for 'operator>>' \(operand types are 'std::(?:basic_)?i\w*stream|^invalid operands to binary expression \('(?:std::)?(?:basic_)?i\w*stream|^reference to overloaded function could not be resolved)
  when:
    operator: ^>>$
  title: '`${right}` cannot be read into'
  cause: >-
    After `>>` comes a variable that holds one number, character or string. It cannot be `endl`, a
    text in quotes or a whole container.
  try: Print any prompt with `cout`, and read a container one element at a time.
  example:
    cpp: |
      #include <iostream>
      int main() {
          int age;
          std::cin >> age >> std::endl;
      }
    line: 4

compiler.stream.unprintable:
  pattern: (?|^no match for 'operator<<' \(operand types are 'std::(?:basic_)?o\w*stream|^invalid operands to binary expression \('(?:std::)?(?:basic_)?o\w*stream)
  when:
    operator: ^<<$
  title: '`${right}` cannot be printed with `<<`'
  cause: >-
    A stream prints numbers, characters and strings. It has no way to print a container, an object
    of your own class, or the result of a `void` function.
  try: Print its elements or members one by one, or define `operator<<` for its type.
  example:
    cpp: |
      #include <iostream>
      struct Point { int x; };
      int main() {
          Point corner{1};
          std::cout << corner;
      }
    line: 5

compiler.range-for:
  pattern: (?|^'(?:begin|end)' was not declared in this scope|^invalid range expression of type|^cannot build range expression with array function parameter)
  when:
    text: '^for ?\([^;]*:'
  title: This `for` has nothing to run over
  cause: >-
    In `${text}`, what follows the `:` must be a container, or an array whose size is known here. A
    number, a pointer or an array parameter is not.
  try: Count with an index instead, as in `for (int i = 0; i < n; i++)`.
  example:
    cpp: |
      int main() {
          int count = 3;
          for (int i : count) {
          }
      }
    line: 3

compiler.template.no-order:
  pattern: |-
    (?|^in the library: no match for 'operator(?:<|==)' \(operand types are '(?:const )?(\w+)'|^in the library: invalid operands to binary expression \('(?:const )?(\w+)' and '(?:const )?\1')
  title: The library cannot compare two `${1}` objects
  cause: '`${text}` needs to, in order to sort or find them, and `${1}` does not say how.'
  try: >-
    Define `operator<` for it (`operator==` for searching), with const parameters, or pass a
    function that compares.
  example:
    cpp: |
      #include <algorithm>
      struct Pupil { int age; };
      int main() {
          std::max(Pupil{1}, Pupil{2});
      }
    line: 4

compiler.template.mixed-types:
  pattern: ^no matching function for call to
  when:
    notes: deduced conflicting types
  title: '`${callee}` needs arguments of one type'
  cause: >-
    Those in `${call}` have different types, such as `int` and `double`, or `int` and the `size_t`
    of a size.
  try: Convert one of them, or name the type, as in `${callee}<double>(…)`.
  example:
    cpp: |
      template <class T> T larger(T a, T b) { return a < b ? b : a; }
      int main() {
          return larger(1, 2.5);
      }
    line: 3

compiler.template.arguments:
  pattern: (?|^missing template arguments|^class template argument deduction failed|^use of class template '.+' requires template arguments|^no viable constructor or deduction guide|^invalid use of template-name)
  title: '`${text}` does not say what the template holds'
  cause: A template such as `vector` becomes a type only with its arguments between `<` and `>`.
  try: Add them, as in `vector<int>`.
  example:
    cpp: |
      template <class T> struct Box { T item; };
      int main() {
          Box box;
      }
    line: 3

compiler.template.typename:
  pattern: (?|^need 'typename' before '(.+?)'|^missing 'typename' prior to dependent type name '(.+?)')
  title: '`${1}` needs `typename` before it'
  cause: It depends on a template's parameter, so the compiler cannot yet tell that it is a type.
  try: Write `typename` before it, or declare the variable with `auto`.
  example:
    cpp: |
      template <class T> void show() {
          T::iterator position;
      }
      int main() {
          return 0;
      }
    line: 2

compiler.operator.joined-literals:
  pattern: ^invalid operands (?:of types|to binary \S+) \(?(?:have )?'(?:const )?char ?[\[*].* and '(?:const )?char ?[\[*]
  when:
    operator: ^\+
  title: '`+` cannot join these strings'
  cause: In `${operation}` both sides are arrays of `char`, which have no `+`.
  try: In C, use `strcat` or `snprintf`. In C++, make one side a `std::string`.
  example:
    cpp: |
      int main() {
          const char *both = "a" + "b";
      }
    line: 2

compiler.operator.string-and-number:
  pattern: (?|^no match for 'operator\+' .*string.*'(?:int|double|float|long int)'|^no match for 'operator\+' .*'(?:int|double|float|long int)'.*string|^invalid operands to binary expression .*string.*'(?:int|double|float|long)')
  when:
    operator: ^\+$
  title: '`+` cannot join a string and a number'
  cause: '`${operation}` has one of each.'
  try: Turn the number into text with `std::to_string`, or print the two with `<<` between them.
  example:
    cpp: |
      #include <string>
      int main() {
          std::string label = "Age ";
          label = label + 7;
      }
    line: 4

compiler.operator.string-and-character:
  pattern: (?|^no match for 'operator[=!]=' .*string.* and 'char'|^invalid operands to binary expression .*string.* and 'char')
  title: '`${left}` is a string, and `${right}` is one character'
  cause: '`${operation}` cannot compare the two.'
  try: Use double quotes to compare the whole string, or `${left}[0]` for its first character.
  example:
    cpp: |
      #include <string>
      int main() {
          std::string answer;
          return answer == 'y';
      }
    line: 4

compiler.operator.remainder:
  pattern: ^invalid operands .*'(?:double|float)'
  when:
    operator: ^%
  title: '`%` works only on whole numbers'
  cause: In `${operation}`, one side is a `float` or a `double`.
  try: >-
    Use `int` variables, or `fmod` from the maths library. Remember that `pow` and `sqrt` give a
    `double`.
  example:
    c: |
      int main(void) {
          double n = 7;
          return n % 2;
      }
    line: 3

compiler.operator.types:
  pattern: |-
    (?|^no match for 'operator\S+' \(operand types are '(.+?)'(?: \{aka '.+?'\})? and '(.+?)'|^invalid operands (?:of types |to binary \S+ \((?:have )?)'(.+?)'(?: [({]aka '.+?'[)}])? and '(.+?)')
  title: '`${operator}` cannot combine `${left}` and `${right}`'
  cause: >-
    The first has the type `${1}` and the second `${2}`, and there is no `${operator}` for those.
  try: Check whether you mean an element or a member of one of them.
  example:
    c: |
      struct point { int x; };
      int main(void) {
          struct point a = {0}, b = {0};
          return a == b;
      }
    line: 4

compiler.arguments.no-match:
  pattern: ^no matching (?:member )?function for call to
  title: No `${callee}` takes these arguments
  cause: The number or the types of those in `${call}` fit no version of it.
  try: Look up what `${callee}` takes, and compare each argument with that.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks;
          marks.push_back(1, 2);
      }
    line: 4
