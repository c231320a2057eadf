off-by-one:
  title: One too many, or one too few
  about: [off-by-one]
  question: What are the very first and the very last value that your code works with, and what should they be?
  explanation: >-
    A fence with three panels has four posts. Counting things and counting the gaps between them
    give answers that differ by one, and so do counting from 0 and counting from 1. The middle of a
    loop is seldom wrong, so check its two ends.
  steps:
    - Choose an input so small that you can count on your fingers.
    - Write down the first value, the last value and the number of passes that the task needs.
    - Write down the same three things for your code.
    - Mend the end that differs, and then check that the other end is still right.
  python: |
    panels = 3
    fence = "|"
    for panel in range(panels):
        fence += "==|"
    print(fence)
    print(panels, "panels,", panels + 1, "posts")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int panels = 3;
        printf("|");
        for (int panel = 0; panel < panels; panel++)
            printf("==|");
        printf("\n%d panels, %d posts\n", panels, panels + 1);
    }
  prints: |
    |==|==|==|
    3 panels, 4 posts
