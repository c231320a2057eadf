title: "Habit tracker 4: the week at a glance"
section: Growing a program
difficulty: medium
concepts: [projects]
prerequisites: [dates, formatting, nested-loops]
languages: [python]
continues: habits-3-streaks
cases:
  - requirement: Draws the week so far
    visible:
      - input: |
          add walk
          add practise
          day 2025-03-03
          tick walk
          day 2025-03-05
          tick walk
          tick practise
          day 2025-03-06
          week
          quit
        expect: |
          Added walk
          Added practise
          Monday 2025-03-03
          Ticked walk
          Wednesday 2025-03-05
          Ticked walk
          Ticked practise
          Thursday 2025-03-06
          Week of 2025-03-03
                   M T W T F S S
          practise . . x . - - - 1/4
          walk     x . x . - - - 2/4
    hidden:
      - input: |
          add read
          day 2025-03-02
          tick read
          day 2025-03-04
          tick read
          day 2025-03-05
          tick read
          week
          quit
        expect: |
          Added read
          Sunday 2025-03-02
          Ticked read
          Tuesday 2025-03-04
          Ticked read
          Wednesday 2025-03-05
          Ticked read
          Week of 2025-03-03
               M T W T F S S
          read . x x - - - - 2/3
  - requirement: Starts on Monday and ends on Sunday
    visible:
      - input: |
          add read
          day 2025-03-03
          tick read
          week
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Week of 2025-03-03
               M T W T F S S
          read x - - - - - - 1/1
    hidden:
      - input: |
          add read
          day 2025-03-03
          tick read
          day 2025-03-09
          tick read
          week
          day 2025-03-10
          week
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Sunday 2025-03-09
          Ticked read
          Week of 2025-03-03
               M T W T F S S
          read x . . . . . x 2/7
          Monday 2025-03-10
          Week of 2025-03-10
               M T W T F S S
          read . - - - - - - 0/1
  - requirement: Draws a week that starts in an earlier year
    hidden:
      - input: |
          add read
          day 2024-12-31
          tick read
          day 2025-01-02
          week
          quit
        expect: |
          Added read
          Tuesday 2024-12-31
          Ticked read
          Thursday 2025-01-02
          Week of 2024-12-30
               M T W T F S S
          read . x . . - - - 1/4
  - requirement: Leaves out ticks after the chosen day
    hidden:
      - input: |
          add read
          day 2025-03-07
          tick read
          day 2025-03-04
          week
          quit
        expect: |
          Added read
          Friday 2025-03-07
          Ticked read
          Tuesday 2025-03-04
          Week of 2025-03-03
               M T W T F S S
          read . . - - - - - 0/2
  - requirement: Lines up the columns for the habits that there are
    hidden:
      - input: |
          add x
          add flex and relax
          add box
          day 2025-03-04
          tick box
          week
          remove flex and relax
          week
          quit
        expect: |
          Added x
          Added flex and relax
          Added box
          Tuesday 2025-03-04
          Ticked box
          Week of 2025-03-03
                         M T W T F S S
          box            . x - - - - - 1/2
          flex and relax . . - - - - - 0/2
          x              . . - - - - - 0/2
          Removed flex and relax
          Week of 2025-03-03
              M T W T F S S
          box . x - - - - - 1/2
          x   . . - - - - - 0/2
  - requirement: Leaves the chosen day as it was
    hidden:
      - input: |
          add read
          day 2025-03-06
          tick read
          week
          list
          quit
        expect: |
          Added read
          Thursday 2025-03-06
          Ticked read
          Week of 2025-03-03
               M T W T F S S
          read . . . x - - - 1/4
          [x] read
  - requirement: Says so when there are no habits
    hidden:
      - input: |
          week
          quit
        expect: |
          No habits yet
  - requirement: Still does all of stages 1 to 3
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
      - input: |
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
           "day 2025-03-04", "day 2025-02-30", "streak read", "week", "day 2025-03-09"]
input_format: "day 2025-03-03\n{commands}\nquit\n"
hints:
  - >-
    Get the first line right before you draw anything. Thursday's `weekday()` is 3. How many days
    back is its Monday?
  - >-
    Make a list of the seven dates once. A small function can then choose the mark for one habit on
    one date. Which of the three marks must it test for first?
  - >-
    Find the longest name's length before you print any row. Keep a row's marks in a list: `join`
    gives you their text, and `count` the score.
steps:
  - If there are no habits, say so and do no more.
  - >-
    Go back from the chosen day by its weekday's number to find Monday, and list the seven dates
    from there.
  - Find the length of the longest name, and make the two lines of the heading.
  - >-
    For each habit in order, choose a mark for each date, testing first whether it is after the
    chosen day.
  - Make its row from the filled-up name, the marks, and the score.
mistakes:
  - file: mistakes/shows-later-ticks.py
    kind: overlapping-conditions
    hint: >-
      A tick after the chosen day shows as `x`. Which do you ask first: whether the day is ticked,
      or whether it has come yet?
  - file: mistakes/one-day-short.py
    kind: off-by-one
    hint: >-
      On a Monday your score is out of 0. How many days of the week have begun when `weekday()` is
      0?
  - file: mistakes/last-name-sets-width.py
    kind: wrong-function
    hint: >-
      Your columns do not line up. Does `max` of the names give the longest, or the last in the
      alphabet?
reflection: >-
  In some countries the week starts on Sunday. How many places in your program would have to change?
