id: python
title: Learn to code, in Python
summary: >-
  For someone who has never programmed. From a first line to a habit tracker that you can keep, one
  idea at a time.
folder: python
strict: true
