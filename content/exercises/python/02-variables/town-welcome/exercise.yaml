title: Welcome to town
section: Variables and input
difficulty: easy
concepts: [variables]
prerequisites: [printing]
languages: [python]
cases:
  - requirement: Puts the town in both lines
    visible:
      - {input: "Oakford\n", expect: "Welcome to Oakford\nOakford thanks you for driving slowly\n"}
      - {input: "Elmby\n", expect: "Welcome to Elmby\nElmby thanks you for driving slowly\n"}
    hidden:
      - {input: "Y\n", expect: "Welcome to Y\nY thanks you for driving slowly\n"}
  - requirement: Keeps the name just as it was typed
    hidden:
      - input: "Upper Mill End\n"
        expect: "Welcome to Upper Mill End\nUpper Mill End thanks you for driving slowly\n"
      - {input: "ashwick\n", expect: "Welcome to ashwick\nashwick thanks you for driving slowly\n"}
      - input: "Stow-on-Sea\n"
        expect: "Welcome to Stow-on-Sea\nStow-on-Sea thanks you for driving slowly\n"
inputs:
  town: {type: str, length: [1, 20], alphabet: abdeklmorwyAEO}
input_format: "{town}\n"
hints:
  - The town is typed once, but the sign needs it twice. How can your program remember it?
  - Begin by giving the result of `input()` a name, such as `town`.
  - >-
    Each line of the sign is two values with a comma between them: some fixed words in quotes, and
    `town` with no quotes.
steps:
  - Read one line, and keep it in a variable.
  - Print the words of welcome, followed by the variable.
  - Print the variable, followed by the words of thanks.
mistakes:
  - file: mistakes/name-in-quotes.py
    kind: wrong-variable
    hint: >-
      Your sign says the word `town` instead of the name that was typed. What do quotes do to the
      name of a variable?
  - file: mistakes/reads-twice.py
    kind: input-format
    hint: >-
      Your program waits for a second line, but the town is typed only once. Where could you keep it
      after the first `input()`?
reflection: >-
  Would the program still work if you renamed your variable `banana` everywhere? What would be worse
  about it?
