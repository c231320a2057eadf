# Pointers that lead nowhere, memory that is gone, and the stack.

sanitizer.use-after-free.moved:
  pattern: ^heap-use-after-free
  when:
    freed_via: ^(?:push_back|emplace_back|insert|resize|reserve|realloc)$
  title: The elements moved when `${freed_via}` ran
  cause: >-
    `${freed_via}` on line ${freed_line} put them in a new place, and `${text}` still uses a
    pointer, a reference or an iterator to the old one.
  try: Get it afresh after that line, or keep an index instead.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks(1);
          int &first = marks[0];
          marks.push_back(7);
          return first;
      }
    line: 6

sanitizer.use-after-free.named:
  pattern: ^heap-use-after-free
  title: '`${pointer}` points to memory that was freed'
  cause: >-
    The block was allocated on line ${allocated_line} and given back on line ${freed_line}, and
    `${element}` uses it after that.
  try: Take what you need from it before line ${freed_line}, or free it later.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          int *p = calloc(1, sizeof *p);
          free(p);
          return *p;
      }
    line: 5

sanitizer.use-after-free:
  pattern: ^heap-use-after-free
  title: This memory has already been freed
  cause: It was given back on line ${freed_line}, and `${text}` still uses it.
  try: Move this use before that line, or free the memory later.
  example:
    c: |
      #include <stdlib.h>
      #include <string.h>
      int main(void) {
          char *word = calloc(2, 1);
          free(word);
          return strlen(word);
      }
    line: 6

sanitizer.bad-free.twice:
  pattern: ^double-free
  title: '`${released}` is freed a second time'
  cause: >-
    The block from line ${allocated_line} was already given back on line ${freed_line}. Copying a
    pointer, or an object that holds one, does not copy the block.
  try: Decide which one place frees it.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          int *p = malloc(4), *q = p;
          free(p);
          free(q);
          return 0;
      }
    line: 5

sanitizer.bad-free.mismatch:
  pattern: ^alloc-dealloc-mismatch
  title: Memory from `${allocator}` cannot be given back with `${releaser}`
  cause: >-
    It was allocated on line ${allocated_line}. `free` goes with `malloc`, `delete` with `new`, and
    `delete[]` with `new[]`.
  try: Use the one that matches.
  example:
    cpp: |
      int main() {
          int *marks = new int[3];
          delete marks;
      }
    line: 3

sanitizer.bad-free.moved:
  pattern: ^bad-free
  title: '`${released}` no longer points to the start of its block'
  cause: >-
    It has been moved ${offset} bytes into the block from line ${allocated_line}, and only the
    original address can be freed.
  try: Keep that address, and walk through the block with another pointer.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          char *word = malloc(8);
          word++;
          free(word);
          return 0;
      }
    line: 5

sanitizer.bad-free:
  pattern: ^(?:double-free|bad-free|alloc-dealloc-mismatch|new-delete-type-mismatch)
  title: This memory cannot be freed here
  cause: >-
    Only a block from `malloc` or `new` is freed, once, and through the pointer that it came with.
    An ordinary variable goes away by itself.
  try: Trace where this pointer came from.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          int n, *volatile p = &n;
          free(p);
          return 0;
      }
    line: 4

sanitizer.dead-variable.named:
  pattern: ^stack-use-after
  title: '`${object}` no longer exists'
  cause: >-
    It was declared on line ${object_line} and ended with its block or function, but `${text}` still
    reaches it through a pointer or a reference.
  try: Keep the value itself, or declare `${object}` where it lives long enough.
  example:
    c: |
      int main(void) {
          int *p;
          {
              int inner = 1;
              p = &inner;
          }
          return *p;
      }
    line: 7

sanitizer.dead-variable:
  pattern: ^stack-use-after
  title: This value no longer exists
  cause: >-
    A pointer or reference leads to a local or temporary value whose statement, block or function
    has ended.
  try: Keep the value itself, or give it a longer life.
  example:
    cpp: |
      const int &same(const int &n) { return n; }
      int main() {
          const int &kept = same(1);
          return kept;
      }
    line: 4

sanitizer.stack-overflow.no-base-case:
  pattern: ^stack-overflow
  when:
    recurses: 'yes'
    unconditional: 'yes'
  title: '`${function}` calls itself without end'
  cause: >-
    It reaches `${recursive_call}` before anything could make it return, so the calls piled up until
    the stack was full.
  try: Before that call, add a case that returns without it.
  example:
    c: |
      int sum_to(int n) {
          return n + sum_to(n - 1);
      }
      int main(void) {
          return sum_to(3);
      }
    line: 2

sanitizer.stack-overflow.recursion:
  pattern: ^stack-overflow
  when:
    recurses: 'yes'
  title: '`${function}` called itself until the stack was full'
  cause: >-
    `${recursive_call}` kept being reached, so either the test `${base_test}` never ends the
    recursion for this input, or it goes too deep.
  try: >-
    Print the arguments at the start of `${function}`, and check that each call is closer to the
    end.
  example:
    c: |
      int down(int n) {
          if (n == 0)
              return 0;
          return down(n - 2);
      }
      int main(void) {
          return down(3);
      }
    line: 4

sanitizer.stack-overflow.large-array:
  pattern: ^stack-overflow
  when:
    recurses: ^$
  title: '`${local_array}` is too large for the stack'
  cause: The local variables of `${function}` share a few megabytes with all the other calls.
  try: Declare it `static` or outside the function, or use `malloc` or `std::vector`.
  example:
    c: |
      int main(void) {
          int sieve[9000000];
          sieve[0] = 0;
          return sieve[0];
      }

sanitizer.stack-overflow:
  pattern: ^stack-overflow
  title: The stack overflowed
  cause: Either functions keep calling one another, or a local variable is far too large.
  try: Check that each call moves closer to a case that ends the recursion.
  example:
    c: |
      int odd(int n);
      int even(int n) { return odd(n + 1); }
      int odd(int n) { return even(n + 1); }
      int main(void) {
          return even(0);
      }

sanitizer.null-pointer.named:
  pattern: null pointer
  when:
    element: .
  title: '`${pointer}` is null here'
  cause: '`${element}` needs what it points to, and it points to nothing.'
  try: >-
    Find out when `${pointer}` is null, as for an empty list or at the end of one, and test for that
    first.
  example:
    c: |
      struct node { int value; struct node *next; };
      int main(void) {
          struct node only = {1, 0}, *list = &only;
          return list->next->value;
      }
    line: 4
    says: '`list->next` is null'

sanitizer.null-pointer.argument:
  pattern: (?|^null pointer passed as argument|^SEGV)
  when:
    address: ^(?:0x0{9}\w{3})?$
    null_argument: .
  title: '`${null_argument}` is null here'
  cause: >-
    `${text}` passes it to the library, which needs it to point to something. `fopen`, `malloc`,
    `strtok` and `strchr` give `NULL` when they fail or find nothing.
  try: Compare it with `NULL` before using it.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          FILE *file = fopen("absent.txt", "r");
          return fgetc(file);
      }
    line: 4

sanitizer.null-pointer:
  pattern: null pointer
  title: A pointer on this line is null
  cause: The line uses what it points to, and it points to nothing.
  try: Find out which input leaves it null, and check for that before using it.
  example:
    c: |
      #define VALUE *p
      int main(void) {
          int *p = 0;
          return VALUE;
      }

sanitizer.bad-address.literal:
  pattern: ^(?:SEGV|BUS)
  when:
    access: WRITE
  title: '`${pointer}` points to text that cannot be changed'
  cause: '`${literal}` is a constant, and `${element}` writes into it.'
  try: Declare it as an array, `char ${pointer}[]`, to get a copy of your own.
  example:
    c: |
      int main(void) {
          char *word = "sun";
          word[0] = 'f';
          return 0;
      }
    line: 3

sanitizer.bad-address.named:
  pattern: ^(?:SEGV|BUS)|misaligned address
  title: >-
    `${element}` is not in the program's memory
  cause: >-
    Either `${pointer}` does not point to anything that exists, or an index is far out of bounds.
    That is a segmentation fault.
  try: >-
    Print the index, and trace where `${pointer}` got its value. Memory from `malloc` starts out
    unset, and so do the pointers in it.
  example:
    c: |
      #include <stdlib.h>
      struct node { struct node *next; };
      int main(void) {
          struct node *list = malloc(sizeof *list);
          return list->next->next != 0;
      }
    line: 5

sanitizer.bad-address.library:
  pattern: ^(?:SEGV|BUS)
  title: '`${library_function}` was given a bad address'
  cause: >-
    In `${library_call}`, something that should be a string or a pointer is a plain value, is null,
    or was never set.
  try: >-
    Check each argument against what `${library_function}` expects, and against the format if there
    is one.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int age = 7;
          printf("%s!", age);
          return 0;
      }
    line: 4

sanitizer.bad-address:
  pattern: ^(?:SEGV|BUS)
  general: true
  title: This line used an address that is not the program's
  cause: That is a segmentation fault.
  try: Look for a pointer that was never set, or an index that is far out of bounds.
  example:
    c: |
      int main(void) {
          void (*volatile action)(void) = (void (*)(void))8;
          action();
          return 0;
      }

sanitizer.message:
  pattern: (?s)(.*)
  general: true
  title: ${1}
  cause: >-
    The program did something here that C and C++ do not define, so it was stopped before it could
    give wrong results.
  try: Check the values that this line uses.
  example:
    c: |
      int main(void) {
          __builtin_unreachable();
          return 0;
      }
    line: 2
