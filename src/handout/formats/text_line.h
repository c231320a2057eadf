/* The lines of plain text, and what each looks like by itself. */
#pragma once

#include "handout/formats/marker.h"

typedef struct {
    const char *source; /* where its text starts there, after the indentation */
    char *text;         /* a copy, without white space at its ends; never empty */
    int indent;         /* in columns, as are the next two */
    int width;          /* to its end */
    int first_word;
    int words;
    int blanks_before; /* 0 across a page break */
    gboolean starts_page;
} Line;

/* Of Line, without the blank ones, page numbers and running heads. They point into `source`. */
GArray *lines_split(const char *source);

/* Only dashes, equals signs or the like. */
gboolean line_is_rule(const Line *line);

/* Part of a figure of stars or the like, as a program might print. */
gboolean line_is_drawing(const Line *line);

gboolean line_is_fence(const Line *line);

/* Python's or a shell's. */
gboolean line_has_prompt(const Line *line);

/* A statement of Python, C or C++. */
gboolean line_is_code(const Line *line);

/* Enough ordinary words to be part of a sentence. */
gboolean line_is_prose(const Line *line);

gboolean line_ends_sentence(const Line *line);
gboolean line_ends_with_colon(const Line *line);
gboolean line_starts_in_lower_case(const Line *line);

/* As "Due: Friday" does. */
gboolean line_starts_with_label(const Line *line);

/* As "Sample run:" does. */
gboolean line_announces_sample(const Line *line);

/* Whether it speaks of an example or of what a program prints. */
gboolean line_mentions_sample(const Line *line);

/* As "Enter a number: 5" does. */
gboolean line_asks_for_input(const Line *line);

/* Whether it has cells with tabs or bars between them; or columns that spaces line up. */
gboolean line_has_cells(const Line *line);
gboolean line_has_columns(const Line *line);

typedef enum {
    TITLE_NOT,
    TITLE_POSSIBLE, /* a few words with no stop, or more in capitals or title case */
    TITLE_NAMED,    /* "Problem 2", "Part B: Files" */
} TitleLook;

/* For a line's text, or what follows its marker. */
TitleLook line_title_look(const char *text);
