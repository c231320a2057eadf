"""Stands in front of the standard library's turtle, which needs Tk and a display."""

import sys

import hone_turtle

sys.modules[__name__] = hone_turtle.begin_program()
