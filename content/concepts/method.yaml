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

error-messages:
  title: Reading an error message
  about: [error, python, compiler, linker, compile_error, errors]
  question: Which line does the first message point to, and what does it say about that line?
  explanation: >-
    An error message says where the computer got stuck, and what it found there. The cause is on
    that line or on one that came before it. One fault can set off many messages, so work on one at
    a time. When a line does several things, give each its own line, and the message will point to
    the one that fails.
  steps:
    - Read the message to its end, and say it again in your own words.
    - Go to the line that it names, and find the names that it mentions.
    - If that line does several things, split it into one line for each.
    - Look at where each value on the failing line came from.
    - Change one thing, and run again before you look at any other message.
  python: |
    shelf, brackets = 90, 4
    gaps = brackets - 1
    print("gaps:", gaps)  # a look at the value before it is used
    spacing = shelf // gaps
    print("spacing:", spacing)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int shelf = 90, brackets = 4;
        int gaps = brackets - 1;
        printf("gaps: %d\n", gaps); /* a look at the value before it is used */
        int spacing = shelf / gaps;
        printf("spacing: %d\n", spacing);
    }
  prints: |
    gaps: 3
    spacing: 30

punctuation:
  title: The shape of a statement
  about: [python.syntax, run.curly-quotes, compiler.syntax, compiler.semicolon, compiler.brace,
          compiler.directive, compiler.define, syntax]
  question: If you read the marked line and the one above it sign by sign, is everything that starts there also finished?
  explanation: >-
    A person can guess what a sentence with a missing bracket means, but a computer does not guess.
    Each kind of statement has a fixed shape, and brackets and quotes come in pairs. The computer
    complains where it notices that something is wrong, which may be a line or more after the slip.
  steps:
    - Look at the marked line, and at the last line of code above it.
    - Pair each opening bracket and quote with the one that closes it.
    - Set the line beside a working statement of the same kind, and compare them sign by sign.
    - Mend the first difference, and run again.
  python: |
    kettle = "cold"
    if kettle == "cold":  # a heading ends with a colon
        print("Switch", "it on")  # commas separate, and each ( has its )
    else:
        print("Pour")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int degrees = 20;             /* a statement ends with a semicolon */
        if (degrees < 100) {          /* a heading does not */
            printf("Switch it on\n"); /* quotes and brackets come in pairs */
        }                             /* and so do braces */
    }
  prints: |
    Switch it on

special-cases:
  title: The input that is not like the others
  about: [missing-case, missed-edge-case, edge-cases, python.zero-division,
          python.index-error.empty, python.index-error.empty-argument,
          python.index-error.pop-from-empty, python.value-error.nothing-to-choose,
          python.unset-variable.empty-loop, python.unset-variable.loop-not-run,
          sanitizer.zero-division, sanitizer.container-bounds.empty, signal.arithmetic,
          compiler.zero-division]
  question: What is true of the failing input that is not true of the ones that you had in mind?
  explanation: >-
    It is natural to write code with an ordinary input in mind. Faults hide in the unusual ones:
    nothing at all, just one, zero, a negative number, or two that are the same. The task allows
    them too, so each needs an answer.
  steps:
    - Say in one sentence what is unusual about the failing input.
    - Reread the task, and decide what the answer should be for it.
    - Follow that input through your code, to the first line that takes too much for granted.
    - Deal with that case before that line is reached.
    - Try the other unusual inputs that the task allows.
  python: |
    for geese in [3, 1, 0]:
        if geese == 0:
            print("no geese")
        elif geese == 1:
            print("one goose")
        else:
            print(geese, "geese")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int flocks[] = {3, 1, 0};
        for (int i = 0; i < 3; i++) {
            if (flocks[i] == 0)
                printf("no geese\n");
            else if (flocks[i] == 1)
                printf("one goose\n");
            else
                printf("%d geese\n", flocks[i]);
        }
    }
  prints: |
    3 geese
    one goose
    no geese

trying-a-function:
  title: Finding out what a function really does
  about: [wrong-function, library, python.attribute-error, python.value-error,
          mistake.caret-as-power, compiler.operator.power, python.type-error.power-sign]
  question: What exactly does each ready-made function or operator on that line do, and how do you know?
  explanation: >-
    A name gives only a rough idea of what a function does. Functions that sound alike can treat
    the same value differently, and each works only on certain kinds of value. A tiny experiment
    settles the matter faster than thinking about it.
  steps:
    - Say in words what you need this step to do.
    - Look the function up, and check its spelling, where it comes from and what it takes.
    - Call it by itself on a small value, and print the result.
    - If that is not what you need, look through its neighbours in the documentation.
  python: |
    import math

    depth = -2.7
    print("floor", math.floor(depth))
    print("ceil", math.ceil(depth))
    print("trunc", math.trunc(depth))
  c: |
    #include <math.h>
    #include <stdio.h>
    int main(void)
    {
        double depth = -2.7;
        printf("floor %.0f\n", floor(depth));
        printf("ceil %.0f\n", ceil(depth));
        printf("trunc %.0f\n", trunc(depth));
    }
  prints: |
    floor -3
    ceil -2
    trunc -2

every-line-has-a-job:
  title: Every line has a job
  about: [extra-statement, missing-step, compiler.unused, comments, pseudocode, decomposition]
  question: If you list what you would do by hand, does each item have its line of code, and each line its item?
  explanation: >-
    A program is a plan, written out in full. By hand you take some steps without noticing, and
    those are easy to leave out of the code. A line left over from an earlier attempt does the
    opposite harm, since it still runs. Writing the plan in words shows up both.
  steps:
    - Solve the failing input on paper, and write down each thing that you do.
    - Beside each item of that plan, note the line of your code that does it.
    - Write the code for any item that has no line.
    - Take out any line that has no item, and run again.
  python: |
    bucket, trough = 0, 2
    bucket = 5  # 1. fill the bucket
    trough += bucket  # 2. pour it into the trough
    bucket = 0  # 3. which empties the bucket
    print("bucket", bucket, "trough", trough)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int bucket = 0, trough = 2;
        bucket = 5;       /* 1. fill the bucket */
        trough += bucket; /* 2. pour it into the trough */
        bucket = 0;       /* 3. which empties the bucket */
        printf("bucket %d trough %d\n", bucket, trough);
    }
  prints: |
    bucket 0 trough 7

tempting-rules:
  title: A rule that only seems right
  about: [wrong-greedy-choice, greedy, greedy-choice, greedy-algorithms, algorithms]
  question: On the failing input, what is the first choice that your code makes, and what does that choice rule out later?
  explanation: >-
    A *greedy* method makes whichever choice looks best now, and never takes it back. That works
    only if the choice can never leave you worse off later. The most obvious rule often fails that
    test, as taking the first bus does here.
  steps:
    - Find the best answer to the failing input on paper.
    - Find the first choice at which your code departs from it.
    - Say what the better choice leaves open that yours does not.
    - Turn that into a new rule for choosing, and try to break it with small inputs.
  python: |
    buses = [("stopping", 2, 40), ("express", 10, 15)]
    for name, wait, ride in buses:
        arrival = wait + ride
        print(f"{name}: leaves in {wait}, arrives in {arrival}")
  c: |
    #include <stdio.h>
    int main(void)
    {
        const char *names[] = {"stopping", "express"};
        int wait[] = {2, 10}, ride[] = {40, 15};
        for (int i = 0; i < 2; i++)
            printf("%s: leaves in %d, arrives in %d\n", names[i], wait[i], wait[i] + ride[i]);
    }
  prints: |
    stopping: leaves in 2, arrives in 42
    express: leaves in 10, arrives in 25

amount-of-work:
  title: How the work grows
  about: [limit.time.nested, limit.time.for, limit.time.recursion, limit.native-loop.slow,
          limit.memory, memory_limit, complexity, efficiency, big-o]
  question: If the input were ten times as large, how much more would your code have to do, and to keep?
  explanation: >-
    Code can be right and still need too much time or memory. One pass over the input does ten
    times the work for ten times the input, but a loop inside a loop does a hundred times. The
    saving usually comes from not working out again what you have worked out before.
  steps:
    - Find the largest input that the task allows.
    - Find the line that runs most often, and estimate how often for that input.
    - Ask what that line works out more than once, or keeps without ever using it.
    - Remember such results, or drop what you do not need, and estimate again.
  python: |
    for guests in [10, 100, 1000]:
        seats = guests  # one for each guest
        cards = guests * (guests - 1)  # from each guest to every other
        print(seats, "seats,", cards, "cards")
  c: |
    #include <stdio.h>
    int main(void)
    {
        for (int guests = 10; guests <= 1000; guests *= 10) {
            int seats = guests;                /* one for each guest */
            int cards = guests * (guests - 1); /* from each guest to every other */
            printf("%d seats, %d cards\n", seats, cards);
        }
    }
  prints: |
    10 seats, 90 cards
    100 seats, 9900 cards
    1000 seats, 999000 cards

testing:
  title: A test has to be able to fail
  about: [testing, assertions]
  question: >-
    For each of your tests, which fault would make it fail, and which faults would get past them
    all?
  explanation: >-
    A test compares what the code does with an answer that you worked out from the task. It is of
    use only if a wrong version would give something else. Wrong versions tend to agree with the
    right one on ordinary inputs, and to differ at a limit, on a repeat or when there is nothing at
    all.
  steps:
    - List every promise that the task makes, including errors and what must stay unchanged.
    - For each, think of a small slip that would break it.
    - >-
      Choose an input on which that slip gives a different answer, and work out the right one by
      hand.
    - Make the slip on purpose, and see that your test notices.
  python: |
    def area_of(side):
        return side + side  # a slip


    for side, expected in [(0, 0), (2, 4), (3, 9)]:
        print("side", side, "passes" if area_of(side) == expected else "finds the slip")
  c: |
    #include <stdio.h>
    int area_of(int side)
    {
        return side + side; /* a slip */
    }
    int main(void)
    {
        int sides[] = {0, 2, 3}, expected[] = {0, 4, 9};
        for (int i = 0; i < 3; i++)
            printf("side %d %s\n", sides[i],
                   area_of(sides[i]) == expected[i] ? "passes" : "finds the slip");
    }
  prints: |
    side 0 passes
    side 2 passes
    side 3 finds the slip

modules:
  title: Using what a module offers
  about: [modules, imports]
  question: Which module does that name come from, and how does the top of your file bring it in?
  explanation: >-
    Ready-made functions are kept in *modules*, and a file can use only those that it brings in. In
    Python, `import math` gives you the one name `math`, and you reach the rest through a dot, while
    `from math import sqrt` gives you just `sqrt`. C and C++ use an `#include` line for each header.
  steps:
    - Say what you need done, and find the module that does it.
    - Check that the top of your file brings it in, and that you write its names to match.
    - Try the function by itself on a small value, and print the result.
    - Check that no file or variable of your own has the same name.
  python: |
    import math
    from math import sqrt

    print("ladder:", round(math.hypot(3, 4)))  # through the module's name
    print("side:", round(sqrt(81)))  # brought in by itself
  c: |
    #include <math.h>
    #include <stdio.h>
    int main(void)
    {
        printf("ladder: %.0f\n", hypot(3, 4)); /* math.h declares these two */
        printf("side: %.0f\n", sqrt(81));      /* and stdio.h declares printf */
    }
  prints: |
    ladder: 5
    side: 9

growing-a-program:
  title: Growing a program in steps
  about: [projects]
  question: >-
    What is the smallest part of the new work that you could add and try, and does everything that
    worked before still work?
  explanation: >-
    A larger program is built by small changes to one that works. Give each job a function of its
    own, so that it can be tried by itself and a new feature touches little else. After each change,
    try the old behaviour as well as the new. A fault is then in the few lines that you have just
    written.
  steps:
    - List what the task asks for, and tick what works already.
    - Choose one small thing that does not, and decide which function it belongs in.
    - Write only that, and try it on an example from the task.
    - Try the earlier examples again before you choose the next thing.
  python: |
    def chorus():  # step 1, tried and left alone
        return "heave ho"


    def verse(cargo):  # step 2 builds on it
        return "load the " + cargo + ", " + chorus()


    print(chorus())  # the old part still works
    print(verse("tea"))
  c: |
    #include <stdio.h>
    void chorus(void) /* step 1, tried and left alone */
    {
        printf("heave ho\n");
    }
    void verse(const char *cargo) /* step 2 builds on it */
    {
        printf("load the %s, ", cargo);
        chorus();
    }
    int main(void)
    {
        chorus(); /* the old part still works */
        verse("tea");
    }
  prints: |
    heave ho
    load the tea, heave ho

compiling:
  title: First it is compiled, and then it runs
  about: [compiling]
  question: >-
    Does the trouble come from the compiler, before anything has run, or from the program as it
    runs?
  explanation: >-
    A compiler reads the whole file and translates it before any of it runs, so one faulty line
    means no output at all. It has to be told about every name before the name is used, and the
    program then starts at `main`. A program that compiles is well formed, which does not make it
    right. A warning often points to a real fault.
  steps:
    - See whether you have a message from the compiler, or output from a run.
    - Mend the first message only, looking at its line and the one above, and compile again.
    - Check that every variable is declared with a type, and that every statement is ended.
    - Once it runs, compare its output with the task's, character by character.
  c: |
    #include <stdio.h>
    int main(void) /* the program starts here */
    {
        int oars = 8;                  /* declared, with a type, before it is used */
        printf("%d oars", oars);       /* %d stands for the value after the comma */
        printf(" on the same line\n"); /* only \n ends a line */
    }
  prints: |
    8 oars on the same line
