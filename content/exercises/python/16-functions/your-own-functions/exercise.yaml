title: Your own functions
kind: predict
section: Your own functions
difficulty: easy
concepts: [functions]
prerequisites: [control-flow, string-methods]
languages: [python]
expect: "5\nHEY\nNone\n"
hints:
  - Work out the inner `half(20)` first. Does a call of `half` ever reach the line after `return`?
  - "`half(8)` stands on a line by itself. Does anything print the value that comes back?"
  - "`shout` has no `return`. What does `reply` get, then?"
steps:
  - Skip the two definitions at first, and start at the first line after them.
  - At a call, give the parameter its value, and follow the block until it returns or ends.
  - Put what was handed back in place of the call. With calls inside calls, do the inner one first.
  - Write something down only when a print is reached.
mistakes:
  - file: mistakes/printed-is-returned.txt
    kind: print-for-return
    hint: You have `HEY` twice. `shout` shows it on the screen, but does it hand it back as well?
  - file: mistakes/returned-is-printed.txt
    kind: dropped-result
    hint: You have a line with 4. `half(8)` does return 4, but which `print` would show it?
  - file: mistakes/runs-past-return.txt
    kind: early-return
    hint: You have `halved`. What does `return` do to the rest of the function's block?
references:
  - https://docs.python.org/3/tutorial/controlflow.html#defining-functions
reflection: What would happen to `shout(shout("hey"))`? Think about what the outer call is given.
