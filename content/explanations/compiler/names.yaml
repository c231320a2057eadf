# Names that are unknown, declared twice or never used. Only an unknown name has the fact `name`.

compiler.undeclared.elif:
  pattern: .
  when:
    name: ^(?:elif|elseif|elsif)$
  title: C and C++ have no `${name}`
  cause: The compiler takes it for the name of a function.
  try: Write `else if`.
  example:
    c: |
      int main(void) {
          int n = 0;
          if (n > 0) {
              n = 1;
          } elif (n < 0) {
              n = 2;
          }
          return 0;
      }
    line: 5

compiler.undeclared.python:
  pattern: .
  when:
    name: ^(?:True|False|None|null|TRUE|FALSE)$
    declared: ^$
  title: '`${name}` is not a word of this language'
  cause: >-
    C and C++ write `true`, `false` and `NULL`. C needs `<stdbool.h>` for the first two, or uses 1
    and 0.
  try: Use one of those.
  example:
    c: |
      int main(void) {
          return False;
      }
    line: 2

compiler.undeclared.cpp-in-c:
  pattern: .
  when:
    name: ^(?:string|cout|cin|endl|vector|using|class|new|std)$
    language: ^c$
    declared: ^$
    tag_line: ^$
    text: ^(?!.*\bstring ?[\[,)=;])
  title: '`${name}` belongs to C++'
  cause: >-
    This is being compiled as C, which has arrays of `char` for strings, and `printf` and `scanf`
    for output and input.
  try: Use those, or choose C++ as the language.
  example:
    c: |
      int main(void) {
          string name;
          return 0;
      }
    line: 2

compiler.implicit-function.removed:
  pattern: .
  when:
    name: ^gets$
  title: '`gets` has been removed from the language'
  cause: It cannot be told the size of the array, so a long line would overflow it.
  try: Use `fgets` with the array, its size and `stdin`. That keeps the line's `\n`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char line[9];
          gets(line);
          return 0;
      }
    line: 4

compiler.signature.parameter-type:
  pattern: (?|^unknown type name|has not been declared)
  when:
    before: '[(,]$'
    after: ^\w+ ?[\[,)]
  title: The parameter `${name}` has no type
  cause: In `${text}`, each parameter needs a type of its own before its name.
  try: Add it, as in `int ${name}`.
  example:
    c: |
      int add(int a, b) { return a + b; }
      int main(void) {
          return 0;
      }
    line: 1

compiler.undeclared.loop-variable:
  pattern: .
  when:
    declared: ^loop$
  title: '`${name}` exists only inside its loop'
  cause: >-
    It is declared in the `for` on line ${declared_line}, and ends with that loop on line
    ${scope_end}.
  try: >-
    Declare `${name}` before the loop if you need it afterwards. If this line should be in the loop,
    check the braces, and that no `;` follows the `for`.
  example:
    c: |
      int main(void) {
          for (int i = 0; i < 3; i++) {
          }
          return i;
      }
    line: 4

compiler.undeclared.out-of-scope:
  pattern: .
  when:
    declared: ^block$
  title: '`${name}` exists only inside its block'
  cause: It is declared on line ${declared_line}, and ends at the `}` on line ${scope_end}.
  try: Declare `${name}` before that block, and only set it inside.
  example:
    c: |
      int main(void) {
          if (1) {
              int best = 0;
          }
          return best;
      }
    line: 5

compiler.undeclared.too-early:
  pattern: .
  when:
    declared: ^later$
  title: '`${name}` is used before it is declared'
  cause: >-
    Its declaration comes only on line ${declared_line}, and the compiler reads from the top down.
  try: Move the declaration above this line.
  example:
    c: |
      int main(void) {
          total = 0;
          int total;
          return 0;
      }
    line: 2

compiler.implicit-function.defined-later:
  pattern: .
  when:
    after: ^\w+ ?\(
  title: '`${name}` is called before it is declared'
  cause: It appears only on line ${defined_line}, and the compiler reads from the top down.
  try: Move `${name}` above the function that calls it, or put its heading there, followed by `;`.
  example:
    c: |
      int main(void) {
          return twice(0);
      }
      int twice(int n) { return 2 * n; }
    line: 2

compiler.undeclared.type-later:
  pattern: .
  title: '`${name}` is used before it is defined'
  cause: >-
    Its definition comes only on line ${defined_line}, and the compiler reads from the top down.
  try: Move the definition above this line.
  example:
    cpp: |
      int area(Box *box);
      struct Box {};
      int main() {
          return 0;
      }
    line: 1

compiler.undeclared.struct-keyword:
  pattern: .
  when:
    language: ^c$
  title: '`${name}` needs `struct` before it'
  cause: >-
    In C, the type defined on line ${tag_line} is called `struct ${name}`, or `enum ${name}` if it
    is an enumeration.
  try: Write both words, or give it a short name with `typedef`.
  example:
    c: |
      struct point { int x; };
      int main(void) {
          point corner;
          return 0;
      }
    line: 3

compiler.undeclared.member:
  pattern: .
  when:
    language: cpp
    declared: ^$
    member: ^$
    function: .
  title: '`${name}` is a member of `${class}`, and `${function}` is not'
  cause: Outside its class, a member can be reached only through an object.
  try: >-
    If `${function}` belongs to the class, define it as `${class}::${function}`. Otherwise put an
    object and `.` before `${name}`.
  example:
    cpp: |
      struct Bag { int items; int size(); };
      int size() { return items; }
      int main() {
          return 0;
      }
    line: 2

compiler.not-in-std.both:
  pattern: .
  when:
    library: ^std$
  title: '`${name}` needs `#include <${header}>` and `std::`'
  cause: It is declared in that header, and its full name is `std::${name}`.
  try: Add the `#include` at the top, and write `std::${name}`.
  example:
    cpp: |
      int main() {
          vector<int> marks;
          return marks.size();
      }
    line: 2

compiler.not-in-std.prefix:
  pattern: .
  when:
    library: ^std$
  title: '`${name}` needs `std::` before it'
  cause: The names of the standard library are inside `std`, so its full name is `std::${name}`.
  try: >-
    Write that here and for the library's other names, or put `using namespace std;` after your
    `#include` lines.
  example:
    cpp: |
      #include <utility>
      int main() {
          pair<int, int> corner;
      }
    line: 3

compiler.undeclared.header:
  pattern: .
  title: '`${name}` needs `#include <${header}>`'
  cause: It is declared in that header, which this file does not include.
  try: Add `#include <${header}>` at the top.
  example:
    - c: |
        int main(void) {
            printf("hello");
        }
      line: 2
    - cpp: |
        int main() {
            std::vector<int> marks;
        }
      line: 2

compiler.implicit-function.too-new:
  pattern: .
  when:
    name: ^(?:snprintf|isblank|str(?:n?casecmp|n?dup|nlen|toll)|getline|l?l?roundf?|truncf?|fm(?:ax|in)f?|log2|hypot|cbrt|(?:pow|sqrt|fabs)f|llabs|atoll)$
    language: ^c$
    after: ^\w+ ?\(
  title: This version of C has no `${name}`
  cause: >-
    It came with a later standard, or is an addition of the system's, and under flags such as
    `-ansi` the headers leave it out.
  try: Do the same with the older functions, or write it yourself.
  example:
    c: |
      #include <math.h>
      int main(void) {
          return (int)round(0.2);
      }
    flags: -ansi -pedantic -Werror
    line: 3

compiler.undeclared.misspelt:
  pattern: .
  when:
    name: .
  title: '`${name}` is not declared, but `${similar}` is'
  cause: The two are nearly alike, and every letter and capital counts.
  try: If you mean `${similar}`, correct the spelling. If not, declare `${name}` first.
  example:
    c: |
      int main(void) {
          int total = 0;
          return totl;
      }
    line: 3

compiler.undeclared.other-function:
  pattern: .
  when:
    declared: ^function$
  title: '`${name}` is not declared in `${function}`'
  cause: >-
    The `${name}` on line ${declared_line} belongs to `${declared_in}`, and no other function can
    see it.
  try: Pass it as a parameter if you need that value, or declare one here too.
  example:
    c: |
      int twice(void) {
          return 2 * count;
      }
      int main(void) {
          int count = 0;
          return twice() + count;
      }
    line: 2

compiler.not-in-std:
  pattern: (?|'(\w+)' is not a member of 'std'|'(\w+)' in namespace 'std' does not name|named '(\w+)' in namespace 'std')
  title: '`std::${1}` is not known here'
  cause: >-
    Each part of the standard library needs its own `#include`, and some parts need a recent
    standard.
  try: Check the spelling, the header for `${1}`, and the session's C++ standard.
  example:
    cpp: |
      #include <cstddef>
      std::bitset<8> flags;
    line: 2

compiler.implicit-function.print:
  pattern: .
  when:
    name: ^(?:print|println|input|len)$
    after: ^\w+ ?\(
  title: There is no function `${name}`
  cause: >-
    C prints with `printf`, reads with `scanf`, and measures a string with `strlen`. C++ also has
    `std::cout`, `std::cin` and `size()`.
  try: Use the one that you need.
  example:
    c: |
      int main(void) {
          return len("");
      }
    line: 2

compiler.implicit-function:
  pattern: .
  when:
    after: ^\w+ ?\(
  title: There is no function `${name}` here
  cause: Nothing above this line declares or defines `${name}`.
  try: >-
    Check its spelling. If it is your own, write it above this function; if it is a library's,
    include its header and check that your version of the language has it.
  example:
    c: |
      int main(void) {
          return average(1, 2);
      }
    line: 2

compiler.undeclared.type:
  pattern: (?|^unknown type name|does not name a type|has not been declared|^use of undeclared identifier)
  when:
    after: ^\w+(?:::| ?[*&]*\w|<)
    before: ^$|[(,]$|const$
    text: ^(?!\w+ ?[-+*/]?=|\w+ ?<<|\w+[.\[(])
  title: '`${name}` is not a type'
  cause: '`${text}` uses it as one, and nothing above defines it.'
  try: >-
    Check its spelling, and that its definition or header comes first. Each parameter needs a type
    of its own.
  example:
    c: |
      int main(void) {
          number count;
          return 0;
      }
    line: 2

compiler.syntax.outside-function:
  pattern: (?|does not name a type|^unknown type name|requires a type specifier for all declarations|^a type specifier is required|^data definition has no type|^type specifier missing|^expected (?:identifier or '\('|unqualified-id|declaration specifiers or|parameter declarator|constructor, destructor))
  when:
    function: ^$
    text: ^(?:(?:for|if|while|return|printf|scanf|cout|std::cout)\b|[\w.\[\]]+ ?[-+*/]?=)
  title: '`${text}` is outside every function'
  cause: Only declarations can stand there; a statement must be in a function's body.
  try: Move it into a function, or check whether a `}` above closes one too early.
  example:
    c: |
      int count;
      for (count = 0; count < 3; count++)
          continue;
      int main(void) { return 0; }
    line: 2

compiler.undeclared:
  pattern: .
  title: '`${name}` has not been declared'
  cause: Nothing above this line says what `${name}` is.
  try: Declare it with its type before using it. If it is meant as text, put it in quotes.
  example:
    c: |
      int main(void) {
          score = 3;
          return 0;
      }
    line: 2

compiler.redeclared.parameter:
  pattern: |-
    (?|^'(\w+)' redeclared as different kind of symbol|^declaration of '.*?(\w+)(?: \[.*)?' shadows a parameter|^redefinition of '(\w+)')
  when:
    hides: ^parameter$
  title: '`${1}` is already a parameter of `${function}`'
  cause: It has its value from the caller, and `${text}` declares a second `${1}`.
  try: Remove this declaration, or give the new variable another name.
  example:
    c: |
      int twice(int n) {
          int n;
          return 2 * n;
      }
      int main(void) {
          return twice(0);
      }
    line: 2

compiler.redeclared:
  pattern: (?|^(?:redeclaration|redefinition) of '(?:[^'(]*[ *&])?([\w:]+)[^']*'|^'(?:[^'(]* )?(\w+)[^']*' redeclared as different kind|^conflicting declaration '(?:[^'(]*[ *&])?(\w+))
  title: '`${1}` is declared twice'
  cause: Line ${note_line} already declares it, and a name can have only one meaning in a block.
  try: >-
    To give a variable a new value, leave out the type. Otherwise remove or rename one of the two.
  example:
    c: |
      int main(void) {
          int count = 1;
          int count = 0;
          return count;
      }
    line: 3

compiler.unused.hides:
  pattern: (?|^unused variable '(.+?)'|^variable '(.+?)' set but not used)
  title: This `${1}` is a new variable, and not the one from line ${hidden_line}
  cause: >-
    The type in front makes a second `${1}`, which ends with its block. The first one keeps the
    value that it had.
  try: If you meant to change the first one, leave the type out here.
  example:
    cpp: |
      class Account {
          int balance;
      public:
          Account(int start) { int balance = start; }
          int get() { return balance; }
      };
      int main() { Account mine(3); }
    c: |
      int main(void) {
          int balance = 0;
          if (balance == 0) {
              int balance = 3;
          }
          return balance;
      }
    line: 4
    says: line 2

compiler.unused.parameter:
  pattern: ^(?:unused parameter|parameter) '(\w+)'(?:$| set but not used)
  title: The parameter `${1}` is never used
  cause: Nothing in `${function}` reads the value that the caller passes for it.
  try: Use it where you meant to, or remove it from the heading and from the calls.
  example:
    c: |
      int one(int n) { return 1; }
      int main(void) {
          return one(0) - 1;
      }
    flags: -Wunused-parameter
    line: 1

compiler.unused.set:
  pattern: ^variable '(.+?)' set but not used
  title: '`${1}` is set but never read'
  cause: It is given a value, but nothing prints, tests or returns that value.
  try: >-
    Check whether some line uses another variable where you meant `${1}`. If you do not need it,
    remove it.
  example:
    c: |
      int main(void) {
          int total;
          total = 3;
          return 0;
      }
    line: 2

compiler.unused:
  pattern: ^unused variable '(.+?)'
  title: '`${1}` is never used'
  cause: It is declared here, and nothing uses it after that.
  try: Use it where you meant to, or remove it.
  example:
    c: |
      int main(void) {
          int spare;
          return 0;
      }
    line: 2

compiler.unused.function:
  pattern: (?|^'(?:.* )?(\w+)(?:\(.*\))?' defined but not used|^unused function '(\w+)')
  title: '`${1}` is never used'
  cause: It is defined here, but nothing calls or mentions it.
  try: Use it where you meant to, or remove it.
  example:
    c: |
      static void greet(void) {}
      int main(void) {
          return 0;
      }
    line: 1
