# What is left when no other rule fits, and the remarks that are added to other rules' wording.

compiler.remark.promoted:
  pattern: ^remark promoted$
  title: A warning counts as an error
  cause: >-
    By itself this would be a warning, but the ${flags_owner}'s flags (`-Werror`) make it an error.
  example:
    test: tests/api/test_native_explanations.py::test_an_error_that_the_flags_make_says_so

compiler.remark.dialect:
  pattern: ^remark dialect$
  title: Only C90 is allowed
  cause: Newer C allows this, but the ${flags_owner}'s flags ask for C90 and make it an error.
  example:
    test: tests/api/test_native_explanations.py::test_an_error_that_the_flags_make_says_so

compiler.syntax:
  pattern: '^expected (.+?)(?: before .*| at end of input| after .*)?$'
  general: true
  title: The compiler cannot read `${text}`
  cause: It stopped at `${token}`, where it expected ${1}.
  try: Look just before the marked place for something missing, spare or misspelt.
  example:
    c: |
      int main(void) {
          int 5 = 3;
          return 0;
      }
    line: 2

compiler.template.inside:
  pattern: '^in the library: (.+)'
  general: true
  title: The library cannot work with what this line gives it
  cause: >-
    `${text}` led to an error inside the library's own code, which means that a type here lacks
    something that the library needs.
  try: >-
    Check the types of the arguments and elements on this line. The full message says what was
    missing.
  example:
    cpp: |
      #include <algorithm>
      int main() {
          std::sort(1, 2);
      }
    line: 3

compiler.warning:
  pattern: (?s)(.+)
  when:
    warning: ^(?!permissive).
  general: true
  title: ${1}
  cause: The compiler suspects a mistake in `${text}`.
  try: Check that it does what you mean.
  example:
    c: |
      int main(void) {
          spare:
          return 0;
      }
    line: 2

compiler.message.placed:
  pattern: (?s)(.+)
  general: true
  title: ${1}
  cause: That is what the compiler says of `${text}`.
  try: Read the line from the marked place, and check the declarations of the names in it.
  example:
    c: |
      int main(void) {
          goto nowhere;
          return 0;
      }
    line: 2

compiler.message:
  pattern: (?s)(.*)
  general: true
  title: ${1}
  cause: This is the compiler's own message.
  try: Deal with the first one first, since later ones often follow from it.
  example:
    c: |
      #line 1 "elsewhere.c"
      #error not ready
