title: Tables in CSV files
kind: predict
section: Tables in CSV files
difficulty: easy
concepts: [csv]
prerequisites: [files, lists]
languages: [python]
expect: "3 34\n3 102\n"
hints:
  - Write out each `row` as a list, with quotes around whatever is a string.
  - The first line has three commas. Do all three of them separate fields?
  - Nothing here calls `int`. What does `+` do with the last two fields?
steps:
  - Cut each line at the commas that are not inside double quotes.
  - Count the fields, and note what kind of value each is.
  - Apply the plus sign to the last two, in the way that suits their kind.
  - Write the count and that result on one line for each row.
mistakes:
  - file: mistakes/fields-are-numbers.txt
    kind: number-as-text
    hint: You have added the fields as numbers. What kind of value does `csv.reader` give for `3`?
  - file: mistakes/splits-quoted-field.txt
    kind: csv
    hint: >-
      You count four fields in the first row. What are the double quotes around `nuts, salted` for?
references:
  - https://docs.python.org/3/library/csv.html
reflection: >-
  Why might it be a good thing that the reader does not turn a field such as `007` into a number?
