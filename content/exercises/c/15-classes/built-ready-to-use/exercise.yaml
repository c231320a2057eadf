title: Classes and constructors
kind: predict
section: Classes and constructors
difficulty: easy
concepts: [constructors]
prerequisites: [structs, vectors]
languages: [cpp]
expect: "21\n22\n23\n"
hints:
  - The initialiser list runs first, and takes the place of the default. Then the body runs.
  - >-
    `blue` starts with a copy of the member of `pink`. After that, each has its own.
  - Inside `restart`, there are two things called `next`. Which does the plain name mean?
steps:
  - Set the member from the initialiser list, and then run the body of the constructor.
  - Draw a second box when an object is copied.
  - In each method, decide whether a name means a parameter or a member. A parameter wins.
mistakes:
  - file: mistakes/objects-are-shared.txt
    kind: shared-data
    hint: You let a ticket torn from `pink` move `blue` on too. What does `Roll blue = pink` make?
  - file: mistakes/restart-sets-the-member.txt
    kind: scope
    hint: >-
      You let `restart` change the roll. Its parameter is also called `next`. Which of the two is
      assigned to?
reflection: >-
  Give two ways to mend `restart`, so that the roll goes on from the number that it is given.
