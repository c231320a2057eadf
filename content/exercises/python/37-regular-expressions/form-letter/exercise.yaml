title: Filling in a form letter
section: Patterns in text
difficulty: hard
concepts: [regular-expressions]
prerequisites: [dictionaries, parameters]
languages: [python]
signature: "fill_in(letter: str, values: dict[str, str]) -> str"
rubric:
  - must_call: [sub, subn]
    text: Replaces the gaps with `re.sub`
cases:
  - requirement: Fills the gaps that have a value, and leaves the others
    visible:
      - {args: ["Your <item> is in <place>.", {item: kite}], expect: "Your kite is in <place>."}
    hidden:
      - {args: ["<a><a> <b>", {a: ha, b: x}], expect: "haha x"}
      - {args: ["Hello<title: friend>.", {title: ""}], expect: "Hello."}
  - requirement: Uses the fallback when there is no value
    visible:
      - {args: ["<day:Monday> at <time:noon>", {time: six}], expect: "Monday at six"}
    hidden:
      - {args: ["Thanks<extra:>.", {}], expect: "Thanks."}
      - {args: ["Open at <time:9:30 or so>", {}], expect: "Open at 9:30 or so"}
  - requirement: Leaves alone what is not a gap
    hidden:
      - {args: ["<Day:x> <:x> <a b> 1 < 2", {a: x}], expect: "<Day:x> <:x> <a b> 1 < 2"}
      - {args: ["<a:<b>>", {b: x}], expect: "<a:x>"}
  - requirement: Never fills in what it has just put in
    hidden:
      - {args: ["<a> and <b>", {a: "<b>", b: "<a>"}], expect: "<b> and <a>"}
inputs:
  letter: {length: [0, 60], alphabet: " .01239:<>DHMOTYabcdefhiklmnoprstuxy"}
  values:
    length: [0, 5]
    keys: {length: [1, 8], alphabet: abcdefghijklmnopqrstuvwxyz}
    each: {length: [0, 12], alphabet: "abcdefghijklmnopqrstuvwxyz<>"}
hints:
  - >-
    Start with `<name>` alone. One call of `sub` with a function visits each gap once, and never
    looks at what it has put in. A `lambda` can pass `values` on to a helper.
  - >-
    The colon and the fallback are there together or not at all, so put them in one optional group.
    What must the fallback not match, if it is to stop at the end of its own gap?
  - >-
    `<extra:>` has an empty fallback, and `<extra>` has none: the group is `""` for one and `None`
    for the other. To leave a gap as it is, return all that matched.
steps:
  - >-
    Write a pattern for an opening angle bracket, a group of small letters, an optional part with a
    colon and the fallback, and a closing bracket.
  - Let the fallback be any number of characters other than angle brackets.
  - Write a helper that gets a match and the values. It returns the name's value if there is one.
  - >-
    Otherwise it returns the fallback if that group took part in the match, and the whole match if
    not.
  - Replace all the matches in one go, with the helper deciding each.
mistakes:
  - file: mistakes/fallback-runs-on.py
    kind: regular-expressions
    hint: >-
      With two gaps in the letter, your first fallback runs on to the last `>`. How much does `.*`
      take?
  - file: mistakes/needs-a-fallback-text.py
    kind: missing-case
    hint: >-
      `<extra:>` stays in your letter, though it has a fallback. Does your code allow for one with
      no characters?
references:
  - https://docs.python.org/3/howto/regex.html
reflection: What could go wrong if you called `replace` once for each key in `values` instead?
