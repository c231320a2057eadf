# Values and tests in C and C++ that are not what they seem. Messages are "native KIND".

mistake.unset.array:
  pattern: ^native unset
  when:
    kind: array
  title: '`${unset}` is read before anything is stored in it'
  cause: >-
    A local array does not start as zeros or as an empty string: until they are set, the elements
    declared on line ${unset_line} hold whatever was left in that memory.
  try: Fill it first. With a constant size, `= {0}` in the declaration sets every element to 0.
  example:
    c: |
      int main(void) {
          unsigned counts[3];
          for (int i = 0; i < 3; i++)
              counts[i]++;
          return 0;
      }
    flags: -w
    line: 4

mistake.unset.pointer:
  pattern: ^native unset
  when:
    kind: pointer
  title: The pointer `${unset}` is used before it points anywhere
  cause: Declaring it, on line ${unset_line}, makes no room for what it should point to.
  try: Point it at a variable or at memory from `malloc` or `new`, or declare an array instead.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          char *name;
          scanf("%s", name);
          return 0;
      }
    flags: -w
    line: 4

mistake.unset.total:
  pattern: ^native unset
  title: '`${unset}` has no starting value'
  cause: >-
    `${update}` builds on what `${unset}` already holds, and line ${unset_line} gives it nothing. A
    local variable does not start at 0.
  try: 'Set it before this line: usually to 0 for a sum or a count, and to 1 for a product.'
  example:
    c: |
      int main(void) {
          int sum;
          for (int i = 0; i < 3; i++)
              sum += i;
          return sum && 0;
      }
    line: 4

mistake.unset.loop-test:
  pattern: ^native unset
  title: '`${unset}` is tested before it has a value'
  cause: >-
    The loop checks `${loop_condition}` before its first pass, when `${unset}` (line ${unset_line})
    still holds whatever was left in that memory.
  try: Set or read `${unset}` before the loop, or use `do … while`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int c;
          while (c != EOF)
              c = getchar();
          return 0;
      }
    line: 4

mistake.unset.comparison:
  pattern: ^native unset
  title: '`${unset}` is compared before it has a value'
  cause: >-
    The first time that `${comparison}` is tested, `${unset}` (line ${unset_line}) holds whatever
    was left in that memory.
  try: Give it a starting value. For a largest or smallest so far, the first item is a safe one.
  example:
    c: |
      int main(void) {
          int best;
          for (int i = 0; i < 3; i++)
              if (i > best)
                  best = i;
          return 0;
      }
    line: 4

mistake.unset.one-branch:
  pattern: ^native half-set
  title: '`${unset}` has no value unless `${branch_condition}`'
  cause: >-
    Only that `if` sets it. When its condition is false, `${unset}` holds whatever was left in that
    memory.
  try: Decide what it should be in that case, and start it with that value on line ${unset_line}.
  example:
    - c: |
        #include <stdio.h>
        int main(int count, char **words) {
            int is_alone;
            if (count == 1)
                is_alone = 1;
            if (is_alone == 1)
                puts("alone");
        }
      line: 6
    - c: |
        int main(int count, char **words) {
            int rest;
            if (count > 0)
                rest = count - 1;
            if (count <= 0)
                return 1;
            return rest;
        }
      fits: false

mistake.unset:
  pattern: ^native unset
  title: '`${unset}` is read before it has a value'
  cause: >-
    Line ${unset_line} declares it, and nothing sets it before this line. A local variable does not
    start at 0: it holds whatever was left in that memory.
  try: Give `${unset}` a value first.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int width;
          for (int i = 0; i < 3; i++)
              printf("%d", width);
          return 0;
      }
    line: 5

mistake.whole-division.zero:
  pattern: ^native zero-fraction
  title: '`${code}` is 0'
  cause: Dividing one whole number by another drops the fraction.
  try: Write `${left}.0 / ${right}`.
  example:
    c: |
      int main(void) {
          double base = 3, height = 4;
          double area = 1 / 2 * base * height;
          return area;
      }
    line: 3

mistake.whole-division.late-cast:
  pattern: ^native whole-division
  when:
    cast: 'yes'
  title: The cast comes after the fraction is lost
  cause: >-
    Both sides of `${code}` are whole numbers, so the division drops the fraction before its result
    is converted.
  try: Convert `${left}` alone, before dividing.
  example:
    c: |
      int main(void) {
          int sum = 7, count = 2;
          double mean = (double)(sum / count);
          return mean < 0;
      }
    line: 3

mistake.whole-division:
  pattern: ^native whole-division
  title: '`${code}` drops the fraction'
  cause: >-
    Both sides are whole numbers, so the result is one too, even though `${receiver}` could hold a
    fraction.
  try: Convert one side to `double` before dividing.
  example:
    c: |
      int main(void) {
          int sum = 7, count = 2;
          double mean = sum / count;
          return mean < 0;
      }
    line: 3

mistake.bare-alternative:
  pattern: ^native bare-alternative
  title: '`${right}` is not compared with anything'
  cause: >-
    Each side of `${operator}` is a test of its own. After `${test}`, `${right}` alone always counts
    as true.
  try: 'Write the comparison out again: `${subject} ${comparison} ${right}`.'
  example:
    c: |
      int main(void) {
          char answer = 'n';
          if (answer == 'y' || 'Y')
              answer = 0;
          return 0;
      }
    flags: -w
    line: 3

mistake.impossible-test.always:
  pattern: ^native impossible-test
  when:
    operator: \|
  title: '`${code}` is always true'
  cause: Whatever `${subject}` is, it differs from at least one of `${one}` and `${other}`.
  try: To rule out both, join the tests with `&&`.
  example:
    c: |
      int main(void) {
          int n = 1;
          if (n != 1 || n != 2)
              n = 0;
          return 0;
      }
    flags: -w
    line: 3

mistake.impossible-test.never:
  pattern: ^native impossible-test
  title: '`${code}` is never true'
  cause: '`${subject}` cannot be both `${one}` and `${other}` at once.'
  try: To accept either, join the tests with `||`.
  example:
    c: |
      int main(void) {
          int n = 1;
          if (n == 1 && n == 2)
              n = 0;
          return 0;
      }
    flags: -w
    line: 3

mistake.chained-comparison.native:
  pattern: ^native chained-comparison
  title: '`${code}` does not test a range'
  cause: >-
    `${left}` is worked out first and gives 1 or 0, and it is that number which is compared with
    `${right}`.
  try: Write `${left} && ${middle} ${operator} ${right}`.
  example:
    c: |
      int main(void) {
          int low = 0, n = 50, high = 9;
          if (low < n < high)
              n = 0;
          return 0;
      }
    compiler: clang
    line: 3

mistake.compared-strings:
  pattern: ^native compared-strings
  title: '`${operator}` does not compare the text of strings'
  cause: '`${code}` compares where the two are in memory, and not what they hold.'
  try: Write `strcmp(${left}, ${right}) ${operator} 0`.
  example:
    c: |
      int same(char one[], char other[]) {
          return one == other;
      }
      int main(void) {
          return 0;
      }
    line: 2

mistake.caret-as-power.native:
  pattern: ^native caret-as-power
  title: '`^` does not raise to a power'
  cause: '`${code}` combines the bits of its two sides, so that `3 ^ 2` is 1.'
  try: Multiply the value by itself, or use `pow` from the maths library.
  example:
    c: |
      int main(void) {
          int side = 2;
          return side ^ 2;
      }
    line: 3

mistake.text-plus-number:
  pattern: ^native text-plus-number
  title: '`+` does not join `${right}` to this text'
  cause: >-
    A text in quotes is an array, so `${code}` skips that many of its characters, and can leave it
    altogether.
  try: Print the two one after the other, or in C++ convert `${right}` with `std::to_string`.
  example:
    c: |
      #include <stdio.h>
      int main(void) {
          int age = 1;
          puts("Age: " + age);
          return 0;
      }
    flags: -w
    line: 4

mistake.reversed-operator.native:
  pattern: ^native reversed-operator
  title: '`=+` does not add'
  cause: '`${code}` just sets `${left}` to `${right}`.'
  try: To add to `${left}`, write `+=`.
  example:
    c: |
      int main(void) {
          int sum = 1;
          sum =+ 0;
          return sum;
      }
    flags: -w
    line: 3

mistake.self-assignment:
  pattern: ^native self-assignment
  title: '`${code}` sets the parameter to itself'
  cause: >-
    Here `${left}` means the parameter on both sides, so a member of that name is not touched.
  try: Write `this->${left}` on the left, or rename the parameter.
  example:
    cpp: |
      struct Dog {
          int age;
          Dog(int age) { age = age; }
      };
      int main() {
          return 0;
      }
    flags: -w
    line: 3

mistake.dropped-result.native-call:
  pattern: ^native dropped-call
  title: The result of `${code}` is thrown away
  cause: '`${callee}` changes nothing: it only returns a value.'
  try: Store that value with `=`, or return or print it.
  example:
    c: |
      int twice(int n) { return 2 * n; }
      int main(void) {
          int score = 0;
          twice(score);
          return score;
      }
    line: 4

mistake.dropped-result.native:
  pattern: ^native dropped-operation
  title: The value of `${code}` is thrown away
  cause: '`${operator}` works out a new value, and leaves `${left}` as it was.'
  try: Store it with `=`, or return or print it.
  example:
    cpp: |
      struct Money { Money operator+(int) const { return *this; } };
      int main() {
          Money savings;
          savings + 5;
      }
    line: 4

mistake.changed-parameter.reference:
  pattern: ^native changed-parameter
  when:
    language: cpp
  title: '`${function}` changes only its own copy of `${parameter}`'
  cause: >-
    A parameter is a copy of what the caller passes, so after `${code}` the caller's variable is as
    it was.
  try: Make it a reference, with `&` before its name, or return the new value.
  example:
    - cpp: |
        void reset(int score) {
            score = 0;
        }
        int main() {
            return 0;
        }
      flags: -w
      line: 2
    - cpp: |
        #include <vector>
        void add(std::vector<int> marks) {
            marks.push_back(7);
        }
        int main() {
            return 0;
        }
      line: 3

mistake.changed-parameter:
  pattern: ^native changed-parameter
  title: '`${function}` changes only its own copy of `${parameter}`'
  cause: >-
    A parameter is a copy of what the caller passes, so after `${code}` the caller's variable is as
    it was.
  try: >-
    Return the new value, or take a pointer to the caller's variable and store through it with `*`.
  example:
    c: |
      void swap(int a, int b) {
          int kept = a;
          a = b;
          b = kept;
      }
      int main(void) {
          return 0;
      }
    line: 3

mistake.leftover-newline:
  pattern: ^native leftover-newline
  title: This `getline` gets only the rest of the previous line
  cause: >-
    `${read}` stops before the line's end and leaves it unread, so `${variable}` is empty unless
    more was typed on that same line.
  try: To read the next line, skip that ending first, with `std::cin >> std::ws`.
  example:
    cpp: |
      #include <iostream>
      #include <string>
      int main() {
          int age;
          std::string name;
          std::cin >> age;
          std::getline(std::cin, name);
          std::cout << name;
      }
    line: 7
