csv:
  title: Rows and fields in CSV
  about: [csv]
  question: >-
    If you print one row just as it was read, how many fields has it, and what kind of value is
    each?
  explanation: >-
    In CSV, commas separate the fields of a row. A field that holds a comma, a quote or a line break
    is put in double quotes, so splitting or joining at commas is not enough. The `csv` module adds
    and removes those quotes for you. Every field that it reads is a string, and a header is a row
    like any other unless you use `DictReader`.
  steps:
    - Look at the failing text for a header, for quotes and for empty fields.
    - Print each row as it is read, and count its fields.
    - Check that you pick each field by the right position or name.
    - Convert the fields that are numbers before you compare them or calculate with them.
  python: |
    import csv

    line = 'attic,"maps, old",12'
    print(line.split(","))
    for row in csv.reader([line]):
        print(row)
  prints: |
    ['attic', '"maps', ' old"', '12']
    ['attic', 'maps, old', '12']

json:
  title: JSON text, and the values in it
  about: [json]
  question: >-
    At that line, do you have JSON text or the Python values that it describes, and what shape are
    they?
  explanation: >-
    JSON is text. `json.loads` turns it into dictionaries, lists, strings, numbers, booleans and
    `None`, and `json.dumps` goes the other way. JSON has fewer kinds of value than Python, so a
    tuple comes back as a list, and every key as a string. A key that is missing is not the same as
    one whose value is `null`.
  steps:
    - Print the value with its type, to see whether it is still text.
    - Draw how its dictionaries and lists lie inside each other.
    - Follow your look-ups through the drawing, one level at a time.
    - Decide what should happen where a key is missing, or its value is nothing.
  python: |
    import json

    text = json.dumps({7: ("oak", None)})
    print(text)
    print(json.loads(text))
  prints: |
    {"7": ["oak", null]}
    {'7': ['oak', None]}

dates:
  title: A date is not its text
  about: [dates, datetime]
  question: >-
    At that line, is your value a date, a length of time or a piece of text, and which does the step
    need?
  explanation: >-
    A `date` knows the calendar, so it compares and counts correctly across months and leap years,
    which text and bare day numbers do not. Subtracting two dates gives a `timedelta`, a length of
    time, and adding one to a date gives a new date. Turn text into dates as it comes in, and back
    into text only at the end.
  steps:
    - Mark each value as text, a date or a length of time.
    - Check that every comparison and calculation is done on dates, and that its result is kept.
    - Count a short stretch on a calendar, and check whether both of its ends are meant to count.
    - Try the end of a month, the end of a year and the end of February.
  python: |
    from datetime import date

    sown, sprouted = date(2024, 2, 27), date(2024, 3, 2)
    print((sprouted - sown).days, "nights in the ground")
    print("as dates:", sown < sprouted)
    print("as text:", "27/02/2024" < "02/03/2024")
  prints: |
    4 nights in the ground
    as dates: True
    as text: False

regular-expressions:
  title: What a pattern really matches
  about: [regular-expressions, regex]
  question: Which characters of the failing text does each part of your pattern take?
  explanation: >-
    A pattern is matched from left to right, and `*` and `+` take as much as they can while the rest
    still fits. `search` and `findall` are content with a part of the text, while `fullmatch` needs
    all of it. Matches never overlap. A narrow class of characters is usually safer than a dot,
    which takes nearly anything.
  steps:
    - Say in words what each part of your pattern allows, and how many times.
    - Print what it matches in the failing text, with each of its groups.
    - Decide whether the whole text must fit, or what may stand on either side of a match.
    - Change one part, and try a text that should just fit and one that should just fail.
  python: |
    import re

    play = "(aside) Who is there (knocks)"
    print(re.findall(r"\(.+\)", play))
    print(re.findall(r"\([a-z]+\)", play))
  prints: |
    ['(aside) Who is there (knocks)']
    ['(aside)', '(knocks)']
