returning:
  title: Returning is not printing
  about: [print-for-return, printed, functions, return, return-values, mistake.print-for-return,
          mistake.none-kept.print, python.none.from-print, python.none.printed-not-returned,
          compiler.no-return.prints, compiler.return]
  question: Who is meant to receive your answer, a person at the screen or the code that made the call?
  explanation: >-
    Printing shows a value on the screen, and the program keeps nothing of it. Returning hands the
    value to the code that called the function, which can then store it or calculate with it. A
    caller sees only what is returned, and a person sees only what is printed.
  steps:
    - Look in the task for the word "return" or the word "print".
    - Find the line where your answer is complete.
    - Check that this line does with the answer what the task asks.
    - Call your function, keep the result in a variable, and see what that variable holds.
  python: |
    def legs_of(spiders):
        return spiders * 8  # nothing appears on the screen


    legs = legs_of(3)
    print(legs // 2, "pairs of boots")
  c: |
    #include <stdio.h>
    int legs_of(int spiders)
    {
        return spiders * 8; /* nothing appears on the screen */
    }
    int main(void)
    {
        int legs = legs_of(3);
        printf("%d pairs of boots\n", legs / 2);
    }
  prints: |
    12 pairs of boots

every-path:
  title: An answer on every path
  about: [missing-return, wrong-result, no_result, mistake.no-return, python.none.never-returned,
          python.none.not-always-returned, compiler.no-return, sanitizer.no-return]
  question: At which line does your function finish for the failing input, and what does it hand back there?
  explanation: >-
    Branches and loops give a function several paths from its first line to its end. Each path has
    to finish by returning the answer that is right for the inputs that take it. The path that is
    most often forgotten is the one on which no test was true.
  steps:
    - Mark every place where your function can finish, its very end included.
    - For each place, say what must be true of the input to get there.
    - Say what the task wants as the answer for such an input.
    - Check that exactly this is handed back there.
  python: |
    def sound_of(taps):
        if taps == 1:
            return "ding"
        if taps == 2:
            return "ding dong"
        return "silence"  # every other number ends up here


    print(sound_of(2))
    print(sound_of(5))
  c: |
    #include <stdio.h>
    const char *sound_of(int taps)
    {
        if (taps == 1)
            return "ding";
        if (taps == 2)
            return "ding dong";
        return "silence"; /* every other number ends up here */
    }
    int main(void)
    {
        printf("%s\n%s\n", sound_of(2), sound_of(5));
    }
  prints: |
    ding dong
    silence

arguments:
  title: A call has to fit its function
  about: [wrong-arguments, parameters, arguments, python.arguments, python.call, python.signature,
          python.type-error.argument, mistake.not-called, compiler.arguments, compiler.signature,
          compiler.no-effect.not-called, linker.undefined.other-parameters]
  question: If you set the call beside the function's heading, which value ends up under which name?
  explanation: >-
    A function runs when its name is followed by round brackets. The values in those brackets, the
    *arguments*, are handed to the names in its heading, the *parameters*. They are paired by
    position, first with first, whatever the caller's variables are called. In Python a call may
    also name a parameter, and one that is left out takes its default, if the heading gives it one.
  steps:
    - Write down the function's heading, from your code, the task or the documentation.
    - Write the call underneath it, and pair each argument with a parameter.
    - Check that none is left over on either side.
    - Check that each argument has the meaning and the type that its parameter needs.
  python: |
    def chase(hunter, prey="ball"):
        print("the", hunter, "chases the", prey)


    chase("dog", "cat")
    chase("cat", "dog")
    chase(hunter="pup")
  c: |
    #include <stdio.h>
    void chase(const char *hunter, const char *prey)
    {
        printf("the %s chases the %s\n", hunter, prey);
    }
    int main(void)
    {
        chase("dog", "cat");
        chase("cat", "dog");
    }
  prints:
    python: |
      the dog chases the cat
      the cat chases the dog
      the pup chases the ball
    c: |
      the dog chases the cat
      the cat chases the dog

scope:
  title: Where a variable can be seen
  about: [scope, local-variables, global-variables, python.name-error.other-function,
          python.name-error.short-lived, python.unset-variable.global,
          python.unset-variable.hides-function, compiler.undeclared.other-function,
          compiler.undeclared.out-of-scope, compiler.undeclared.loop-variable,
          compiler.unused.hides]
  question: In which part of the program was that variable made, and is that where you use it?
  explanation: >-
    A variable that is made inside a function belongs to that one call, and is gone when the call
    ends. In C and C++ the same goes for any pair of braces. A variable of the same name somewhere
    else is another variable. Values go into a function as arguments, and come out as its result.
  steps:
    - Find the line that makes the variable, and mark the part of the program that it belongs to.
    - Check whether the line that uses it lies in that part.
    - Look for a second variable with the same name.
    - Hand the value in or out, or make the variable where both lines can see it.
  python: |
    def visit_attic():
        boxes = 12  # this function's own
        print("attic:", boxes)


    boxes = 3
    visit_attic()
    print("hall:", boxes)
  c: |
    #include <stdio.h>
    void visit_attic(void)
    {
        int boxes = 12; /* this function's own */
        printf("attic: %d\n", boxes);
    }
    int main(void)
    {
        int boxes = 3;
        visit_attic();
        printf("hall: %d\n", boxes);
    }
  prints: |
    attic: 12
    hall: 3

changing-an-argument:
  title: Changing what the caller gave you
  about: [argument-unchanged, pass-by-reference, pass-by-value, references, mutation, in-place,
          mistake.changed-parameter, mistake.changed-copy]
  question: After your function has finished, what does its caller see that was not there before?
  explanation: >-
    A parameter is the function's own variable, and giving it a new value changes nothing for the
    caller. To change the caller's data, the function has to reach that very data and store into it.
    Building a changed copy is not the same, however right the copy is.
  steps:
    - Check whether the task wants a new value returned, or the given one changed.
    - Print the caller's data before the call and after it.
    - For each line that stores something, ask whether it stores into the original or a copy.
    - Make the change reach the original.
  python: |
    def repaint(doors):
        doors[0] = "red"  # stores into the caller's list
        doors = ["blue", "blue"]  # only moves this function's name
        print("inside:", doors)


    street = ["grey", "grey"]
    repaint(street)
    print("outside:", street)
  c: |
    #include <stdio.h>
    void wind_up(int copy, int *original)
    {
        copy += 5;
        *original = copy; /* stores at the address that the caller gave */
    }
    int main(void)
    {
        int watch = 1, clock = 1;
        wind_up(watch, &clock);
        printf("watch %d clock %d\n", watch, clock);
    }
  cpp: |
    #include <iostream>
    void wind_up(int copy, int &original)
    {
        copy += 5;
        original = copy; // with &, this is the caller's own variable
    }
    int main()
    {
        int watch = 1, clock = 1;
        wind_up(watch, clock);
        std::cout << "watch " << watch << " clock " << clock << '\n';
    }
  prints:
    python: |
      inside: ['blue', 'blue']
      outside: ['red', 'grey']
    c: |
      watch 1 clock 6
    cpp: |
      watch 1 clock 6

base-case:
  title: Where recursion stops
  about: [base-case, python.recursion, compiler.recursion, limit.native-recursion,
          sanitizer.stack-overflow]
  question: What is the simplest input that your function can get, and what does it do with it?
  explanation: >-
    A function that calls itself needs a *base case*: an input so simple that it is dealt with at
    once, with no further call. Every other call has to move closer to a base case, and must not be
    able to miss it. All the larger answers are built on that one, so it has to be right as well.
  steps:
    - List the simplest inputs, and work out their answers on paper.
    - Check that your function gives those answers without calling itself.
    - Write down the arguments of the first few calls, for the failing input.
    - Check that they get simpler each time, and that they land on a base case.
  python: |
    def unwrap(layers):
        if layers == 0:  # the base case
            print("a marble!")
            return
        print("paper")
        unwrap(layers - 1)


    unwrap(2)
  c: |
    #include <stdio.h>
    void unwrap(int layers)
    {
        if (layers == 0) { /* the base case */
            printf("a marble!\n");
            return;
        }
        printf("paper\n");
        unwrap(layers - 1);
    }
    int main(void)
    {
        unwrap(2);
    }
  prints: |
    paper
    paper
    a marble!

smaller-problems:
  title: Leaving the smaller problem to recursion
  about: [recursion, missing-recursion, divide-and-conquer,
          mistake.dropped-result.recursion, compiler.no-return.recursion]
  question: Is there a smaller problem of the same kind inside this one, and where does your code solve it?
  explanation: >-
    Some problems hold a smaller problem of the same kind. A *recursive* function deals with one
    level, and calls itself for whatever lies below. You need not follow that call down: suppose
    that it gives the right answer, and decide what to do with that answer.
  steps:
    - Say in one sentence what your function gives for any input.
    - Find the smaller problems of the same kind inside the failing input.
    - Write down their right answers, and work out how the whole answer is made from them.
    - Check that your code asks itself about each of them, and uses what comes back.
  python: |
    def doll(size):
        if size == 0:
            return "o"
        inner = doll(size - 1)  # trust it to draw the smaller doll
        return "(" + inner + ")"


    print(doll(3))
  c: |
    #include <stdio.h>
    void doll(int size)
    {
        printf("(");
        if (size > 1)
            doll(size - 1); /* trust it to draw the smaller doll */
        printf(")");
    }
    int main(void)
    {
        doll(3);
        printf("\n");
    }
  prints:
    python: |
      (((o)))
    c: |
      ((()))
