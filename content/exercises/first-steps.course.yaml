title: First steps
summary: Start from nothing, and finish able to loop over text and lists.
units:
  - title: Values and variables
    exercises: [follow-the-coins, cycling-speed]
  - title: Deciding and repeating
    exercises: [parcel-postage, pond-lilies, stack-of-tins]
  - title: Strings and lists
    exercises: [badge-initials, rain-gauge, drifting-sand, quiet-seats]
