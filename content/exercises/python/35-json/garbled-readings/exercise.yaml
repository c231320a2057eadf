title: Garbled readings
section: Saving data as JSON
difficulty: hard
concepts: [json]
prerequisites: [exceptions, dictionaries]
languages: [python]
signature: "latest_readings(messages: list[str]) -> dict[str, int]"
cases:
  - requirement: Keeps the latest temperature of each place
    visible:
      - args:
          - - '{"time": 1, "readings": {"barn": 7}}'
            - '{"time": 3, "readings": {"barn": 9, "coop": 12}}'
        expect: {barn: 9, coop: 12}
    hidden:
      - args:
          - - '{"time": 10, "readings": {"barn": 6}}'
            - '{"time": 1, "readings": {"barn": 7}}'
            - '{"time": 3, "readings": {"barn": 9, "coop": 12}}'
        expect: {barn: 6, coop: 12}
      - args: [['{"time": 4, "readings": {"pond": 3}}', '{"time": 4, "readings": {"pond": 2}}']]
        expect: {pond: 2}
  - requirement: Ignores a failed thermometer, but not a temperature of 0
    hidden:
      - args:
          - - '{"time": 8, "readings": {"pond": null, "well": null}}'
            - '{"time": 4, "readings": {"pond": 3}}'
        expect: {pond: 3}
      - {args: [['{"time": 7, "readings": {"well": null, "coop": 5}}']], expect: {coop: 5}}
      - {args: [['{"time": 0, "readings": {"yard": 0, "pond": -2}}']], expect: {yard: 0, pond: -2}}
  - requirement: Skips the messages that are not good
    visible:
      - args:
          - - '{"time": 5, "readings": {"barn": 11, "pond": null}}'
            - '{"time": 9, "readi'
            - '{"time": 2, "readings": {"barn": 8, "pond": 4}}'
        expect: {barn: 11, pond: 4}
    hidden:
      - args: [["17", "null", '["time", "readings"]', '{"time": 1, "readings": {"barn": 7}}']]
        expect: {barn: 7}
      - args: [['{"time": 6}', '{"readings": {"barn": 1}}', '{"time": 4, "readings": {"pond": 3}}']]
        expect: {pond: 3}
      - {args: [[""]], expect: {}}
inputs:
  messages:
    length: [0, 20]
    each:
      one_of:
        - '{"time": 1, "readings": {"barn": 7}}'
        - '{"time": 3, "readings": {"barn": 9, "coop": 12}}'
        - '{"time": 10, "readings": {"barn": 6}}'
        - '{"time": 4, "readings": {"pond": 3}}'
        - '{"time": 4, "readings": {"pond": 2}}'
        - '{"time": 8, "readings": {"pond": null, "well": null}}'
        - '{"time": 0, "readings": {"yard": 0, "pond": -2}}'
        - '{"time": 5, "readings": {"barn": 11, "pond": null}}'
        - '{"time": 9, "readi'
        - '{"time": 2, "readings": {"barn": 8, "pond": 4}}'
        - '{"time": 7, "readings": {"well": null, "coop": 5}}'
        - "17"
        - "null"
        - '["time", "readings"]'
        - '{"time": 6}'
        - '{"readings": {"barn": 1}}'
        - ""
hints:
  - >-
    Split the job in two: deciding whether one text is a good message, and using the good ones. `17`
    loads without an error, but can you look up `time` in it?
  - >-
    In the example, the barn's answer comes from time 5 and the pond's from time 2. Is one latest
    time for the whole farm enough?
  - >-
    Beside the dictionary of temperatures, keep one of the time at which each place's temperature
    was taken. Change both together, and only for a temperature that is not `None`.
steps:
  - >-
    Write a helper that loads one text, and returns nothing unless the result is a dictionary with
    both keys.
  - Start two empty dictionaries, for the temperature of each place and for its time.
  - For each good message, go through its readings, and skip those that failed.
  - >-
    If the place is new, or the message is no earlier than the time stored for it, store the
    temperature and the time.
  - Return the temperatures.
mistakes:
  - file: mistakes/trusts-arrival-order.py
    kind: assumes-sorted
    hint: >-
      An old temperature replaces a newer one. Is the last message in the list always the one with
      the greatest `time`?
  - file: mistakes/assumes-an-object.py
    kind: wrong-type
    hint: >-
      Your code stops at a message such as `17`, which is good JSON. What kind of value does it load
      as?
references:
  - https://docs.python.org/3/library/json.html
reflection: >-
  Your function drops bad messages in silence. How could the farmer find out that half of them are
  being lost?
