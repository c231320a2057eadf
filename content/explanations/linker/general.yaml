# src/evidence/tool_output.c gives every linker's "undefined" and "duplicate" the same form.

linker.no-main:
  pattern: '^undefined: main$'
  title: 'There is no `main` function'
  cause: 'A C or C++ cell is a whole program, and a program starts at `main`.'
  try: 'Add `int main()` and call your code from there.'

linker.undefined:
  pattern: '^undefined: (.+)'
  title: '`${1}` is used but has no body'
  cause: 'No file of the program defines `${1}`.'
  try: 'Check that the call and the definition agree in spelling and parameters, and that the file with the definition is there.'

linker.duplicate:
  pattern: '^duplicate: (.+)'
  title: '`${1}` is defined twice'
  cause: 'Two files of the program each define `${1}`.'
  try: 'Keep one definition; a header should hold only the declaration.'

linker.sanitizers-missing:
  pattern: '(?:lib|-l|clang_rt\.)(?:asan|ubsan)'
  title: 'The compiler''s checking libraries are not installed'
  cause: 'Hone builds programs with AddressSanitizer.'
  try: 'Install your compiler''s package for it (`libclang-rt-dev` for clang on Debian and Ubuntu), or add `-fno-sanitize=all` to the session''s flags.'

linker.message:
  pattern: '(?s)(.*)'
  general: true
  title: 'The program could not be linked'
  cause: 'The linker says: ${1}.'
  try: 'Check the session''s compiler flags.'
