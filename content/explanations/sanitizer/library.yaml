# The last words of the C or C++ library before it aborts.

sanitizer.container-bounds.at:
  pattern: 'what\(\): .*__n \(which is (\d+)\) >= .*\(which is (\d+)\)'
  title: '`${container}` has no index ${1}'
  cause: >-
    `${first_argument}` is ${1}, and the size of `${container}` is ${2}. Indexes run from 0 to one
    less than the size, and a negative one shows as a huge number.
  try: Check where the index comes from, and the condition of the loop around it.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks(3);
          int i = 3;
          return marks.at(i);
      }
    line: 5
    says: '`i` is 3'

sanitizer.container-bounds.empty:
  pattern: '[Aa]ssertion .*(?:!(?:this->)?empty\(\)|called on an empty)'
  title: '`${container}` is empty'
  cause: '`${library_call}` needs at least one element.'
  try: Test `${container}.empty()` first, and decide what should happen then.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks;
          return marks.back();
      }
    line: 4

sanitizer.container-bounds.named:
  pattern: '[Aa]ssertion .*(?:__n < |__pos <|index out of bounds)|^container-overflow'
  title: '`${index}` is not an index of `${pointer}`'
  cause: >-
    Its indexes run from 0 to `${pointer}.size() - 1`. `[ ]` never adds an element, and neither does
    `reserve`.
  try: >-
    Print `${index}` and `${pointer}.size()` just before this line. To add elements, use `push_back`
    or `resize`.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks;
          marks[0] = 7;
      }
    line: 4

sanitizer.container-bounds:
  pattern: '[Aa]ssertion .*(?:__n < |__pos <|index out of bounds)|^container-overflow'
  title: An index on this line is out of bounds
  cause: The last element of a container is at `size() - 1`; `reserve` makes room but adds none.
  try: Print each index and `size()` just before this line.
  example:
    cpp: |
      #include <vector>
      int main() {
          std::vector<int> marks(1);
          return marks[0] + marks[1];
      }
    line: 4

sanitizer.assertion:
  pattern: |-
    [Aa]ssertion [`']?(.+?)'? failed
  title: An assertion failed
  cause: '`${1}` had to be true here, and was not.'
  try: Print the values in it just before this line.
  example:
    c: |
      #include <assert.h>
      int main(void) {
          int n = 1;
          assert(n == 2);
          return 0;
      }
    line: 4

sanitizer.exception.not-a-number:
  pattern: invalid_argument.*\b(sto[a-z]+)\b
  title: '`${first_argument}` does not start with a number'
  cause: '`${1}` found no digits in it; it may be empty, or hold a word.'
  try: Print it between quotes just before this line, to see what it holds.
  example:
    cpp: |
      #include <string>
      int main() {
          std::string word = "ten";
          return std::stoi(word);
      }
    line: 4

sanitizer.exception.missing-key:
  pattern: out_of_range.*(?:map::at|_Map_base::at)
  title: '`${container}` has no key `${first_argument}`'
  cause: '`at` only looks up keys that are already there.'
  try: Test with `count` or `find` first.
  example:
    cpp: |
      #include <map>
      int main() {
          std::map<int, int> ages;
          return ages.at(7);
      }
    line: 4

sanitizer.exception.position:
  pattern: 'what\(\): +basic_string::\w+: __pos \(which is (\d+)\) > .*\(which is (\d+)\)'
  title: '`${container}` has no position ${1}'
  cause: >-
    Its length is ${2}, so `${library_call}` starts past its end. A huge position is a negative one,
    or the `npos` of a `find` that failed.
  try: Check the position before using it.
  example:
    cpp: |
      #include <string>
      int main() {
          std::string word = "sun";
          return word.substr(5).size();
      }
    line: 4

sanitizer.exception.size:
  pattern: length_error|bad_array_new_length
  title: This line asks for an impossible size
  cause: >-
    In `${text}`, the size is far too large. A negative number turns into a huge one when it is used
    as a size.
  try: Print the size just before this line.
  example:
    cpp: |
      #include <vector>
      int main() {
          int n = -1;
          std::vector<int> marks(n);
      }
    line: 4

sanitizer.exception-with-message:
  pattern: |-
    ^terminat\w+ .*?(?|instance of '(.+?)' +what\(\): +(.+)|of type (\S+): (.+))
  title: Nothing caught the exception `${1}`
  cause: 'It says: ${2}. It was thrown from this line, or from something that this line called.'
  try: Check the values passed here, or handle it with `try` and `catch`.
  example:
    cpp: |
      #include <stdexcept>
      int main() {
          throw std::runtime_error("no such pupil");
      }
    line: 3

sanitizer.exception:
  pattern: |-
    ^terminat\w+ .*?(?|instance of '(.+?)'|of type (\S+?):?(?: |$))
  title: Nothing caught the exception `${1}`
  cause: It was thrown from this line, or from something that this line called.
  try: Check the values passed here, or handle it with `try` and `catch`.
  example:
    cpp: |
      int main() {
          throw 7;
      }
    line: 2

sanitizer.abort:
  pattern: ^ABRT|^terminat
  general: true
  title: The program aborted
  cause: Something on this line called `abort`.
  try: The end of the output may say why.
  example:
    c: |
      #include <stdlib.h>
      int main(void) {
          abort();
          return 0;
      }
    line: 3
