comprehensions:
  title: The three parts of a comprehension
  about: [comprehensions, list-comprehensions]
  question: >-
    If you write your comprehension out as a loop, which items does it keep, and what does it make
    of each?
  explanation: >-
    A comprehension is read from its `for`, which takes each item in turn. An `if` at the end then
    decides whether the item is kept, and only after that is the value at the front worked out. An
    `if` with an `else` at the front chooses between two values, and leaves nothing out.
  steps:
    - >-
      Mark the part that goes through the items, the part that tests them and the part that makes a
      value.
    - Decide whether the result should have a value for every item, or only for some.
    - Write it out as an ordinary loop, and follow the failing input through that.
    - >-
      Check that the test looks at the item as it came, or at the new value, whichever the task
      means.
  python: |
    pegs = ["coat", "", "hat"]
    print([thing for thing in pegs if thing != ""])
    print([thing if thing != "" else "free" for thing in pegs])
  prints: |
    ['coat', 'hat']
    ['coat', 'free', 'hat']

generators:
  title: Values that are made on demand
  about: [generators, yield]
  question: >-
    Each time that a value is asked for, where does your generator start, and how far does it run?
  explanation: >-
    Calling a generator function runs none of its lines. Each request for a value runs it as far as
    the next `yield`, where it waits with its variables intact. It should take from its own source
    only what that one value needs. A value that has been handed out is gone, so a second loop over
    the same generator does not start again.
  steps:
    - Mark each place where your generator hands out a value.
    - For each request, list the lines that run, from where it last paused to where it pauses next.
    - Look for a step that uses up a whole source, or goes through the same one twice.
    - Check what happens when the source runs out, and whether anything is still to be handed out.
  python: |
    def conjurer():
        print("reaches into the hat")
        yield "rabbit"
        print("reaches in again")
        yield "dove"


    act = conjurer()
    print("nothing yet")
    print(next(act))
    print(list(act), list(act))
  prints: |
    nothing yet
    reaches into the hat
    rabbit
    reaches in again
    ['dove'] []

closures:
  title: A function that remembers where it was made
  about: [closures, nonlocal]
  question: >-
    Which call made the variable that your inner function uses, and what does it hold by the time
    that function runs?
  explanation: >-
    A function that is defined inside another keeps the variables of that outer call, even after it
    has returned. Each outer call makes a fresh set. The inner function keeps the variables
    themselves, so it sees what they hold when it runs, and not what they held when it was made. To
    give one of them a new value, it must declare it `nonlocal`.
  steps:
    - Draw a box for each call of the outer function, with its variables.
    - Draw an arrow from each inner function to the box in which it was made.
    - Check that whatever must last between calls is in that box, and gets its first value there.
    - Check that the outer function hands back the inner one itself, without calling it.
  python: |
    def make_parrot(word):
        def parrot():
            return word

        word = word.upper()  # later than the def, but the parrot sees it
        return parrot


    green, grey = make_parrot("hello"), make_parrot("biscuit")
    print(green(), grey())
  prints: |
    HELLO BISCUIT

decorators:
  title: A function wrapped in another
  about: [decorators]
  question: >-
    Which of your lines run once, when the function is decorated, and which run at every call?
  explanation: >-
    `@name` above a `def` hands the new function to `name`, once, and puts whatever comes back in
    its place. That is usually a *wrapper*, which then runs at every call. The wrapper has to pass
    on the arguments that it gets and hand back a result, or they are lost. What must last from call
    to call belongs outside the wrapper, and inside the decorator.
  steps:
    - Write the decoration out as an ordinary call and an assignment.
    - Check that each layer returns the function inside it, without calling it.
    - Follow one call through the wrapper, to the original function and back.
    - Check that every argument reaches the original, and that every path returns a result.
  python: |
    def with_drum_roll(act):
        print("drum hired")  # once

        def wrapper(name):
            print("drrrum")  # at every call
            return act(name)

        return wrapper


    @with_drum_roll
    def announce(name):
        return "the " + name


    print(announce("juggler"))
    print(announce("clown"))
  prints: |
    drum hired
    drrrum
    the juggler
    drrrum
    the clown

context-managers:
  title: Tidying up, however a block ends
  about: [context-managers]
  question: >-
    If the block under your `with` stops halfway with an exception, which lines of your context
    manager still run?
  explanation: >-
    A context manager does one thing before a `with` block and another after it. In a class those
    are `__enter__` and `__exit__`, and `__exit__` runs however the block ends. In a function marked
    `@contextmanager`, the block runs at the `yield`, and its exception is raised there. The lines
    below are then skipped, unless they stand in a `finally` or a matching `except`.
  steps:
    - List what must happen before the block, after one that ends well, and after one that fails.
    - Follow your code for a block that ends well, and note what the block is handed.
    - Follow it again for a block that raises an exception.
    - Check whether that exception should reach the caller, and whether it does.
  python: |
    from contextlib import contextmanager


    @contextmanager
    def apron():
        print("apron on")
        try:
            yield
            print("wash up")  # only if all went well
        finally:
            print("apron off")


    try:
        with apron():
            raise ValueError("burnt")
    except ValueError as problem:
        print(problem)
  prints: |
    apron on
    apron off
    burnt

type-hints:
  title: A hint is a promise, not a check
  about: [type-hints, annotations]
  question: >-
    For each hint, which values can really arrive there or be returned, and does the hint describe
    them all?
  explanation: >-
    A type hint tells readers and checking tools what kind of value to expect. Python neither checks
    nor converts anything because of it. A good hint says what a container holds, as in `list[str]`,
    and admits every possibility, as in `int | None`.
  steps:
    - For each parameter, look at what the function does with it and what its callers hand over.
    - Find every way in which the function can end, and note what kind of value each gives.
    - Compare those with the hints, including what is inside each container.
    - Where they differ, decide whether the hint or the code is wrong, and mend that one.
  python: |
    def echo(call: str) -> str:
        return call * 2


    print(echo("yo"))
    print(echo(21))  # against the hint, yet it runs
  prints: |
    yoyo
    42

traps:
  title: Code that looks right
  about: [traps]
  question: >-
    Which line are you surest of, and have you seen what it really does, the second time as well as
    the first?
  explanation: >-
    A few things in Python do not do what they seem to say, and give no error. A default value is
    made once and shared by all calls, and an inner function looks its variables up only when it
    runs. `is` asks whether two things are one object, floats are seldom exact, and a loop skips
    items when you remove from its list. Each shows itself in an experiment of three lines.
  steps:
    - >-
      Find the smallest input that goes wrong, and see whether it needs a second call or a repeated
      item.
    - Look for a default that can be changed, and for a function that is made in a loop.
    - Look for a list that changes during its own loop, and at how values are compared.
    - Try the line that you suspect by itself, and print what it gives.
  python: |
    mine, yours = ["key"], ["key"]
    print("equal:", mine == yours)
    print("one object:", mine is yours)
    print("three tenths:", 0.1 * 3)
  prints: |
    equal: True
    one object: False
    three tenths: 0.30000000000000004
