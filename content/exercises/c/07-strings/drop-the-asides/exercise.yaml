title: Lines without the asides
section: Strings end with a zero
difficulty: hard
concepts: [c-strings]
prerequisites: [arrays]
languages: [c]
rubric:
  - must_define: drop_asides
cases:
  - requirement: Removes asides, and those inside them
    visible:
      - {input: "who(knocks (twice) hard) is there\n", expect: "[who is there]\n"}
    hidden:
      - {input: "(sighs)well (sits) then()\n", expect: "[well  then]\n"}
      - {input: "((a)(b)c)\n", expect: "[]\n"}
  - requirement: Copes with brackets that have no partner
    visible:
      - {input: "a) go home(exit\n", expect: "[a) go home]\n"}
    hidden:
      - {input: "))a(b)c\n", expect: "[))ac]\n"}
      - {input: "x((y)z\n", expect: "[x]\n"}
  - requirement: Leaves a line without asides as it is
    hidden:
      - {input: " good night \n", expect: "[ good night ]\n"}
      - {input: "", expect: "[]\n"}
      - input: "abababababababababababababababababababababababababababababababababababababababab\n"
        expect: |
          [abababababababababababababababababababababababababababababababababababababababab]
inputs:
  line: {type: str, length: [0, 80], alphabet: "abcdefghijklmnopqrstuvwxyz (((((())))))"}
input_format: "{line}\n"
hints:
  - >-
    Use two indexes: one for the character that you read, and one for the place where the next kept
    character goes.
  - A yes-or-no flag cannot tell the inner `)` from the outer one. What could you count instead?
  - >-
    Keep a character only while no aside is open. After the loop, store a terminator behind the last
    one that you kept.
steps:
  - Start a count of kept characters and a count of open asides, both at 0.
  - Go through the string. An opening bracket opens one more aside.
  - If none is open, copy any other character to the next kept place.
  - If one is open, a closing bracket closes it, and everything else is skipped.
  - End the string after the kept characters.
mistakes:
  - file: mistakes/flag-for-depth.c
    kind: missing-case
    hint: >-
      The first `)` ends your aside, even when two are open. How could you know how many are still
      to be closed?
  - file: mistakes/old-ending-stays.c
    kind: c-strings
    hint: >-
      Your line starts correctly, and then goes on with the end of the old one. Where is the
      terminator now?
reflection: Why does the writing index never overtake the reading one?
