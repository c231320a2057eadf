limits:
  title: The value that lies right on the limit
  about: [boundary]
  question: What should happen to a value that is exactly on one of your limits, and what does happen?
  explanation: >-
    "Under 12" and "up to 12" agree about every number but one. A test with the wrong one of the two
    works nearly always, and so the fault is easy to miss. Three values check a limit: the limit
    itself, and the one on each side of it.
  steps:
    - Find the words in the task that set the limit, such as "at least" or "more than".
    - Decide from those words which way the limit itself should go.
    - Put that value into your test, and see which way it does go.
    - After mending it, try the value just below and the value just above.
  python: |
    bridge = 12
    for mast in [11, 12, 13]:
        if mast < bridge:  # a mast of exactly 12 would scrape
            print(mast, "sails under")
        else:
            print(mast, "waits")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int bridge = 12;
        for (int mast = 11; mast <= 13; mast++) {
            if (mast < bridge) /* a mast of exactly 12 would scrape */
                printf("%d sails under\n", mast);
            else
                printf("%d waits\n", mast);
        }
    }
  prints: |
    11 sails under
    12 waits
    13 waits

comparing:
  title: A comparison is a question
  about: [comparison, comparisons, mistake.is-for-equals, compiler.comparison,
          compiler.assignment-in-condition, compiler.assignment.in-condition,
          python.syntax.assignment-in-condition, python.syntax.comparison-sign]
  question: If you read your test aloud with the failing input's values in it, is that the question that you meant to ask?
  explanation: >-
    A comparison asks a question about two values, and the answer is true or false. With the sides
    swapped or another sign, it asks a different question. Asking whether two values are equal takes
    `==`, since a single `=` stores a value instead.
  steps:
    - Say in words when the test should be true.
    - Read the test aloud as it is written, sign by sign.
    - Try it with the left value smaller than the right one, equal to it and larger.
    - Change it until all three agree with your words.
  python: |
    parcel, slot = 5, 8
    print("fits:", parcel < slot)
    print("sticks out:", parcel > slot)
    print("same size:", parcel == slot)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int parcel = 5, slot = 8;
        printf("fits: %d\n", parcel < slot); /* 1 is true, and 0 is false */
        printf("sticks out: %d\n", parcel > slot);
        printf("same size: %d\n", parcel == slot);
    }
  prints:
    python: |
      fits: True
      sticks out: False
      same size: False
    c: |
      fits: 1
      sticks out: 0
      same size: 0

and-or-not:
  title: Conditions with several parts
  about: [condition, wrong-condition, booleans, boolean-logic, logic, mistake.bare-alternative,
          mistake.impossible-test, mistake.chained-comparison, compiler.comparison.chained,
          compiler.comparison.always, python.syntax.half-comparison, python.syntax.foreign-logic,
          python.type-error.bitwise-logic]
  question: For which inputs is your condition true, and are those exactly the ones that you mean?
  explanation: >-
    A condition has to be true for all the cases that you mean, and for no others. *And* needs both
    of its sides to be true, while *or* is content with one. Each side must be a complete question
    by itself. A table of every combination shows what a condition really says.
  steps:
    - Say in words exactly when the code under the condition should run.
    - Work out each part of your condition for the failing input, and then the whole.
    - Make a table with a row for each combination of true and false parts.
    - Mark the rows that you want, and change the condition until it picks just those.
  python: |
    for sun in [0, 1]:  # 1 is yes, and 0 is no
        for rain in [0, 1]:
            rainbow = sun == 1 and rain == 1
            hat = sun == 1 or rain == 1
            print("sun", sun, "rain", rain, "rainbow", int(rainbow), "hat", int(hat))
  c: |
    #include <stdio.h>
    int main(void)
    {
        for (int sun = 0; sun <= 1; sun++) { /* 1 is yes, and 0 is no */
            for (int rain = 0; rain <= 1; rain++) {
                int rainbow = sun == 1 && rain == 1;
                int hat = sun == 1 || rain == 1;
                printf("sun %d rain %d rainbow %d hat %d\n", sun, rain, rainbow, hat);
            }
        }
    }
  prints: |
    sun 0 rain 0 rainbow 0 hat 0
    sun 0 rain 1 rainbow 0 hat 1
    sun 1 rain 0 rainbow 0 hat 1
    sun 1 rain 1 rainbow 1 hat 1

branches:
  title: One branch, or several
  about: [overlapping-conditions, conditions, conditionals, branching, decisions, selection, if,
          if-else, if-statements, switch, compiler.else, compiler.switch, python.syntax.else-if,
          python.syntax.else-with-condition, python.syntax.after-else]
  question: How many of your conditions are true for the failing input, and which of their branches run?
  explanation: >-
    Tests that are chained with *else* make one choice: the first that is true wins, and the rest
    are skipped. Separate tests are each asked in turn, so several of their branches can run. When
    two conditions can both be true, it matters which of these you wrote, and which test comes
    first.
  steps:
    - Work out every one of your conditions for the failing input.
    - Mark the branches that run, in order.
    - Decide which tests are alternatives to each other, and which are separate questions.
    - Chain the alternatives, with the narrowest test first, and leave the others apart.
  python: |
    hungry, tired = True, True
    if hungry:  # one choice
        print("the cat eats")
    elif tired:
        print("the cat sleeps")

    if tired:  # a separate question
        print("the cat yawns")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int hungry = 1, tired = 1;
        if (hungry) /* one choice */
            printf("the cat eats\n");
        else if (tired)
            printf("the cat sleeps\n");

        if (tired) /* a separate question */
            printf("the cat yawns\n");
    }
  prints: |
    the cat eats
    the cat yawns
