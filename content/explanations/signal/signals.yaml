# Messages are the system's names for signals. These end a program that was built without
# sanitizers, or that something sent one to.

signal.segmentation:
  pattern: ^(?:Segmentation fault|Bus error)
  title: The program crashed with a segmentation fault
  cause: >-
    It used memory that is not its own: through an index far out of bounds, a pointer that is null
    or was never set, or recursion that does not end. It was built without the checks that would
    give the line.
  try: Print something before each step, to find how far it gets.
  example:
    c: |
      int main(void) {
          int *volatile p = 0;
          return *p;
      }
    flags: -fno-sanitize=all

signal.arithmetic:
  pattern: ^(?:Floating.point|Arithmetic) exception
  title: The program divided a whole number by zero
  cause: >-
    The system calls that a floating point exception, though it comes from `/` or `%` on integers.
  try: Print each divisor just before it is used.
  example:
    c: |
      #include <signal.h>
      int main(void) {
          raise(SIGFPE);
          return 0;
      }
    flags: -fno-sanitize=all

signal.abort:
  pattern: ^Abort
  title: The program aborted
  cause: >-
    An assertion failed, an exception was not caught, or the library found its memory damaged.
  try: The end of the output may say which.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          abort();
          return 0;
      }
    flags: -fno-sanitize=all

signal.crash:
  pattern: (?s)(.*)
  general: true
  title: 'The program crashed: ${1}'
  cause: The system ended it with a signal.
  try: Print something before each step, to find how far it gets.
  example:
    c: |
      #include <signal.h>
      int main(void) {
          raise(SIGUSR1);
          return 0;
      }
