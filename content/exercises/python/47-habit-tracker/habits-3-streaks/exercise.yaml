title: "Habit tracker 3: streaks"
section: Growing a program
difficulty: medium
concepts: [projects]
prerequisites: [dates, sets, while-loops]
languages: [python]
continues: habits-2-ticks
cases:
  - requirement: Counts the days in a row up to the chosen day
    visible:
      - input: |
          add read
          day 2025-03-01
          tick read
          day 2025-03-03
          tick read
          day 2025-03-04
          tick read
          streak read
          quit
        expect: |
          Added read
          Saturday 2025-03-01
          Ticked read
          Monday 2025-03-03
          Ticked read
          Tuesday 2025-03-04
          Ticked read
          read: current 2, best 2
    hidden:
      - input: |
          add read
          add walk
          day 2025-03-03
          tick walk
          streak read
          streak walk
          quit
        expect: |
          Added read
          Added walk
          Monday 2025-03-03
          Ticked walk
          read: current 0, best 0
          walk: current 1, best 1
  - requirement: Keeps a streak alive for one day, and no longer
    visible:
      - input: |
          add read
          day 2025-03-03
          tick read
          day 2025-03-04
          tick read
          day 2025-03-05
          streak read
          day 2025-03-06
          streak read
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Tuesday 2025-03-04
          Ticked read
          Wednesday 2025-03-05
          read: current 2, best 2
          Thursday 2025-03-06
          read: current 0, best 2
    hidden:
      - input: |
          add read
          day 2025-03-03
          tick read
          day 2025-03-04
          streak read
          tick read
          streak read
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Tuesday 2025-03-04
          read: current 1, best 1
          Ticked read
          read: current 2, best 2
  - requirement: Finds the best streak, wherever it is
    hidden:
      - input: |
          add read
          day 2025-03-01
          tick read
          day 2025-03-03
          tick read
          day 2025-03-04
          tick read
          day 2025-03-05
          tick read
          day 2025-03-08
          tick read
          day 2025-03-09
          tick read
          streak read
          quit
        expect: |
          Added read
          Saturday 2025-03-01
          Ticked read
          Monday 2025-03-03
          Ticked read
          Tuesday 2025-03-04
          Ticked read
          Wednesday 2025-03-05
          Ticked read
          Saturday 2025-03-08
          Ticked read
          Sunday 2025-03-09
          Ticked read
          read: current 2, best 3
  - requirement: Runs on over the end of a month or a year
    hidden:
      - input: |
          add read
          day 2024-12-31
          tick read
          day 2025-01-01
          tick read
          streak read
          quit
        expect: |
          Added read
          Tuesday 2024-12-31
          Ticked read
          Wednesday 2025-01-01
          Ticked read
          read: current 2, best 2
      - input: |
          add read
          day 2024-02-28
          tick read
          day 2024-03-01
          tick read
          streak read
          quit
        expect: |
          Added read
          Wednesday 2024-02-28
          Ticked read
          Friday 2024-03-01
          Ticked read
          read: current 1, best 1
  - requirement: Follows ticks that are filled in or taken back
    hidden:
      - input: |
          add read
          day 2025-03-05
          tick read
          day 2025-03-03
          tick read
          day 2025-03-04
          tick read
          day 2025-03-05
          streak read
          day 2025-03-04
          untick read
          day 2025-03-05
          streak read
          quit
        expect: |
          Added read
          Wednesday 2025-03-05
          Ticked read
          Monday 2025-03-03
          Ticked read
          Tuesday 2025-03-04
          Ticked read
          Wednesday 2025-03-05
          read: current 3, best 3
          Tuesday 2025-03-04
          Unticked read
          Wednesday 2025-03-05
          read: current 1, best 1
  - requirement: Leaves out ticks after the chosen day
    hidden:
      - input: |
          add read
          day 2025-03-03
          tick read
          day 2025-03-04
          tick read
          day 2025-03-05
          tick read
          day 2025-03-04
          streak read
          day 2025-03-02
          streak read
          quit
        expect: |
          Added read
          Monday 2025-03-03
          Ticked read
          Tuesday 2025-03-04
          Ticked read
          Wednesday 2025-03-05
          Ticked read
          Tuesday 2025-03-04
          read: current 2, best 2
          Sunday 2025-03-02
          read: current 0, best 0
  - requirement: Explains a name that is missing or unknown
    hidden:
      - input: |
          streak
          streak run
          quit
        expect: |
          Error: which habit?
          Error: no habit called run
  - requirement: Still does all of stages 1 and 2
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
           "day 2025-03-04", "day 2025-02-30", "streak read", "streak walk", "day 2025-03-05"]
input_format: "{commands}\nquit\n"
hints:
  - >-
    Do not keep a counter that `tick` adds to: a day can be filled in later, or unticked. Work both
    numbers out from the habit's dates each time.
  - >-
    Write a function that gets the ticks and one day, and steps back a day at a time for as long as
    it finds a tick. From which day do you start it for the current streak?
  - >-
    Every streak ends on a ticked day. Call the same function for each tick up to the chosen day,
    and keep the largest answer, or 0 if there are none.
steps:
  - Write a helper that counts back from a given day while each day is ticked.
  - Check the name, as for the other commands.
  - >-
    For the current streak, count back from the chosen day if it is ticked, and otherwise from the
    day before.
  - >-
    For the best, count back from each tick that is not after the chosen day, and keep the largest
    count, starting from 0.
  - Print both after the name.
mistakes:
  - file: mistakes/lost-by-morning.py
    kind: missing-case
    hint: >-
      Your current streak drops to 0 on a day that is not ticked yet. From which day should you
      count back then?
  - file: mistakes/sees-the-future.py
    kind: wrong-condition
    hint: >-
      When you look back at an earlier day, your best streak includes days that had not come yet.
      Which ticks should you leave out?
  - file: mistakes/best-is-total.py
    kind: accumulators
    hint: Your best streak is the number of all the ticks so far. What should a gap do to the count?
reflection: >-
  After a streak of 1,000 days, about how many steps does your search for the best one take? Could
  it take fewer?
