# The preprocessor's lines.

compiler.define.semicolon:
  pattern: ^(?:expected|extraneous|unexpected)
  when:
    macro_text: ;$
  title: The `#define` of `${macro}` ends in `;`
  cause: >-
    Line ${macro_line} says `${macro_text}`. Every `${macro}` is replaced by all of that text, so a
    `;` lands in the middle of a statement.
  try: Remove the `;` from line ${macro_line}.
  example:
    c: |
      #define SIZE 10;
      int main(void) {
          int marks[SIZE];
          return 0;
      }

compiler.define.equals:
  pattern: ^(?:expected|missing whitespace after the macro|ISO C99 requires whitespace|whitespace (?:recommended|required))
  when:
    macro_text: ^#\s*define\s+\w+\s*=
  title: The `#define` of `${macro}` has an `=`
  cause: >-
    Line ${macro_line} says `${macro_text}`. Every `${macro}` is replaced by all that follows the
    name, `=` included.
  try: Leave only a space between the name and the value.
  example:
    c: |
      #define SIZE = 10
      int main(void) {
          int marks[SIZE];
          return 0;
      }

compiler.define.name-taken:
  pattern: ^expected
  when:
    macro_text: ^#\s*define\s+\w+\s+[\d'"]
    macro_is_declared: 'yes'
  title: '`${macro}` is already a `#define`'
  cause: >-
    Line ${macro_line} has every `${macro}` replaced by its value, so it cannot also name a variable
    or a parameter.
  try: Use another name here, or just use the constant.
  example:
    c: |
      #define SIZE 10
      int main(void) {
          int SIZE = 3;
          return 0;
      }

compiler.header-missing.misspelt:
  pattern: |-
    (?|^(\S+): No such file or directory|^'(.+)' file not found)
  title: There is no header `${1}`
  cause: There is one called `${similar_header}`.
  try: Correct the name.
  example:
    c: |
      #include <studio.h>
      int main(void) { return 0; }
    line: 1

compiler.header-missing.windows:
  pattern: |-
    (?|^(conio\.h|windows\.h|dos\.h): No such file|^'(conio\.h|windows\.h|dos\.h)' file not found)
  title: '`${1}` exists only on Windows'
  cause: It is no part of standard C or C++.
  try: Remove the line. `getchar()` can stand in for `getch()`, and `clrscr()` can go.
  example:
    c: |
      #include <conio.h>
      int main(void) { return 0; }
    line: 1

compiler.header-missing.cpp:
  pattern: |-
    (?|^([a-z_]+|bits/stdc\+\+\.h): No such file|^'([a-z_]+|bits/stdc\+\+\.h)' file not found)
  when:
    language: ^c$
  title: C has no header `${1}`
  cause: >-
    The names of C's headers end in `.h`. Those without it belong to C++, and this is being compiled
    as C.
  try: Choose C++ as the language, or include the C header, such as `<stdio.h>`.
  example:
    c: |
      #include <iostream>
      int main(void) { return 0; }
    line: 1

compiler.header-missing:
  pattern: |-
    (?|^(\S+): No such file or directory|^'(.+)' file not found)
  title: There is no header `${1}`
  cause: It is neither a standard header nor one of your files.
  try: >-
    Check its spelling. A header of your own must be among the session's files, and is included with
    quotation marks.
  example:
    c: |
      #include "shapes.h"
      int main(void) { return 0; }
    line: 1

compiler.directive.include:
  pattern: (?|^'?#include'? expects|^expected "FILENAME" or <FILENAME>|^extra tokens at end of '?#include|^missing terminating > character|^expected '>'$)
  when:
    text: ^#
  title: '`${text}` is not a well-formed `#include`'
  cause: >-
    The header's name goes between `<` and `>`, or in double quotes if it is your own, and nothing
    follows it, not even `;`.
  try: Write it like `#include <stdio.h>`.
  example:
    c: |
      #include stdio.h
      int main(void) { return 0; }
    line: 1

compiler.directive.unknown:
  pattern: ^invalid preprocessing directive
  title: '`${text}` is not a directive'
  cause: >-
    A line that starts with `#` must go on with a word such as `include` or `define`. It is not a
    comment.
  try: Check the spelling, or write a comment between `/*` and `*/`.
  example:
    c: |
      #inclde <stdio.h>
      int main(void) { return 0; }
    line: 1

compiler.directive.no-hash:
  pattern: .
  when:
    text: ^(?:include ?[<"]|define \w+ )
  title: '`${text}` needs a `#` before it'
  cause: Without one, the compiler reads the line as a declaration.
  try: Start the line with `#`.
  example:
    c: |
      include <stdio.h>
      int main(void) { return 0; }
    line: 1
