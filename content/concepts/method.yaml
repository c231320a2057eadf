tracing:
  title: Following a program by hand
  about: [default, guess, wrong_answer, tracing, debugging]
  question: If you follow your code by hand, one line at a time, where does a value first differ from what you expect?
  explanation: >-
    A program does what each line says, which is not always what you meant. To *trace* it, you play
    the computer: take one line at a time, and write down every variable that changes. The first
    value that surprises you is at the fault, or just after it. The example prints its own trace,
    which you can use to check yours.
  steps:
    - Take the smallest input that goes wrong, and work out its right answer on paper.
    - Draw a table with a column for each variable.
    - Follow your code one line at a time, and add a row whenever a variable changes.
    - Find the first row that differs from your own working, and look at the line that made it.
    - Change only that line, and run the same input again.
  python: |
    height = 0
    for day in range(1, 4):
        height += 5  # the snail climbs
        height -= day  # and slips, further each night
        print("day", day, "height", height)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int height = 0;
        for (int day = 1; day <= 3; day++) {
            height += 5;   /* the snail climbs */
            height -= day; /* and slips, further each night */
            printf("day %d height %d\n", day, height);
        }
    }
  prints: |
    day 1 height 4
    day 2 height 7
    day 3 height 9
