# src/evidence/tool_output.c gives every linker's "undefined" and "duplicate" the same form.

linker.no-main.misspelt:
  pattern: '^undefined: main$'
  title: There is no `main` function, but there is `${similar}`
  cause: A program starts at the function that is spelt exactly `main`.
  try: Rename `${similar}`.
  example:
    c: |
      int mian(void) { return 0; }

linker.no-main:
  pattern: '^undefined: main$'
  title: There is no `main` function
  cause: This code is built as a whole program, and a program starts at `main`.
  try: Add `int main()` and call your code from there.
  example:
    c: |
      int twice(int n) { return 2 * n; }

linker.undefined.virtual:
  pattern: '^undefined: (?:vtable|typeinfo) for (.+)'
  title: A virtual function of `${1}` has no body
  cause: >-
    Each one that `${1}` declares must be defined, even if nothing calls it. That includes its
    destructor.
  try: Define it, or mark it `= 0`.
  example:
    cpp: |
      struct Shape { virtual int area(); };
      int main() {
          Shape shape;
      }

linker.undefined.missing-class:
  pattern: '^undefined: (\w+)::(\w+)\('
  when:
    definition: ^\w+ ?\(
  title: '`${1}::${2}` has no body'
  cause: >-
    Line ${defined_line} defines `${definition}` without `${1}::`, which makes it a separate
    function.
  try: Write `${1}::${2}` there.
  example:
    cpp: |
      struct Bag { int size(); };
      int size() { return 0; }
      int main() {
          return Bag().size();
      }
    line: 4

linker.undefined.other-parameters:
  pattern: '^undefined: (.+\(.*)'
  title: '`${1}` is declared but has no body'
  cause: >-
    Line ${defined_line} defines `${definition}`, and with other parameters that is another
    function.
  try: Make the declaration and the definition agree.
  example:
    cpp: |
      int half(int n);
      int half(int *n) { return *n / 2; }
      int main() {
          return half(0);
      }
    line: 4

linker.undefined.static-member:
  pattern: '^undefined: (\w+::\w+)$'
  title: '`${1}` is declared but never defined'
  cause: A static data member also needs a definition outside its class.
  try: Add one with its type and a starting value, or declare it `static inline`.
  example:
    cpp: |
      struct Dog { static int count; };
      int main() {
          return Dog::count;
      }

linker.undefined.misspelt:
  pattern: '^undefined: .'
  title: '`${name}` has no body, but `${similar}` has'
  cause: The two names are nearly alike, and every letter and capital counts.
  try: Use one spelling in the declaration, the definition and the calls.
  example:
    c: |
      int double_it(int n);
      int doubleit(int n) { return 2 * n; }
      int main(void) {
          return double_it(0);
      }
    line: 4

linker.undefined:
  pattern: '^undefined: (.+)'
  title: '`${1}` is used but has no body'
  cause: It is declared, but no file of the program defines it.
  try: Write its definition, or check that the file which has it is there.
  example:
    c: |
      int twice(int n);
      int main(void) {
          return twice(0);
      }
    line: 3

linker.duplicate:
  pattern: '^duplicate: (.+)'
  title: '`${1}` is defined twice'
  cause: Two files of the program each define `${1}`.
  try: Keep one definition; a header should hold only the declaration.
  example:
    c: |
      int total = 0;
      int one(void);
      int main(void) {
          return one();
      }
    files:
      u.c: int total = 0; int one(void) { return 1; }

linker.sanitizers-missing:
  pattern: (?:lib|-l|clang_rt\.)(?:asan|ubsan)
  title: The compiler's checking libraries are not installed
  cause: Hone builds programs with AddressSanitizer.
  try: >-
    Install your compiler's package for it (`libclang-rt-dev` for clang on Debian and Ubuntu), or
    add `-fno-sanitize=all` to the session's flags.
  example:
    c: |
      int main(void) {
          return 0;
      }
    flags: -llibasan

linker.message:
  pattern: (?s)(.*)
  general: true
  title: The program could not be linked
  cause: 'The linker says: ${1}.'
  try: Check the session's compiler flags.
  example:
    c: |
      int main(void) {
          return 0;
      }
    flags: -labsent
