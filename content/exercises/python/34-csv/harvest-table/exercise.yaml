title: The harvest table
section: Tables in CSV files
difficulty: hard
concepts: [csv]
prerequisites: [counting, sorting]
languages: [python]
signature: "harvest_table(pickings: list[tuple[str, str, int]]) -> str"
rubric:
  - must_call: [writer, DictWriter]
    text: Lets the `csv` module write the rows
cases:
  - requirement: Totals each crop for each bed, in sorted order
    visible:
      - args: [[[peas, west, 2], [kale, east, 1], [peas, west, 3], [peas, east, 4]]]
        expect: "crop,east,west\nkale,1,\npeas,4,5\n"
    hidden:
      - args: [[[leeks, wall, 7], [leeks, wall, 7], [leeks, wall, 7]]]
        expect: "crop,wall\nleeks,21\n"
  - requirement: Tells a total of 0 from never picked
    hidden:
      - {args: [[[figs, pot, 0]]], expect: "crop,pot\nfigs,0\n"}
      - args: [[[beets, c, 1], [chard, a, 2], [apples, b, 3]]]
        expect: "crop,a,b,c\napples,,3,\nbeets,,,1\nchard,2,,\n"
  - requirement: Keeps a name with a comma or a quote in one field
    visible:
      - {args: [[["beans, broad", east, 6]]], expect: "crop,east\n\"beans, broad\",6\n"}
    hidden:
      - {args: [[[plums, 'the "wild" end', 9]]], expect: "crop,\"the \"\"wild\"\" end\"\nplums,9\n"}
  - requirement: Gives only the header when nothing was picked
    hidden:
      - {args: [[]], expect: "crop\n"}
inputs:
  pickings:
    length: [0, 30]
    each:
      each:
        - {length: [1, 15], alphabet: 'abcdefghijklmnopqrstuvwxyz ,"'}
        - {length: [1, 15], alphabet: 'abcdefghijklmnopqrstuvwxyz ,"'}
        - {range: [0, 50]}
hints:
  - >-
    You cannot write the header until you know every bed. So go through all the pickings first, and
    write afterwards.
  - >-
    Each field belongs to a crop and a bed. A dictionary of crops, each with a dictionary from bed
    to kilos, can hold the totals.
  - >-
    Build each crop's row by looping over all the sorted beds, not only its own, with `""` where it
    has no total. Write the rows to an `io.StringIO`.
steps:
  - Go through the pickings, and add the kilos to a total for that crop and that bed.
  - Collect the different beds, and sort them.
  - >-
    Make a CSV writer for a file in memory, with the line end that is asked for, and write the
    header.
  - >-
    For each crop in sorted order, write its name and then, for every bed, its total or an empty
    string.
  - Return the text of the file.
mistakes:
  - file: mistakes/keeps-last-picking.py
    kind: overwritten-value
    hint: >-
      Peas were picked twice from the west bed, and your table shows only the second time. What
      happens to the kilos that were stored already?
  - file: mistakes/default-line-ends.py
    kind: output-format
    hint: Your rows end in `\r\n`. How do you tell the writer which line end to use?
references:
  - https://docs.python.org/3/library/csv.html
reflection: Why might someone who averages a column care whether a field is empty or 0?
