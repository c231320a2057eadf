id: c
title: C and C++ for people who know some Python
summary: >-
  What Python did for you, and how to do it yourself: types, memory and pointers in C, then
  containers, classes and ownership in C++.
folder: c
builds_on: python
strict: true
