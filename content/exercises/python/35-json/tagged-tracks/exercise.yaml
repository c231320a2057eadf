title: Tagged tracks
section: Saving data as JSON
difficulty: medium
concepts: [json]
prerequisites: [files, nested-loops]
languages: [python]
signature: "tagged_seconds(filename: str, tag: str) -> int"
cases:
  - requirement: Adds up the tracks that have the tag
    visible:
      - {args: [home.json, live], expect: 250}
  - requirement: Gives a track its album's tags, and counts it once
    visible:
      - {args: [home.json, calm], expect: 450}
    hidden:
      - {args: [car.json, loud], expect: 105}
  - requirement: Leaves out a track of unknown length
    hidden:
      - {args: [car.json, live], expect: 45}
  - requirement: Gives 0 when no track has the tag
    hidden:
      - {args: [home.json, li], expect: 0}
      - {args: [car.json, calm], expect: 0}
      - {args: [new.json, calm], expect: 0}
inputs:
  filename: {one_of: [home.json, car.json, new.json]}
  tag: {one_of: [calm, live, loud, li]}
hints:
  - >-
    Load `home.json`, and print one album, then one of its tracks. How many loops does it take to
    reach every track?
  - >-
    The album `Sparks` has no `tags` key at all. What could you use in place of a list that is
    missing?
  - >-
    For each track, join the album's tags and its own into one list, and ask once whether `tag` is
    in it. An unknown length arrives as `None`.
steps:
  - Load the file, and start a total at 0.
  - Go through the albums, and through the tracks of each.
  - Put the album's tags and the track's tags together, taking a missing list as an empty one.
  - If the tag is among them and the length is known, add the length to the total.
  - Return the total after the last album.
mistakes:
  - file: mistakes/assumes-tags.py
    kind: missing-key
    hint: Your code stops with a `KeyError`. Does every album and every track have `tags`?
  - file: mistakes/ignores-album-tags.py
    kind: missing-case
    hint: >-
      For `calm` you find only 150 seconds. The tracks of `Low Tide` have no such tag of their own,
      but where else can they get one?
references:
  - https://docs.python.org/3/library/json.html
reflection: >-
  How would you store this collection in one CSV table, and what would you have to repeat?
