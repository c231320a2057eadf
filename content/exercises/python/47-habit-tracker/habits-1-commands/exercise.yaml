title: "Habit tracker 1: a list of habits"
section: Growing a program
difficulty: easy
concepts: [projects]
prerequisites: [while-loops, parsing, exceptions]
languages: [python]
cases:
  - requirement: Adds, lists and removes habits
    visible:
      - input: |
          add walk
          add drink water
          add walk
          list
          remove walk
          list
          quit
        expect: |
          Added walk
          Added drink water
          Error: walk is already a habit
          [ ] drink water
          [ ] walk
          Removed walk
          [ ] drink water
    hidden:
      - input: |
          add walk
          add read
          add sew
          remove sew
          add bake
          list
          quit
        expect: |
          Added walk
          Added read
          Added sew
          Removed sew
          Added bake
          [ ] bake
          [ ] read
          [ ] walk
      - input: |
          add read
          remove read
          add read
          list
          quit
        expect: |
          Added read
          Removed read
          Added read
          [ ] read
  - requirement: Says so when there are no habits
    visible:
      - input: |
          list
          quit
        expect: |
          No habits yet
    hidden:
      - input: |
          add read
          remove read
          list
          quit
        expect: |
          Added read
          Removed read
          No habits yet
      - input: |
          quit
        expect: ""
  - requirement: Ignores blank lines and extra spaces
    hidden:
      - input: "add read\n\n   \nlist\nquit\n"
        expect: |
          Added read
          [ ] read
      - input: "  add  drink   water \nremove drink water\nquit\n"
        expect: |
          Added drink water
          Removed drink water
  - requirement: Takes only the first word as the command
    hidden:
      - input: |
          add quit smoking
          add add up
          list
          quit
        expect: |
          Added quit smoking
          Added add up
          [ ] add up
          [ ] quit smoking
      - input: |
          address book
          listen
          ad
          quit
        expect: |
          Error: unknown command address
          Error: unknown command listen
          Error: unknown command ad
  - requirement: Explains a command that it refuses, and goes on
    visible:
      - input: |
          jump high
          add
          remove read
          add read
          quit
        expect: |
          Error: unknown command jump
          Error: which habit?
          Error: no habit called read
          Added read
    hidden:
      - input: |
          add read
          remove
          list
          quit
        expect: |
          Added read
          Error: which habit?
          [ ] read
      - input: |
          add drink water
          remove drink
          list
          quit
        expect: |
          Added drink water
          Error: no habit called drink
          [ ] drink water
inputs:
  commands:
    type: "list[list[str]]"
    length: [1, 40]
    each:
      length: 1
      each:
        one_of:
          ["add read", "add walk", "add drink water", "remove read", "list", "add", "jump", ""]
input_format: "{commands}\nquit\n"
hints:
  - >-
    Start with a loop that only splits each line and stops at `quit`. Run it, then add `add`, then
    `list`. What does `split()` give for a blank line?
  - >-
    A name can have several words, as in `add drink water`. `words[0]` is the command. How do you
    make one string of all the others, and what is that string when there are none?
  - >-
    Give each command a function or method that returns its answer, or raises `ValueError` with the
    text after `Error: `. One `try` in the loop can then print every error.
steps:
  - >-
    Start with no habits, and read lines in a loop. Split each into words, and skip it if there are
    none.
  - >-
    Take the first word as the command, and join the others into the name. Leave the loop at the
    command to quit.
  - >-
    To add or remove, refuse an empty name first, and then one that is already there, or is not.
    Only then make the change.
  - To list, print the sorted names with their boxes, or the line for no habits.
  - Refuse any other command, and print every refusal in the same way.
mistakes:
  - file: mistakes/one-word-names.py
    kind: wrong-part
    hint: >-
      `add drink water` adds a habit called `drink`. Which words of the line make up the name?
  - file: mistakes/blank-line-crashes.py
    kind: missing-case
    hint: A blank line stops your program with an `IndexError`. How many words does it have?
  - file: mistakes/error-ends-program.py
    kind: control-flow
    hint: >-
      Your program stops at its first error message. What should happen to the commands after it?
reflection: >-
  Next, each habit must remember the days on which it was done. Which of your lines will have to
  change?
