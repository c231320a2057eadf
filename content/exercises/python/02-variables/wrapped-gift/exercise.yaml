title: A well-wrapped gift
section: Variables and input
difficulty: hard
concepts: [variables]
prerequisites: [printing]
languages: [python]
cases:
  - requirement: Shows the parcel after each layer, and then the gift
    visible:
      - input: "ring\npaper\nbox\nbag\n"
        expect: "paper(ring)\nbox(paper(ring))\nbag(box(paper(ring)))\nInside: ring\n"
      - input: "mug\nfoil\ntin\nsack\n"
        expect: "foil(mug)\ntin(foil(mug))\nsack(tin(foil(mug)))\nInside: mug\n"
    hidden:
      - {input: "a\nb\nc\nd\n", expect: "b(a)\nc(b(a))\nd(c(b(a)))\nInside: a\n"}
  - requirement: Copes with the same word more than once
    hidden:
      - input: "doll\nbox\nbox\nbox\n"
        expect: "box(doll)\nbox(box(doll))\nbox(box(box(doll)))\nInside: doll\n"
      - input: "bag\npaper\nbag\nnet\n"
        expect: "paper(bag)\nbag(paper(bag))\nnet(bag(paper(bag)))\nInside: bag\n"
  - requirement: Keeps the words just as they were typed
    hidden:
      - input: "Toy train\nred paper\nshoe box\nbag\n"
        expect: |
          red paper(Toy train)
          shoe box(red paper(Toy train))
          bag(shoe box(red paper(Toy train)))
          Inside: Toy train
inputs:
  gift: {type: str, length: [1, 15], alphabet: abginoprx}
  inner: {type: str, length: [1, 15], alphabet: abginoprx}
  middle: {type: str, length: [1, 15], alphabet: abginoprx}
  outer: {type: str, length: [1, 15], alphabet: abginoprx}
input_format: "{gift}\n{inner}\n{middle}\n{outer}\n"
hints:
  - >-
    Get `paper(ring)` right first. A bracket in quotes, `"("`, is text like any other. Which four
    pieces do you join?
  - >-
    Look for the first line of the output inside the second. Could a variable hold the parcel so
    far?
  - >-
    Make each new parcel from the next wrapping and the old parcel. Keep the gift in a variable of
    its own, since the last line needs it unwrapped.
steps:
  - Read the gift and the three wrappings into four variables.
  - >-
    Join the first wrapping, an opening bracket, the gift and a closing bracket. Call that the
    parcel, and print it.
  - >-
    Join the second wrapping, an opening bracket, the parcel and a closing bracket. Make that the
    new parcel, and print it.
  - Do the same with the third wrapping.
  - Print the last label and the gift.
mistakes:
  - file: mistakes/wraps-only-the-gift.py
    kind: wrong-variable
    hint: >-
      Your second line is `box(ring)`, so the paper has gone. What should go between the brackets:
      the gift, or the parcel so far?
  - file: mistakes/gift-overwritten.py
    kind: overwritten-value
    hint: >-
      The layers are right, but your last line shows the whole parcel. Which variable still holds
      only the gift by then?
reflection: >-
  In a line such as `parcel = "(" + parcel + ")"`, the same name is on both sides. Which of the two
  means the old value?
