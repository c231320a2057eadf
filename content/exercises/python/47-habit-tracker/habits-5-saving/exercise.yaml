title: "Habit tracker 5: a tracker to keep"
section: Growing a program
difficulty: hard
concepts: [projects]
prerequisites: [json, files, exceptions]
languages: [python]
continues: habits-4-week
cases:
  - requirement: Starts with the habits in `habits.json`
    visible:
      - input: |
          day 2025-03-04
          list
          streak read
          quit
        expect: |
          Tuesday 2025-03-04
          [x] read
          [ ] walk
          read: current 2, best 2
  - requirement: Opens another file, and keeps the chosen day
    visible:
      - input: |
          day 2025-03-05
          tick read
          open empty.json
          list
          open habits.json
          streak read
          quit
        expect: |
          Wednesday 2025-03-05
          Ticked read
          Opened empty.json
          No habits yet
          Opened habits.json
          read: current 3, best 3
    hidden:
      - input: |
          day 2025-03-04
          open music.json
          list
          streak études
          quit
        expect: |
          Tuesday 2025-03-04
          Opened music.json
          [x] études
          études: current 3, best 3
  - requirement: Saves after each kind of change
    hidden:
      - input: |
          day 2025-03-04
          add drink water
          open ./habits.json
          list
          quit
        expect: |
          Tuesday 2025-03-04
          Added drink water
          Opened ./habits.json
          [ ] drink water
          [x] read
          [ ] walk
      - input: |
          day 2025-03-04
          remove walk
          open ./habits.json
          list
          quit
        expect: |
          Tuesday 2025-03-04
          Removed walk
          Opened ./habits.json
          [x] read
      - input: |
          day 2025-03-04
          tick walk
          open ./habits.json
          list
          quit
        expect: |
          Tuesday 2025-03-04
          Ticked walk
          Opened ./habits.json
          [x] read
          [x] walk
      - input: |
          day 2025-03-04
          untick read
          open ./habits.json
          list
          streak read
          quit
        expect: |
          Tuesday 2025-03-04
          Unticked read
          Opened ./habits.json
          [ ] read
          [ ] walk
          read: current 1, best 1
  - requirement: Saves to the current file, and to no other
    hidden:
      - input: |
          day 2025-03-04
          open music.json
          add scales
          open habits.json
          list
          open ./music.json
          list
          quit
        expect: |
          Tuesday 2025-03-04
          Opened music.json
          Added scales
          Opened habits.json
          [x] read
          [ ] walk
          Opened ./music.json
          [ ] scales
          [x] études
  - requirement: Starts afresh with a file that does not exist
    hidden:
      - input: |
          open not-made-yet.json
          list
          add sew
          open ./not-made-yet.json
          list
          quit
        expect: |
          Opened not-made-yet.json
          No habits yet
          Added sew
          Opened ./not-made-yet.json
          [ ] sew
  - requirement: Refuses a file that it cannot use
    visible:
      - input: |
          day 2025-03-04
          open torn.json
          list
          quit
        expect: |
          Tuesday 2025-03-04
          Error: cannot read torn.json
          [x] read
          [ ] walk
    hidden:
      - input: |
          open shopping.json
          quit
        expect: |
          Error: cannot read shopping.json
      - input: |
          day 2025-03-04
          open odd-date.json
          list
          quit
        expect: |
          Tuesday 2025-03-04
          Error: cannot read odd-date.json
          [x] read
          [ ] walk
      - input: |
          open odd-number.json
          quit
        expect: |
          Error: cannot read odd-number.json
      - input: |
          open no-list.json
          quit
        expect: |
          Error: cannot read no-list.json
      - input: |
          open .
          open
          quit
        expect: |
          Error: cannot read .
          Error: which file?
  - requirement: Never saves over a file that it refused
    hidden:
      - input: |
          day 2025-03-04
          open torn.json
          add sew
          open torn.json
          open habits.json
          list
          quit
        expect: |
          Tuesday 2025-03-04
          Error: cannot read torn.json
          Added sew
          Error: cannot read torn.json
          Opened habits.json
          [x] read
          [ ] sew
          [ ] walk
  - requirement: Says when it cannot save, and goes on
    hidden:
      - input: |
          open no-such-folder/habits.json
          add sew
          add sew
          list
          quit
        expect: |
          Opened no-such-folder/habits.json
          Added sew
          Error: cannot save no-such-folder/habits.json
          Error: sew is already a habit
          [ ] sew
  - requirement: Lists its commands, and ends with the input
    visible:
      - input: |
          help
        expect: |
          Commands: add, remove, list, day, tick, untick, streak, week, open, help, quit
    hidden:
      - input: |
          quit
          help
        expect: ""
  - requirement: Still does all of stages 1 to 4
    hidden:
      - input: |
          open empty.json
          list
          add walk

          add  drink   water
          add walk
          add
          remove
          remove run
          jump high
          list
          remove walk
          list
          quit
        expect: |
          Opened empty.json
          No habits yet
          Added walk
          Added drink water
          Error: walk is already a habit
          Error: which habit?
          Error: which habit?
          Error: no habit called run
          Error: unknown command jump
          [ ] drink water
          [ ] walk
          Removed walk
          [ ] drink water
      - input: |
          open empty.json
          add read
          day 2025-03-03
          tick read
          tick read
          list
          day 2025-02-30
          untick read
          untick read
          tick
          untick run
          list
          quit
        expect: |
          Opened empty.json
          Added read
          Monday 2025-03-03
          Ticked read
          Error: read is already ticked
          [x] read
          Error: give a real date, like 2025-03-09
          Unticked read
          Error: read is not ticked
          Error: which habit?
          Error: no habit called run
          [ ] read
      - input: |
          open empty.json
          add read
          streak read
          day 2025-02-25
          tick read
          day 2025-02-26
          tick read
          day 2025-02-28
          tick read
          streak read
          day 2025-03-01
          streak read
          day 2025-03-02
          streak read
          day 2025-02-25
          streak read
          quit
        expect: |
          Opened empty.json
          Added read
          read: current 0, best 0
          Tuesday 2025-02-25
          Ticked read
          Wednesday 2025-02-26
          Ticked read
          Friday 2025-02-28
          Ticked read
          read: current 1, best 2
          Saturday 2025-03-01
          read: current 1, best 2
          Sunday 2025-03-02
          read: current 0, best 2
          Tuesday 2025-02-25
          read: current 1, best 1
      - input: |
          open empty.json
          week
          add walk
          add practise
          day 2024-12-30
          tick walk
          day 2025-01-02
          tick walk
          day 2025-01-01
          week
          quit
        expect: |
          Opened empty.json
          No habits yet
          Added walk
          Added practise
          Monday 2024-12-30
          Ticked walk
          Thursday 2025-01-02
          Ticked walk
          Wednesday 2025-01-01
          Week of 2024-12-30
                   M T W T F S S
          practise . . . - - - - 0/3
          walk     x . . - - - - 1/3
inputs:
  commands:
    type: "list[list[str]]"
    length: [1, 40]
    each:
      length: 1
      each:
        one_of:
          ["add read", "add walk", "add drink water", "remove read", "list", "add", "jump", "",
           "tick read", "tick walk", "untick read", "day 2025-03-02", "day 2025-03-03",
           "day 2025-03-04", "day 2025-02-30", "streak read", "week", "help", "open habits.json",
           "open empty.json", "open torn.json"]
input_format: "day 2025-03-03\n{commands}\nquit\n"
hints:
  - >-
    Take four steps, and run the program after each: loading a good file, `open`, saving, and then
    the errors. JSON has no sets and no dates. What do you turn them into, and back from?
  - >-
    Let one function read a file and return a new dictionary, without touching the tracker. If it
    fails halfway, nothing is lost. Replace the habits and the file's name only after it has
    returned.
  - >-
    Catch `FileNotFoundError` first, since it is a kind of `OSError`. Broken JSON and an impossible
    date raise `ValueError`, and a number in place of a date raises `TypeError`. Check for the
    object and its lists with `isinstance`.
steps:
  - >-
    Write a function that loads a file, checks that it is an object of lists, and returns the habits
    with real dates. For a missing file it returns no habits.
  - >-
    To open a file, call that function, and turn any failure into the error message. Only after a
    success, store the habits and the file's name.
  - Open the first file before the loop, and end the program if that fails.
  - >-
    To save, turn each habit's dates into a list of ISO text, and write them all as JSON. Turn a
    failure into its error message.
  - In the loop, save after answering any of the four commands that change the habits.
  - Add the help, and leave the loop at the end of the input.
mistakes:
  - file: mistakes/dates-stay-text.py
    kind: wrong-type
    hint: >-
      The habits are loaded, but their ticks do not show. Is `"2025-03-04"` from the file equal to a
      date?
  - file: mistakes/switches-too-soon.py
    kind: wrong-order
    hint: >-
      After a file is refused, your next change is saved over it. When do you store the new file's
      name?
  - file: mistakes/untick-not-saved.py
    kind: missing-step
    hint: >-
      A tick that was taken back is there again when the file is opened. Which commands lead to a
      save?
reflection: >-
  Opening a file to write empties it first. What would a power cut during a save cost you, and how
  could a second file prevent that?
