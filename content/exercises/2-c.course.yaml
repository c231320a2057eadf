id: c
title: C and C++ for people who know some Python
summary: Types, memory and pointers in C, then containers, classes and ownership in C++.
folder: c
builds_on: python
strict: true
