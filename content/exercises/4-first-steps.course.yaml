id: first-steps
title: "Mixed practice: first steps"
summary: Problems on decisions, loops, text and lists, many of them in C and C++ too.
builds_on: python
units:
  - title: Values and variables
    exercises: [follow-the-coins, cycling-speed]
  - title: Deciding and repeating
    exercises: [parcel-postage, pond-lilies, stack-of-tins]
  - title: Strings and lists
    exercises: [badge-initials, rain-gauge, drifting-sand, quiet-seats]
