assignment:
  title: A variable holds one value at a time
  about: [overwritten-value, variables, assignment, mistake.broken-swap, mistake.self-assignment,
          mistake.reversed-operator, python.syntax.assignment-backwards]
  question: Each time that a variable is given a value, what did it hold just before, and was that still needed?
  explanation: >-
    An assignment first works out its right side, and then stores the result under the name on its
    left. Whatever that name held before is gone. If a later step needs the old value, it has to be
    kept somewhere before the assignment.
  steps:
    - Find each line that stores a value in the variable that goes wrong.
    - Write down what the variable holds just before that line, and just after it.
    - Check whether any later step expects the earlier value.
    - If one does, keep that value under another name, or use it before it is replaced.
  python: |
    channel = 4
    before = channel  # kept, since the next line replaces it
    channel = 11
    print("now", channel, "and before", before)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int channel = 4;
        int before = channel; /* kept, since the next line replaces it */
        channel = 11;
        printf("now %d and before %d\n", channel, before);
    }
  prints: |
    now 11 and before 4

order-of-steps:
  title: The order of steps matters
  about: [order, wrong-order, sequence, compiler.order, python.name-error.defined-later,
          python.name-error.set-after-call, python.unset-variable.too-early,
          compiler.undeclared.too-early]
  question: When you do this by hand, what must already have happened before each step?
  explanation: >-
    Lines run from top to bottom, and each one sees only what the earlier ones have left. The same
    steps in another order can give another result. That goes for the parts of one line too, such
    as which of two texts is joined on first.
  steps:
    - Do the failing input on paper, and number your steps.
    - Find the code for each step, and give it the same number.
    - Look for a place where the numbers are out of order.
    - Move one piece, and follow the input through again.
  python: |
    sign = "ice"
    sign = sign.upper()
    sign = sign + " cream"
    print(sign)

    sign = "ice"
    sign = sign + " cream"
    sign = sign.upper()
    print(sign)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int floor = 2;
        printf("doors open at %d\n", floor);
        floor += 3;

        floor = 2; /* the same two steps, the other way round */
        floor += 3;
        printf("doors open at %d\n", floor);
    }
  prints:
    python: |
      ICE cream
      ICE CREAM
    c: |
      doors open at 2
      doors open at 5

names:
  title: What each name stands for
  about: [wrong-variable, names, naming, python.name-error, python.call.builtin-hidden,
          python.call.builtin-as-variable, mistake.shadowed-builtin, compiler.undeclared,
          compiler.implicit-function, compiler.redeclared, linker.undefined,
          python.attribute-error.misspelt, python.module-missing, python.import-error,
          compiler.not-in-std, compiler.header-missing, compiler.member.misspelt]
  question: For each name on that line, where was it given its meaning, and what does it hold by now?
  explanation: >-
    A name means nothing until the program has introduced it, and it has to be spelt the same way
    each time, capitals included. The computer cannot tell which name you meant. Names that say what
    they hold make it easier to see when the wrong one is used.
  steps:
    - List the names that the line uses.
    - For each, find the line that introduces it, and compare the spelling letter by letter.
    - Say in a few words what each one holds at this point.
    - Say what this step is about, and check that it uses the names for those things.
  python: |
    eggs_laid = 9
    eggs_broken = 2
    eggs_left = eggs_laid - eggs_broken
    print("for sale:", eggs_left)  # eggs_laid would run too, and be wrong
  c: |
    #include <stdio.h>
    int main(void)
    {
        int eggs_laid = 9;
        int eggs_broken = 2;
        int eggs_left = eggs_laid - eggs_broken;
        printf("for sale: %d\n", eggs_left); /* eggs_laid would run too, and be wrong */
    }
  prints: |
    for sale: 7

start-values:
  title: What a variable starts from
  about: [start-value, accumulators, accumulator, initialisation, initialization, mistake.unset,
          compiler.unset, sanitizer.unset, python.unset-variable, python.name-error.no-start]
  question: What does each variable hold just before it is used for the first time?
  explanation: >-
    A variable that is updated step by step builds on whatever it held at first. So it needs a first
    value, and that value becomes part of the result. The right one describes how things stand
    before anything has happened, and that is not always 0.
  steps:
    - Find the first line that reads the variable, on the failing input.
    - Look back from there for the line that gave it a value, and check that this line did run.
    - Ask what it should hold when nothing has been dealt with yet.
    - Check that this first value can never win over, or wipe out, the real data.
  python: |
    layers = 1  # a flat sheet; from 0 it would stay 0
    for fold in range(1, 4):
        layers *= 2
        print("fold", fold, "makes", layers, "layers")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int layers = 1; /* a flat sheet; from 0 it would stay 0 */
        for (int fold = 1; fold <= 3; fold++) {
            layers *= 2;
            printf("fold %d makes %d layers\n", fold, layers);
        }
    }
  prints: |
    fold 1 makes 2 layers
    fold 2 makes 4 layers
    fold 3 makes 8 layers

keeping-results:
  title: A result has to be kept
  about: [dropped-result, immutability, mistake.dropped-result, compiler.no-effect]
  question: Where does the result of that line go?
  explanation: >-
    Working something out does not change the variables that went into it. Most calculations, and
    many functions, make a new value and leave the old one as it was. Unless you store the new value
    or use it at once, it is lost.
  steps:
    - Print the variable just before the line, and just after it.
    - If it has not changed, find out whether the line makes a new value or alters the old one.
    - Decide which variable should hold the new value.
    - Make sure that the later lines use that variable.
  python: |
    sign = "wet paint"
    changed = sign.replace("wet", "dry")
    print(sign)  # as it was
    print(changed)
  c: |
    #include <stdio.h>
    #include <stdlib.h>
    int main(void)
    {
        int floor = -3;
        int flights = abs(floor);
        printf("%d\n", floor); /* as it was */
        printf("%d\n", flights);
    }
  prints:
    python: |
      wet paint
      dry paint
    c: |
      -3
      3

types:
  title: Every value has a type
  about: [wrong-type, number-as-text, types, data-types, type-conversion, casting,
          python.type-error, python.not-a-number, mistake.text-plus-number,
          mistake.impossible-test.text-and-number, mistake.impossible-test.type-name,
          compiler.conversion, compiler.operator, compiler.assignment, compiler.template,
          sanitizer.exception.not-a-number]
  question: What kind of value is each thing on that line, and what kind does the line need?
  explanation: >-
    A value's *type* says what kind of thing it is, such as a whole number or a piece of text. The
    digit 7 as text and the number 7 look alike when printed, but they add and compare differently.
    To get from one to the other, you convert it.
  steps:
    - For each value on the line, find where it came from and which type that gives.
    - Decide which types the operation needs.
    - Convert the value that does not fit, as close as you can to where it comes in.
    - Check the other lines that use the same value.
  python: |
    platform = "7"
    print(platform + "1")  # texts are joined
    number = int(platform)
    print(number + 1)  # numbers are added
  c: |
    #include <stdio.h>
    int main(void)
    {
        char platform = '7';
        printf("%d\n", platform + 1); /* the character's code is 55 */
        int number = platform - '0';
        printf("%d\n", number + 1);
    }
  prints:
    python: |
      71
      8
    c: |
      56
      8

arithmetic:
  title: Choosing the operation
  about: [operator, arithmetic, operators, expressions, numbers, math, maths]
  question: When you do this step on paper for the failing input, what do you do with the two values?
  explanation: >-
    Two different operations can agree on the numbers that you happened to try: 2 + 2 and 2 × 2 are
    both 4. Numbers that are unlike each other, and are not 0, 1 or 2, tell the operations apart.
    Dividing can even mean several things, such as how often one number fits into another, or what
    is left over.
  steps:
    - Say in words what the step should work out.
    - Do it on paper with two unlike numbers, and note which operation you used.
    - Print what your code gets for the same numbers.
    - Change the operation, and check with another pair.
  python: |
    socks, pegs = 14, 4
    print(socks - pegs, "wait if each peg takes one")
    print(socks // pegs, "on each peg if they share evenly")
    print(socks % pegs, "are then left over")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int socks = 14, pegs = 4;
        printf("%d wait if each peg takes one\n", socks - pegs);
        printf("%d on each peg if they share evenly\n", socks / pegs);
        printf("%d are then left over\n", socks % pegs);
    }
  prints: |
    10 wait if each peg takes one
    3 on each peg if they share evenly
    2 are then left over

division:
  title: Two kinds of division
  about: [integer-division, division, remainder, modulo, mistake.whole-division,
          python.type-error.decimal-position, python.type-error.whole-number-needed]
  question: When one of your divisions does not come out even, what happens to the part that is left?
  explanation: >-
    One kind of division keeps the fraction. The other gives a whole number and leaves a remainder,
    which is lost unless you ask for it too. A fraction that has been dropped does not come back
    later in the calculation.
  steps:
    - Find each division, and try it on paper with numbers that do not divide evenly.
    - Decide whether the task needs the fraction there, or a whole number.
    - Print the result of that division alone, to see which kind you have.
    - If you need a whole number, decide what should become of the remainder.
  python: |
    pies, plates = 7, 4
    print(pies / plates, "each if you cut them")
    print(pies // plates, "each if you do not")
    print(pies % plates, "left in the tin")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int pies = 7, plates = 4;
        printf("%.2f each if you cut them\n", (double)pies / plates);
        printf("%d each if you do not\n", pies / plates); /* both sides are whole */
        printf("%d left in the tin\n", pies % plates);
    }
  prints: |
    1.75 each if you cut them
    1 each if you do not
    3 left in the tin

precedence:
  title: Which operation comes first
  about: [precedence, operator-precedence, compiler.precedence, compiler.stream.precedence,
          compiler.assignment-in-condition.precedence]
  question: In which order does the computer do the operations on that line, and in which order would you?
  explanation: >-
    A line is not worked out simply from left to right. Multiplying and dividing come before adding
    and subtracting, arithmetic comes before comparing, and *and* comes before *or*. Whatever is in
    round brackets is worked out first.
  steps:
    - Copy the expression onto paper, with the failing input's values in place of the names.
    - Number its operations in the order that the computer does them.
    - Number them again in the order that you mean.
    - Where the two differ, group what belongs together, or give it a line of its own.
  python: |
    tables, forks, spoons = 3, 4, 2
    print(tables * forks + spoons)  # two spoons for the whole room
    print(tables * (forks + spoons))  # two for each table
  c: |
    #include <stdio.h>
    int main(void)
    {
        int tables = 3, forks = 4, spoons = 2;
        printf("%d\n", tables * forks + spoons);   /* two spoons for the whole room */
        printf("%d\n", tables * (forks + spoons)); /* two for each table */
    }
  prints: |
    14
    18

fixed-values:
  title: What a fixed value stands for
  about: [wrong-constant, wrong-unit, constants, units]
  question: What does each number in your code stand for, and where does the task say so?
  explanation: >-
    A bare number does not say what it measures, so a wrong one looks as good as a right one. With
    a name that includes its unit, it can be checked against the task. Two amounts can be added or
    compared only when they are in the same unit.
  steps:
    - Mark every fixed number and fixed text in your code.
    - Find the words in the task that each one comes from, and compare them.
    - Write the unit beside each amount, and beside the answer that is asked for.
    - Check that the units agree at each step of the calculation.
  python: |
    SHEETS_PER_PACK = 500
    packs, loose_sheets = 2, 30
    sheets = packs * SHEETS_PER_PACK + loose_sheets
    print(sheets, "sheets")
  c: |
    #include <stdio.h>
    int main(void)
    {
        const int sheets_per_pack = 500;
        int packs = 2, loose_sheets = 30;
        int sheets = packs * sheets_per_pack + loose_sheets;
        printf("%d sheets\n", sheets);
    }
  prints: |
    1030 sheets

room:
  title: There is only so much room
  about: [too-small, overflow, integers, python.overflow, sanitizer.overflow, sanitizer.shift,
          sanitizer.array-size, sanitizer.stack-overflow.large-array, mistake.unsigned-countdown,
          compiler.conversion.changes-value, compiler.comparison.signedness]
  question: How large, and how small, can your values get on the inputs that the task allows?
  explanation: >-
    Many types of number have a fixed amount of room, and so does an array of fixed size. What does
    not fit is cut short, comes out as nonsense or stops the program. That holds for the values in
    the middle of a calculation too, even when the final answer would fit.
  steps:
    - Find the largest and the smallest input that the task allows.
    - Work out roughly what each step of your calculation comes to for them.
    - Compare that with what the type or the array at that step can hold.
    - Make room before the step that needs it, and not only for its result.
  python: |
    grains = 10**17 + 1
    print(grains)  # a whole number takes the room that it needs
    weighed = float(grains)  # a float keeps about 16 digits
    print(int(weighed))
  c: |
    #include <limits.h>
    #include <stdio.h>
    int main(void)
    {
        int hills = 9000, ants_per_hill = 400000;
        long long ants = (long long)hills * ants_per_hill; /* widened before multiplying */
        printf("%lld ants, and an int ends at %d\n", ants, INT_MAX);
    }
  prints:
    python: |
      100000000000000001
      100000000000000000
    c: |
      3600000000 ants, and an int ends at 2147483647

decimals:
  title: Decimals are not exact
  about: [floats, floating-point, decimals, rounding]
  question: If you print your decimal values with all of their digits, are they what you expect?
  explanation: >-
    The computer stores most fractions as the nearest value that it can, much as you write 0.333
    for a third. The tiny errors can add up, so two results that should be equal may not be. Ask
    whether they are close instead, and round only when you print.
  steps:
    - Print the value with 17 digits after the point.
    - Look for a test that expects two decimal values to be exactly equal.
    - Look for rounding that happens before the calculation is finished.
    - Allow a small difference, or count in a smaller unit so that the numbers are whole.
  python: |
    jug = 0.1 + 0.2
    print(f"{jug:.17f}")
    if abs(jug - 0.3) < 0.000001:
        print("close enough to 0.3")
  c: |
    #include <math.h>
    #include <stdio.h>
    int main(void)
    {
        double jug = 0.1 + 0.2;
        printf("%.17f\n", jug);
        if (fabs(jug - 0.3) < 0.000001)
            printf("close enough to 0.3\n");
    }
  prints: |
    0.30000000000000004
    close enough to 0.3
