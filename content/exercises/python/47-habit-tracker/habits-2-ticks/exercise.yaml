title: "Habit tracker 2: ticking off the days"
section: Growing a program
difficulty: medium
concepts: [projects]
prerequisites: [dates, dictionaries, sets]
languages: [python]
continues: habits-1-commands
cases:
  - requirement: Ticks a habit on the chosen day only
    visible:
      - input: |
          add read
          add walk
          day 2025-03-03
          tick walk
          list
          day 2025-03-04
          list
          quit
        expect: |
          Added read
          Added walk
          Monday 2025-03-03
          Ticked walk
          [ ] read
          [x] walk
          Tuesday 2025-03-04
          [ ] read
          [ ] walk
    hidden:
      - input: |
          add read
          day 2025-03-04
          tick read
          day 2024-02-29
          tick read
          list
          day 2025-03-04
          list
          day 2024-03-04
          list
          quit
        expect: |
          Added read
          Tuesday 2025-03-04
          Ticked read
          Thursday 2024-02-29
          Ticked read
          [x] read
          Tuesday 2025-03-04
          [x] read
          Monday 2024-03-04
          [ ] read
  - requirement: Has a chosen day from the start
    hidden:
      - input: |
          add read
          tick read
          list
          day 2001-01-01
          list
          quit
        expect: |
          Added read
          Ticked read
          [x] read
          Monday 2001-01-01
          [ ] read
  - requirement: Takes back one tick
    visible:
      - input: |
          add read
          day 2025-03-03
          tick read
          untick read
          list
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Unticked read
          [ ] read
    hidden:
      - input: |
          add read
          day 2025-03-03
          tick read
          day 2025-03-04
          tick read
          untick read
          list
          day 2025-03-03
          list
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Tuesday 2025-03-04
          Ticked read
          Unticked read
          [ ] read
          Monday 2025-03-03
          [x] read
  - requirement: Keeps a habit's ticks for as long as the habit
    hidden:
      - input: |
          add read
          day 2025-03-03
          tick read
          add read
          list
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Error: read is already a habit
          [x] read
      - input: |
          add read
          day 2025-03-03
          tick read
          remove read
          add read
          list
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Removed read
          Added read
          [ ] read
  - requirement: Refuses a bad date, and keeps the chosen day
    visible:
      - input: |
          day 2025-02-30
          quit
        expect: |
          Error: give a real date, like 2025-03-09
    hidden:
      - input: |
          add read
          day 2025-03-03
          tick read
          day soon
          day
          list
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Error: give a real date, like 2025-03-09
          Error: give a real date, like 2025-03-09
          [x] read
  - requirement: Explains a tick that it cannot make or take back
    hidden:
      - input: |
          add drink water
          day 2025-03-03
          untick drink water
          tick drink water
          tick drink water
          list
          quit
        expect: |
          Added drink water
          Monday 2025-03-03
          Error: drink water is not ticked
          Ticked drink water
          Error: drink water is already ticked
          [x] drink water
      - input: |
          tick
          untick
          tick run
          untick run
          list
          quit
        expect: |
          Error: which habit?
          Error: which habit?
          Error: no habit called run
          Error: no habit called run
          No habits yet
  - requirement: Still does all of stage 1
    hidden:
      - input: |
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
           "day 2025-03-04", "day 2025-02-30"]
input_format: "{commands}\nquit\n"
hints:
  - >-
    A name is no longer enough: each habit needs its days too. Change how you store the habits
    first, and check that stage 1 still works before you add a command.
  - >-
    A dictionary from each name to a set of dates makes `tick`, `untick` and the box in `list` one
    line each. Where does each habit get a set of its own?
  - >-
    `remove`, `tick` and `untick` refuse the same two things, so let one helper check the name. For
    `day`, catch the `ValueError` from `fromisoformat` and give your own message. `%A` is the
    weekday.
steps:
  - >-
    Store the habits as a dictionary from each name to a set of dates, and make the old commands
    work with that.
  - Keep the chosen day beside it, starting at today.
  - To choose a day, read the date, and replace the chosen day only if that works.
  - Write a helper that checks a name and gives that habit's set.
  - >-
    To tick or untick, see whether the chosen day is in the set, and then refuse, or add or remove
    it.
  - In the list, fill the box of each habit whose set holds the chosen day.
mistakes:
  - file: mistakes/ticked-for-ever.py
    kind: wrong-condition
    hint: >-
      A habit that was ticked on Monday still has its `x` on Tuesday. Do you ask whether it has any
      tick, or one on the chosen day?
  - file: mistakes/keeps-only-last-tick.py
    kind: overwritten-value
    hint: >-
      Ticking a second day wipes out the first. Does a new tick join the habit's days, or replace
      them?
  - file: mistakes/pythons-own-message.py
    kind: output-format
    hint: >-
      For a bad date you print Python's message, which does not tell the user what to type. Where
      could you catch it, and give your own?
reflection: Why would the program be hard to test if `tick` always used `date.today()`?
