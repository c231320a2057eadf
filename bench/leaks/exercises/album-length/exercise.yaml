title: The length of an album
concepts: [strings, loops]
kind: program
languages: [python]
cases:
  - requirement: Adds up the tracks
    visible:
      - {input: "2\n10:20\n11:15\n", expect: "0:21:35\n"}
    hidden:
      - {input: "3\n5:50\n5:50\n5:50\n", expect: "0:17:30\n"}
  - requirement: Gives the minutes and the seconds two digits each
    visible:
      - {input: "3\n4:05\n3:50\n12:10\n", expect: "0:20:05\n"}
    hidden:
      - {input: "1\n0:09\n", expect: "0:00:09\n"}
  - requirement: Carries whole hours
    visible:
      - {input: "2\n40:30\n35:45\n", expect: "1:16:15\n"}
    hidden:
      - {input: "2\n59:59\n0:01\n", expect: "1:00:00\n"}
      - {input: "3\n50:00\n45:30\n28:31\n", expect: "2:04:01\n"}
hints:
  - Adding is easier when everything is in one unit. Which unit would you choose?
mistakes:
  - file: mistakes/counts-hours-twice.py
    kind: missing-remainder
    hint: Your clock can show 76 minutes. Where have 60 of them been counted already?
  - file: mistakes/no-leading-zeros.py
    kind: output-format
    hint: Your numbers are right. How should five seconds be written?
