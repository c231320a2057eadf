/* Sample runs of a program. */
#pragma once

#include "handout/offers/harvest.h"

typedef struct {
    const char *input, *arguments, *output; /* the first two may be NULL */
    gboolean by_words;
    Span span;
    const Line *line;
} SampleRun;

/* Offers it, unless no program could print just that. */
void samples_offer(Harvest *harvest, const SampleRun *sample);

/* The line as the program would have it. */
char *samples_text(const Harvest *harvest, const Line *line);

/* The runs in the listing from `first` up to `end`, if it is a copy of a terminal. `is_announced`
 * says that the sheet calls it an example. FALSE if it shows no command and nothing typed. */
gboolean transcripts_read(Harvest *harvest, const Line *first, const Line *end,
                          gboolean is_announced);

/* The calls or runs in the table that starts on that line. Returns the line after it. */
const Line *tables_read(Harvest *harvest, const Line *line);
