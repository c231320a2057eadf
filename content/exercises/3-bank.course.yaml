id: bank
title: Problems by pattern
summary: >-
  The patterns behind interview problems. Each opens with a guide, and every problem can be solved
  in Python or C++.
folder: bank
builds_on: python
strict: true
