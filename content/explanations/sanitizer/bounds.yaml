# Accesses outside an array, a string or an allocated block.

sanitizer.index.endless:
  pattern: ^index|buffer-(?:over|under)flow
  when:
    endless: 'yes'
    loop_index: ^$
  title: '`${loop}` never reached its end'
  cause: >-
    No pass changes `${loop_variables}` in a way that could end it, so it went on until `${element}`
    was at index ${index_value}, outside an array of ${count} elements.
  try: Make each pass take the loop closer to the point where `${loop_condition}` is false.
  example:
    c: |
      int main(void) {
          int line[9], c = 'a', n = 0;
          while (c != '\n')
              line[n++] = c;
          return line[0];
      }
    line: 4

sanitizer.index.constant:
  pattern: ^index
  when:
    index: ^\d+$|^[A-Z_]+$
    side: edge
  title: '`${pointer}` has no index ${index_value}'
  cause: >-
    It has ${count} elements and they are counted from 0, so the last index is ${last}, and
    `${element}` is just past the end.
  try: Use an index below the size, or make the array larger.
  example:
    c: |
      #define SIZE 3
      int main(void) {
          int marks[SIZE] = {0};
          return marks[SIZE];
      }
    line: 4

sanitizer.index.unterminated:
  pattern: ^index
  when:
    side: edge
    loop_condition: \] ?!= ?'\\[0n]'
    loop_index: 'yes'
  title: The loop ran off the end of `${pointer}`
  cause: >-
    `${loop}` did not meet the character that it waits for, so `${index}` reached ${index_value},
    and the last index of `${pointer}` is ${last}.
  try: >-
    Check that the text really holds that character. A string that you build yourself needs a `'\0'`
    after its last character.
  example:
    c: |
      int main(void) {
          char word[2] = {'h', 'i'};
          int n = 0;
          while (word[n] != '\0')
              n++;
          return n;
      }
    line: 4

sanitizer.index.one-too-far:
  pattern: ^index
  when:
    side: edge
    loop_condition: <=
    loop_index: 'yes'
  title: '`${pointer}` has no index ${index_value}'
  cause: >-
    `${index}` is ${index_value}, and `${pointer}` has ${count} elements, so the last index is
    ${last}. The loop goes on while `${loop_condition}`, which includes the limit itself.
  try: Check whether that `<=` should be `<`.
  example:
    c: |
      int main(void) {
          int a[5];
          for (int i = 0; i <= 5; i++)
              a[i] = i;
          return a[0];
      }
    line: 4
    says: '`i` is 5, and `a` has 5 elements, so the last index is 4'

sanitizer.index.negative:
  pattern: ^index -
  title: '`${pointer}` has no index ${index_value}'
  cause: >-
    `${index}` is ${index_value}, and indexes start at 0. A negative one does not count from the
    end.
  try: Check the first or last pass of the loop, or the input, that makes `${index}` negative.
  example:
    c: |
      int main(void) {
          int a[5] = {0}, i = 0;
          return a[i - 1];
      }
    line: 3

sanitizer.index.named:
  pattern: ^index
  title: '`${pointer}` has no index ${index_value}'
  cause: >-
    `${index}` is ${index_value}, and `${pointer}` has ${count} elements, so the last index is
    ${last}.
  try: Check what should keep `${index}` below ${count}, and whether the array is large enough.
  example:
    c: |
      int main(void) {
          int grid[2][3] = {{0}}, row = 1, column = 4;
          return grid[row][column];
      }
    line: 3
    says: '`grid[row]` has 3 elements'

sanitizer.index:
  pattern: ^index (-?\d+) out of bounds for type
  title: Index ${1} is out of bounds
  cause: An array in `${text}` has no such element. Indexes run from 0 to one less than its size.
  try: Check where the index comes from, and the condition of the loop around it.
  example:
    c: |
      #define AT(i) marks[i]
      int main(void) {
          int marks[2] = {0}, n = 2;
          return AT(n);
      }

sanitizer.bounds.allocated-bytes:
  pattern: ^heap-buffer-overflow
  when:
    allocation: ^malloc(?!.*sizeof)
    access_size: ^(?:[2-9]|\d\d)
    via: ^$
  title: '`${allocation}` counts bytes, not elements'
  cause: >-
    Line ${allocated_line} asks for ${object_size} bytes, and each value that `${element}` reaches
    takes ${access_size}, so it is past the end of the block.
  try: Multiply the number of elements by the `sizeof` of one.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          int *marks = malloc(4);
          for (int i = 0; i < 4; i++)
              marks[i] = 0;
          return 0;
      }
    line: 5

sanitizer.bounds.allocated-pointer:
  pattern: ^heap-buffer-overflow
  when:
    object_size: ^8$
    allocation: ^malloc ?\( ?sizeof ?\(?[\w *]+\)?\)$
    element: ->
  title: '`${allocation}` makes room for only a pointer'
  cause: The block from line ${allocated_line} has 8 bytes, and `${element}` lies beyond them.
  try: Take the `sizeof` of the structure itself, as in `sizeof *${pointer}`.
  example:
    c: |
      #include <stdlib.h>
      struct box { long width, height; };
      int main(void) {
          struct box *b = malloc(sizeof(b));
          b->height = 1;
          return 0;
      }
    line: 5

sanitizer.bounds.allocated-string:
  pattern: ^heap-buffer-overflow
  when:
    allocation: ^(?!.*\+).*strlen
  title: >-
    `${allocation}` leaves no room for the string's end
  cause: >-
    `strlen` does not count the `'\0'` that ends a string, so the ${object_size} bytes from line
    ${allocated_line} are one too few.
  try: Ask for one more byte.
  example:
    c: |
      #include <stdlib.h>
      #include <string.h>
      int main(void) {
          char word[] = "sun";
          char *copy = malloc(strlen(word));
          strcpy(copy, word);
          return 0;
      }
    line: 6

sanitizer.bounds.unterminated:
  pattern: buffer-overflow
  when:
    access: READ
    library_function: ^(?:str|f?puts|f?printf|ato)
  title: >-
    `${buffer}` has no `'\0'` to end it
  cause: >-
    `${library_function}` reads a string until it meets `'\0'`. It found none in the ${object_size}
    bytes of `${object}` (line ${object_line}), and ran past the end.
  try: >-
    After the last character that you store, store `'\0'`. If the text comes from the input, check
    that the read succeeded.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char word[8];
          word[0] = 'a';
          printf("%s!", word);
          return 0;
      }
    line: 5

sanitizer.bounds.text-too-long:
  pattern: buffer-overflow
  when:
    access: WRITE
    library_function: ^(?:str|sprintf|f?gets|[fs]?scanf)
    element_size: ^1$
  title: The text does not fit in `${buffer}`
  cause: >-
    It has room for ${object_size} bytes, one of which is for the ending `'\0'`, and
    `${library_call}` wrote past them.
  try: Make it larger, or limit how much is stored.
  example:
    - c: |
        #include <stdio.h>
        int main(void) {
            char word[4];
            scanf("%s", word);
            return 0;
        }
      stdin: "elephant"
      line: 4
    - c: |
        #include <stdio.h>
        #include <stdlib.h>
        int main(void) {
            char *word = "ab", *out = malloc(3);
            return sprintf(out + 1, "%c%d", word[0], rand() % 2);
        }
      line: 5
      says: does not fit in `out`

sanitizer.bounds.library:
  pattern: buffer-(?:over|under)flow
  title: '`${library_function}` went outside `${buffer}`'
  cause: That memory has ${object_size} bytes, and `${library_call}` reached beyond them.
  try: >-
    Compare the size, index or format that you pass with what is really there. A string must end in
    `'\0'`.
  example:
    c: |
      #include <string.h>
      int main(void) {
          int from[4] = {0}, to[2], n = 4;
          memcpy(to, from, n * sizeof(int));
          return to[0];
      }
    line: 4

sanitizer.bounds.ran-off-string:
  pattern: buffer-overflow
  when:
    side: edge
    loop_condition: \] ?!= ?'\\[0n]'
    loop_index: 'yes'
  title: The loop ran off the end of `${object}`
  cause: >-
    `${loop}` did not meet the character that it waits for, so `${element}` reached index
    ${index_value} of `${object}` (line ${object_line}), whose last is ${last}.
  try: >-
    Check that the text really holds that character. A string that you build yourself needs a `'\0'`
    after its last character.
  example:
    c: |
      int length(char s[]) {
          int n = 0;
          while (s[n] != '\0')
              n++;
          return n;
      }
      int main(void) {
          char word[2] = {'h', 'i'};
          return length(word);
      }
    line: 3

sanitizer.bounds.before:
  pattern: buffer-(?:over|under)flow
  when:
    side: before
  title: '`${element}` is before the start of its array'
  cause: It would be at index ${index_value}, and indexes start at 0.
  try: Check the first or last pass of the loop, or the input, that takes it below 0.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          int *marks = calloc(3, sizeof(int)), i = 0;
          return marks[i - 1];
      }
    line: 4

sanitizer.bounds.variable:
  pattern: buffer-overflow
  title: '`${element}` is past the end of `${object}`'
  cause: >-
    It would be at index ${index_value}, and `${object}` (line ${object_line}) has ${count}
    elements, so the last index is ${last}.
  try: Check what should keep the index below ${count}, and whether `${object}` is large enough.
  example:
    c: |
      void clear(int a[], int n) {
          for (int i = 0; i <= n; i++)
              a[i] = 0;
      }
      int main(void) {
          int marks[3];
          clear(marks, 3);
          return 0;
      }
    line: 3
    says: '`marks` (line 6) has 3 elements'

sanitizer.bounds.block:
  pattern: ^heap-buffer-overflow
  title: '`${element}` is past the end of its block'
  cause: >-
    It would be at index ${index_value}, and the block allocated on line ${allocated_line} has room
    for ${count} elements, so the last index is ${last}.
  try: Compare the size asked for there with the largest index that you use.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          int *marks = calloc(3, sizeof(int)), i = 3;
          return marks[i];
      }
    line: 4

sanitizer.bounds.object:
  pattern: buffer-(?:over|under)flow
  title: This line goes outside `${object}`
  cause: >-
    `${object}` (line ${object_line}) has ${object_size} bytes, and `${text}` reached byte
    ${offset}, counting from 0.
  try: Compare each index on this line with the size of `${object}`.
  example:
    c: |
      void clear(int *p) {
          p[1] = 0;
      }
      int main(void) {
          int single;
          clear(&single);
          return 0;
      }
    line: 2

sanitizer.bounds.element:
  pattern: buffer-(?:over|under)flow|with insufficient space
  title: '`${element}` is outside its array'
  cause: It is just before the start or past the end of the memory that `${pointer}` leads to.
  try: Print the index and the size just before this line.
  example:
    c: |
      void clear(int a[], int n) {
          a[n] = 0;
      }
      int main(void) {
          int n = 3, marks[n];
          clear(marks, n);
          return 0;
      }
    line: 2

sanitizer.bounds:
  pattern: buffer-(?:over|under)flow|with insufficient space
  general: true
  title: This line goes out of bounds
  cause: It reads or writes memory just outside an array or an allocated block.
  try: >-
    Compare the index with the size, and remember that a string needs one more byte for its end.
  example:
    c: |
      #include <stdlib.h>
      #define AT(i) marks[i]
      int main(void) {
          int *marks = calloc(3, sizeof(int));
          return AT(3);
      }

sanitizer.overlap:
  pattern: ^\w+-param-overlap
  title: '`${library_call}` copies memory onto itself'
  cause: Its source and its destination overlap, so it could overwrite what it has yet to read.
  try: Use `memmove`, or copy through a second array.
  example:
    c: |
      #include <string.h>
      int main(void) {
          char word[] = "abcdef";
          int n = 1;
          strcpy(word, word + n);
          return 0;
      }
    line: 5
