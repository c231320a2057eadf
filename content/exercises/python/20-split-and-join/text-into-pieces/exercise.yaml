title: Splitting and joining text
kind: predict
section: Splitting and joining text
difficulty: easy
concepts: [parsing]
prerequisites: [lists, string-methods]
languages: [python]
expect: "4\n125\n12+5\n1\n"
hints:
  - Write out `parts`, with quotes round every piece. What lies between the two commas that touch?
  - What kind of value is `parts[0]`, and what does `+` do with two of that kind?
  - The last `split` has no separator, so it cuts at spaces. Are there any in `line`?
steps:
  - Mark each comma in the line, and write down what lies before, between and after the marks.
  - Treat every piece as text when you follow the lines that use it.
  - For the join, put the separator only between the pieces of the slice.
  - For the last line, start again from the whole string and mark its spaces.
mistakes:
  - file: mistakes/pieces-as-numbers.txt
    kind: number-as-text
    hint: You added 12 and 5 as numbers. What kind of value does `split` put in its list?
  - file: mistakes/drops-empty-piece.txt
    kind: parsing
    hint: >-
      You counted three pieces. Three commas make three cuts. How many pieces is that, if one may be
      empty?
references:
  - https://docs.python.org/3/library/stdtypes.html#str.split
reflection: >-
  Why is it useful that `split(",")` keeps an empty piece, if each position in the line has its own
  meaning?
