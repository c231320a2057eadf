repeating:
  title: What a loop repeats
  about: [loops, loop, iteration, for-loops, for, repetition, mistake.backward-loop,
          mistake.loop-variable-set, python.syntax.counting-for, python.syntax.for-without-in,
          python.type-error.loop-over-number, compiler.syntax.for-parts, compiler.range-for]
  question: How many times does your loop go round, and what is different on each pass?
  explanation: >-
    A loop runs the same lines again and again, and each time through is called a *pass*. What makes
    the passes differ is a variable that changes from one to the next. To write a loop, decide where
    that variable starts, how it changes and when to stop.
  steps:
    - Write out by hand what should happen on the first three passes.
    - Mark what stays the same in them, and what changes.
    - Check where your loop starts, which way it moves and where it stops.
    - Print the loop's variable on each pass, and compare it with your notes.
  python: |
    print("hold tight")
    for push in range(1, 4):  # from 1, stopping before 4
        print("push", push, "lifts the swing", push * 30, "cm")
    print("jump off")
  c: |
    #include <stdio.h>
    int main(void)
    {
        printf("hold tight\n");
        for (int push = 1; push < 4; push++) /* start; go on while; step */
            printf("push %d lifts the swing %d cm\n", push, push * 30);
        printf("jump off\n");
    }
  prints: |
    hold tight
    push 1 lifts the swing 30 cm
    push 2 lifts the swing 60 cm
    push 3 lifts the swing 90 cm
    jump off

off-by-one:
  title: One too many, or one too few
  about: [off-by-one, ranges, python.index-error.range-too-far, python.index-error.while-too-far,
          python.index-error.looks-ahead, sanitizer.index.one-too-far]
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

ending-a-loop:
  title: A loop has to get somewhere
  about: [time_limit, output_limit, while-loops, while, limit.time, limit.cpu, limit.wall,
          limit.output, limit.memory.in-loop, limit.native-loop, limit.native-line,
          mistake.frozen-loop, compiler.frozen-loop, run.stopped.in-loop,
          sanitizer.overflow.endless, sanitizer.index.endless]
  question: What has to become true for your loop to stop, and which line brings that closer?
  explanation: >-
    A loop goes on for as long as its condition is true. So every pass has to change something that
    the condition looks at, and in the right direction. A loop that waits for one exact value can
    also step over it, as a test for the two being level would here.
  steps:
    - List the variables in the loop's condition.
    - Write down their values on the first three passes, for the failing input.
    - Check that every way through the loop's body moves them towards the end.
    - Check that they cannot jump past the value at which the loop should stop.
  python: |
    hare, tortoise = 0, 7
    while hare < tortoise:
        hare += 4  # without this, the gap would never close
        tortoise += 1
        print("hare", hare, "tortoise", tortoise)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int hare = 0, tortoise = 7;
        while (hare < tortoise) {
            hare += 4; /* without this, the gap would never close */
            tortoise += 1;
            printf("hare %d tortoise %d\n", hare, tortoise);
        }
    }
  prints: |
    hare 4 tortoise 8
    hare 8 tortoise 9
    hare 12 tortoise 10

blocks:
  title: Inside the block, or outside it
  about: [wrong-block, blocks, indentation, python.indentation, mistake.reset-in-loop,
          mistake.stray-semicolon, compiler.stray-semicolon, compiler.indentation,
          compiler.else.dangling]
  question: Which loop, branch or function should each line belong to, and which does it belong to now?
  explanation: >-
    A *block* is the group of lines that belongs to a loop, a branch or a function. A line in a
    loop's block runs on every pass, and a line before or after it runs once. Python tells where a
    block ends by the indentation. C and C++ go by the braces alone, however the lines are indented.
  steps:
    - Draw a box round the lines that belong to each loop and each branch.
    - Beside each line, write when it should run, such as once at the start or on every pass.
    - Find a line whose box does not match what you wrote.
    - Move it into the right block, and follow the failing input again.
  python: |
    print("fill the sink")
    for plate in range(1, 3):
        print("wash plate", plate)
        print("dry plate", plate)
    print("pull the plug")
  c: |
    #include <stdio.h>
    int main(void)
    {
        printf("fill the sink\n");
        for (int plate = 1; plate <= 2; plate++) {
            printf("wash plate %d\n", plate);
            printf("dry plate %d\n", plate);
        }
        printf("pull the plug\n");
    }
  prints: |
    fill the sink
    wash plate 1
    dry plate 1
    wash plate 2
    dry plate 2
    pull the plug

leaving-early:
  title: Skipping ahead and leaving early
  about: [control-flow, early-return, break, continue, mistake.return-in-loop, mistake.unreachable,
          compiler.break, python.syntax.jump-outside-loop]
  question: Which lines run for the failing input, in order, and which never get their turn?
  explanation: >-
    Three statements jump. `continue` skips the rest of this pass, `break` leaves the loop, and
    `return` leaves the whole function at once. Whatever they jump over does not happen, so leave
    only when nothing that is still to come could change the answer.
  steps:
    - Write down the numbers of the lines that run for the failing input.
    - At each jump, note the line that comes next.
    - Ask whether any work that was jumped over still had to be done.
    - Decide whether you meant to leave the pass, the loop or the function, or to stay.
  python: |
    for floor in range(1, 7):
        if floor == 2:
            continue  # nobody is waiting here
        if floor == 4:
            break  # the lift is stuck
        print("stop at", floor)
    print("take the stairs")
  c: |
    #include <stdio.h>
    int main(void)
    {
        for (int floor = 1; floor <= 6; floor++) {
            if (floor == 2)
                continue; /* nobody is waiting here */
            if (floor == 4)
                break; /* the lift is stuck */
            printf("stop at %d\n", floor);
        }
        printf("take the stairs\n");
    }
  prints: |
    stop at 1
    stop at 3
    take the stairs

nested-loops:
  title: A loop inside a loop
  about: [nested-loops, mistake.shared-counter]
  question: While the outer loop makes one pass, what does the inner one do?
  explanation: >-
    The inner loop runs from start to finish on every pass of the outer one, as a clock's minutes
    do for every hour. Each loop needs a variable of its own. In a grid, the outer one usually picks
    a row, and the inner one goes along it.
  steps:
    - Say what one pass of the outer loop stands for, and what one pass of the inner loop does.
    - List the pairs of values that the two variables take, for a tiny input.
    - Check that each line uses the variable of the loop that it is about.
    - Check that whatever belongs to one outer pass is started afresh on each.
  python: |
    for hour in range(1, 3):
        print("the clock shows", hour)
        for stroke in range(1, hour + 1):  # starts afresh for each hour
            print("- stroke", stroke)
  c: |
    #include <stdio.h>
    int main(void)
    {
        for (int hour = 1; hour < 3; hour++) {
            printf("the clock shows %d\n", hour);
            for (int stroke = 1; stroke <= hour; stroke++) /* starts afresh for each hour */
                printf("- stroke %d\n", stroke);
        }
    }
  prints: |
    the clock shows 1
    - stroke 1
    the clock shows 2
    - stroke 1
    - stroke 2

changing-while-looping:
  title: Changing what you are looping over
  about: [mistake.changed-while-looping, python.changed-size, python.index-error.shrunk,
          limit.time.growing, sanitizer.use-after-free.moved, iterators]
  question: Is the collection that your loop goes through still the same at the end of each pass?
  explanation: >-
    A loop keeps its place in a collection as it goes. If items are added or removed meanwhile, the
    others move, and the loop can skip some, meet some twice or lose its place altogether. It is
    safer to read from one collection and build another.
  steps:
    - Find the lines in the loop that add to the collection, or remove from it.
    - Draw the collection after such a change, and mark where the loop goes next.
    - Collect what you want in a new collection instead.
    - Once the loop has finished, use the new one in place of the old.
  python: |
    train = ["coal", "mail"]
    longer = []
    for wagon in train:  # train is only read
        longer.append(wagon)
        longer.append("guard")
    print(" ".join(longer))
  cpp: |
    #include <iostream>
    #include <string>
    #include <vector>
    int main()
    {
        std::vector<std::string> train = {"coal", "mail"}, longer;
        for (const std::string &wagon : train) { // train is only read
            longer.push_back(wagon);
            longer.push_back("guard");
        }
        std::cout << longer[0] << ' ' << longer[1] << ' ' << longer[2] << ' ' << longer[3] << '\n';
    }
  prints: |
    coal guard mail guard
