# Messages are the kind of an edit that was proved, or "guess". `lines` is "line 4" or "lines 4 and
# 7", and `subject` is the learner's own text there. The edit is private, so a rule names the
# misconception and never the cure.
#
# An example is an answer to an exercise made of `solution` and either `calls` or `stdin`.

edit.guess:
  pattern: '^guess$'
  title: 'A guess: look at ${lines}'
  cause: No small change that Hone tried made your code pass, so this is not proved. It goes by which lines the failing runs went through, and where a change helped a little.
  try: Follow the failing input by hand, and write down each variable when you get there.
  example:
    calls: ["median([3, 1, 2])", "median([9, 4, 1, 7, 5])", "median([8])"]
    solution: |
      def median(values):
          return sorted(values)[len(values) // 2]
    python: |
      def median(values):
          total = sum(values)
          return total / len(values)

edit.boundary:
  pattern: '^boundary$'
  title: A limit is in the wrong place on ${lines}
  cause: At `${subject}`, the test goes wrong for a value that lies right on its limit.
  try: Take such a value, and decide on paper which way it should go.
  example:
    calls: ["adults([17, 18, 40])", "adults([3])", "adults([20, 19])"]
    solution: |
      def adults(ages):
          return len([age for age in ages if age >= 18])
    python: |
      def adults(ages):
          count = 0
          for age in ages:
              if age > 18:
                  count += 1
          return count
    line: 4

edit.off-by-one:
  pattern: '^off-by-one$'
  title: Something is off by one on ${lines}
  cause: At `${subject}`, a count or a position comes out one too high or one too low.
  try: Work out by hand the first and the last value that it should have, and compare.
  example:
    calls: ["factorial(1)", "factorial(3)", "factorial(6)"]
    solution: |
      def factorial(n):
          return 1 if n < 2 else n * factorial(n - 1)
    python: |
      def factorial(n):
          product = 1
          for factor in range(1, n):
              product *= factor
          return product
    line: 3

edit.comparison:
  pattern: '^comparison$'
  title: The comparison on ${lines} asks the wrong question
  cause: '`${subject}` is not the relation that you need between these two values.'
  try: Say in words when the test should be true, and then read what it says.
  example:
    calls: ["coldest([3, 1, 2])", "coldest([4, 9])", "coldest([5])"]
    solution: |
      def coldest(days):
          return min(days)
    python: |
      def coldest(days):
          best = days[0]
          for day in days:
              if day > best:
                  best = day
          return best
    line: 4

edit.condition:
  pattern: '^condition$'
  title: The condition on ${lines} is true at the wrong times
  cause: With `${subject}`, it lets through a case that it should stop, or stops one that it should let through.
  try: Work out each part of it for the failing input, and then the whole.
  example:
    calls: ["is_teen(5)", "is_teen(15)", "is_teen(30)"]
    solution: |
      def is_teen(age):
          return 13 <= age <= 19
    python: |
      def is_teen(age):
          return age >= 13 or age <= 19
    line: 2

edit.operator:
  pattern: '^operator$'
  title: The calculation on ${lines} uses the wrong operation
  cause: '`${subject}` does not combine these values in the way that the task needs.'
  try: Do this step on paper for the failing input, and notice which operation you use.
  example:
    calls: ["mean([1, 2])", "mean([4, 4, 7])", "mean([5])"]
    solution: |
      def mean(values):
          return sum(values) / len(values)
    python: |
      def mean(values):
          return sum(values) // len(values)
    line: 2

edit.precedence:
  pattern: '^precedence$'
  title: The steps on ${lines} are worked out in another order than you mean
  cause: In `${subject}`, one operator binds more tightly than the other.
  try: Mark which operation is done first, and compare that with how you would do it.
  example:
    calls: ["middle(2, 8)", "middle(5, 6)", "middle(9, 1)"]
    solution: |
      def middle(low, high):
          return (low + high) / 2
    python: |
      def middle(low, high):
          return low + high / 2
    line: 2

edit.wrong-variable:
  pattern: '^wrong-variable$'
  title: '`${subject}` is the wrong variable on ${lines}'
  cause: It does not hold the value that this step needs.
  try: Write down what each of your variables holds at this point, and which of them the step is about.
  example:
    calls: ["area(2, 3)", "area(5, 1)", "area(4, 4)"]
    solution: |
      def area(width, height):
          return width * height
    python: |
      def area(width, height):
          size = width * width
          return size
    line: 2

edit.wrong-constant:
  pattern: '^wrong-constant$'
  title: A fixed value on ${lines} is wrong
  cause: The value in `${subject}` is not the one that is called for here.
  try: Say what it stands for, and check that against the task.
  example:
    calls: ["seconds(1)", "seconds(3)"]
    solution: |
      def seconds(hours):
          return hours * 3600
    python: |
      def seconds(hours):
          return hours * 360
    line: 2

edit.wrong-function:
  pattern: '^wrong-function$'
  title: '`${subject}` does not do what ${lines} needs'
  cause: What it does differs from what this step is meant to do.
  try: Try it by itself on a small value, and look closely at the result.
  example:
    calls: ["joined([[1, 2], [3]])", "joined([[4]])"]
    solution: |
      def joined(rows):
          return [item for row in rows for item in row]
    python: |
      def joined(rows):
          items = []
          for row in rows:
              items.append(row)
          return items
    line: 4

edit.wrong-arguments:
  pattern: '^wrong-arguments$'
  title: The call on ${lines} is not given what it needs
  cause: At `${subject}`, the arguments do not match what the function takes and what you want of it.
  try: Set the function's parameters beside your arguments, one by one.
  example:
    calls: ["ranked([3, 1, 2])", "ranked([4, 9])"]
    solution: |
      def ranked(scores):
          return sorted(scores)[::-1]
    python: |
      def ranked(scores):
          scores.sort()
          return scores
    line: 2

edit.wrong-type:
  pattern: '^wrong-type$'
  title: A value on ${lines} is of the wrong type
  cause: '`${subject}` is not the type of thing that it is used as.'
  try: Decide which type you have there and which you need.
  example:
    stdin: ["2\n", "7\n", "15\n"]
    solution: |
      print(int(input()) * 2)
    python: |
      number = input()
      print(number * 2)
    line: 1

edit.wrong-part:
  pattern: '^wrong-part$'
  title: The wrong part of your data is used on ${lines}
  cause: At `${subject}`, a whole item, one of its parts and its position are easy to mix up.
  try: Print it there, and see which of those it is.
  example:
    calls: ["ages([('Ann', 7), ('Bo', 9)])", "ages([('Cy', 3)])"]
    solution: |
      def ages(people):
          return [age for _, age in people]
    python: |
      def ages(people):
          return [person[0] for person in people]
    line: 2

edit.wrong-result:
  pattern: '^wrong-result$'
  title: The wrong thing is returned on ${lines}
  cause: When the function gets to `${subject}`, that is not its answer.
  try: Ask what must be true for it to get there, and what the answer is then.
  example:
    calls: ["find([4, 2], 2)", "find([4, 2], 9)", "find([7], 7)"]
    solution: |
      def find(items, wanted):
          return items.index(wanted) if wanted in items else -1
    python: |
      def find(items, wanted):
          for index, item in enumerate(items):
              if item == wanted:
                  return index
          return None
    line: 5

edit.start-value:
  pattern: '^start-value$'
  title: A variable starts from the wrong value at ${lines}
  cause: At `${subject}`, it is given a value that spoils the result, or none at all.
  try: Ask what it should hold before anything has been counted or compared.
  example:
    calls: ["warmest([-3, -1])", "warmest([4, 9, 2])", "warmest([-20])"]
    solution: |
      def warmest(days):
          return max(days)
    python: |
      def warmest(days):
          best = 0
          for day in days:
              best = max(best, day)
          return best
    line: 2

edit.missing-case:
  pattern: '^missing-case$'
  title: A special case is not handled at ${lines}
  cause: '`${subject}` is written for the usual input, and the failing one is not like that.'
  try: Say what is special about the failing input, and what should happen for it.
  example:
    calls: ["spread([3, 1, 8])", "spread([])", "spread([4, 6])"]
    solution: |
      def spread(values):
          return max(values) - min(values) if values else 0
    python: |
      def spread(values):
          ordered = sorted(values)
          return ordered[-1] - ordered[0]

edit.missing-return:
  pattern: '^missing-return$'
  title: The function can end without an answer at ${lines}
  cause: On the failing input it gets past `${subject}` and gives nothing back.
  try: Follow that input to the end of the function, and decide what the answer is there.
  example:
    calls: ["has_zero([3, 0])", "has_zero([4, 1])", "has_zero([0])"]
    solution: |
      def has_zero(values):
          return 0 in values
    python: |
      def has_zero(values):
          for value in values:
              if value == 0:
                  return True
    line: 2

edit.missing-step:
  pattern: '^missing-step$'
  title: A step is missing at ${lines}
  cause: After `${subject}`, the code carries on without moving forward, or without stopping when it should.
  try: Follow the failing input past this point, and see what ought to happen here.
  example:
    calls: ["halvings(1)", "halvings(8)", "halvings(20)"]
    solution: |
      def halvings(size):
          return size.bit_length() - 1
    python: |
      def halvings(size):
          count = 0
          while 2 ** (count + 1) <= size:
              print(count)
          return count
    line: 4

edit.print-for-return:
  pattern: '^print-for-return$'
  title: Printing and returning are mixed up on ${lines}
  cause: A print shows a value to a person, and a return hands it to the code that called. `${subject}` does the one where the task wants the other.
  try: Reread what the task says should happen to the answer.
  example:
    calls: ["double(2)", "double(7)"]
    solution: |
      def double(number):
          return 2 * number
    python: |
      def double(number):
          print(number + number)
    line: 2

edit.dropped-result:
  pattern: '^dropped-result$'
  title: A result is lost on ${lines}
  cause: After `${subject}`, your variable does not hold what you have just worked out.
  try: Print the variable before and after this line.
  example:
    calls: ["shout('hey')", "shout('so')"]
    solution: |
      def shout(word):
          return word.upper() + "!"
    python: |
      def shout(word):
          word.upper()
          return word + "!"
    line: 2

edit.extra-statement:
  pattern: '^extra-statement$'
  title: The code at ${lines} does more harm than good
  cause: '`${subject}` spoils what the rest of your code gets right.'
  try: Say what it is for, and check whether that is true on the failing input.
  example:
    calls: ["total([1, 2, 3])", "total([4])", "total([5, 5])"]
    solution: |
      def total(values):
          return sum(values)
    python: |
      def total(values):
          values.pop()
          return sum(values)
    line: 2

edit.wrong-block:
  pattern: '^wrong-block$'
  title: The statement on ${lines} is in the wrong block
  cause: '`${subject}` runs too often, too seldom or too soon, because of the loop or branch that it is in or next to.'
  try: Decide how many times it should run, and count how many times it does.
  example:
    calls: ["total([1, 2, 3])", "total([4])", "total([5, 6])"]
    solution: |
      def total(values):
          return sum(values)
    python: |
      def total(values):
          result = 0
          for value in values:
              result += value
              return result
    line: 5

edit.order:
  pattern: '^order$'
  title: Things are in the wrong order at ${lines}
  cause: The parts are right, but at `${subject}` one comes first that should come later.
  try: Do it by hand for the failing input, and watch which you need first.
  example:
    calls: ["backwards('abc')", "backwards('to')"]
    solution: |
      def backwards(word):
          return word[::-1]
    python: |
      def backwards(word):
          result = ""
          for letter in word:
              result = result + letter
          return result
    line: 4

edit.control-flow:
  pattern: '^control-flow$'
  title: The code goes on from the wrong place after ${lines}
  cause: '`${subject}` decides what runs next, and on the failing input that is not what you mean.'
  try: List the lines that run for that input, in order.
  example:
    calls: ["odds([1, 2, 3])", "odds([4, 5])", "odds([7])"]
    solution: |
      def odds(values):
          return [value for value in values if value % 2]
    python: |
      def odds(values):
          kept = []
          for value in values:
              if value % 2 == 0:
                  break
              kept.append(value)
          return kept
    line: 5

edit.shared-data:
  pattern: '^shared-data$'
  title: A copy and its original are mixed up on ${lines}
  cause: Whether `${subject}` is the very thing that gets changed, or a copy of it, makes the difference here.
  try: Print it each time that something is changed, and see whether it changes too.
  example:
    calls: ["no_zeros([1, 0, 0, 2])", "no_zeros([0, 3])", "no_zeros([4])"]
    solution: |
      def no_zeros(values):
          return [value for value in values if value]
    python: |
      def no_zeros(values):
          for value in values:
              if value == 0:
                  values.remove(value)
          return values
    line: 2

edit.too-small:
  pattern: '^too-small$'
  title: There is not enough room on ${lines}
  cause: '`${subject}` cannot hold all that the failing input puts there.'
  try: Work out the most that it may have to hold, from the limits in the task.
  example:
    stdin: ["3\n", "100000\n", "50\n"]
    solution: |
      print(int(input()) ** 2)
    c: |
      #include <stdio.h>
      int main(void)
      {
          int side;
          scanf("%d", &side);
          long area = side * side;
          printf("%ld\n", area);
      }

edit.input-format:
  pattern: '^input-format$'
  title: The input is not read as it is written, on ${lines}
  cause: '`${subject}` does not fit the input, or does not put it where you mean.'
  try: Print your variables just after this line, and compare them with the input.
  example:
    stdin: ["3 4\n", "10 2\n"]
    solution: |
      print(sum(map(int, input().split())))
    c: |
      #include <stdio.h>
      int main(void)
      {
          int a = 0, b = 0;
          scanf("%d,%d", &a, &b);
          printf("%d\n", a + b);
      }
    line: 5

edit.output-format:
  pattern: '^output-format$'
  title: The output is not written as the task asks, at ${lines}
  cause: Your values are right, but the words, spaces, digits or line ends at `${subject}` are not.
  try: Compare your output with the expected one, character by character.
  example:
    stdin: ["65\n", "600\n", "7\n"]
    solution: |
      print("%02d:%02d" % divmod(int(input()), 60))
    cpp: |
      #include <cstdio>
      int main()
      {
          int seconds = 0;
          std::scanf("%d", &seconds);
          std::printf("%d:%d\n", seconds / 60, seconds % 60);
      }
    line: 6

edit.extra-output:
  pattern: '^extra-output$'
  title: Something is printed on ${lines} that the task does not ask for
  cause: All that a program prints is compared, and that includes `${subject}`.
  try: Look in the expected output for what this prints.
  example:
    stdin: ["2\n3\n", "7\n1\n"]
    solution: |
      print(int(input()) + int(input()))
    python: |
      first = int(input("First: "))
      second = int(input("Second: "))
      print(first + second)
    line: 1
