title: Saving data as JSON
kind: predict
section: Saving data as JSON
difficulty: easy
concepts: [json]
prerequisites: [dictionaries, tuples]
languages: [python]
expect: "False True\n['jam', 'tea']\nNone\n"
hints:
  - Write down the text that `json.dumps(shelves)` makes, before you think about `saved`.
  - In that text, what stands around each key? `loads` sees only the text, and not `shelves`.
  - >-
    JSON has one kind of bracket for a row of values. What does Python make of it, and what of
    `null`?
steps:
  - Write the dictionary as JSON text, by JSON's rules for keys, tuples and missing values.
  - Turn that text into Python values, as if you had never seen the first dictionary.
  - Test each of the two keys against the result.
  - Write each value as Python would show it.
mistakes:
  - file: mistakes/comes-back-unchanged.txt
    kind: wrong-type
    hint: >-
      You expect `saved` to be just like `shelves`. Can JSON text hold a key that is a number, or a
      tuple?
  - file: mistakes/tuple-survives.txt
    kind: json
    hint: >-
      The keys are right. In the JSON text, is there anything to show that `jam` and `tea` were once
      in a tuple?
references:
  - https://docs.python.org/3/library/json.html
reflection: How could you turn the keys of `saved` back into numbers?
