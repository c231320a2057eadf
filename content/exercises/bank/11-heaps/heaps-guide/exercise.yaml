title: Heaps
kind: predict
section: Heaps
pattern: Heaps
difficulty: easy
concepts: [heaps]
prerequisites: [tuples, sorting, trees]
languages: [python]
expect: "2 5\n5 8\n8 8\n"
hints:
  - You need not know the order inside the list. Keep track only of which scores are in the heap.
  - >-
    Nothing is printed for the first two scores. After that, the push comes before the pop, so the
    new score may be the one to leave.
  - >-
    `heappop` takes out the smallest. `heap[0]` is read after that, and is the smallest of the two
    that stay.
steps:
  - Keep a list of the scores in the heap, in sorted order.
  - Add each score in turn.
  - If there are now three, cross out the smallest.
  - Write down that score, and the smallest that is left.
mistakes:
  - file: mistakes/pops-the-largest.txt
    kind: heaps
    hint: You take out the largest score. Which end does `heapq` keep ready?
  - file: mistakes/pops-the-oldest.txt
    kind: queues
    hint: >-
      You take the scores out in the order in which they went in. Does a heap remember that order?
reflection: >-
  Which two scores are left at the end, and why does keeping those call for a heap with the smallest
  on top?
