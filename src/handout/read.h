/* From a file's bytes to a Sheet. docs/handouts.md has the formats. */
#pragma once

#include "handout/sheet.h"
#include "run/runner.h"

enum {
    HANDOUT_MAX_BYTES = 50 << 20,
    HANDOUT_MAX_PAGES = 200,
    HANDOUT_MAX_SCANNED_PAGES = 30,
    HANDOUT_MAX_TEXT_BYTES = 1 << 20,
};

typedef struct {
    const char *name; /* its extension tells the kinds of text apart; may have none */
    GBytes *bytes;
    Runner *runner;       /* whose sandbox runs the converters */
    const Cancel *cancel; /* may be NULL */
} HandoutFile;

/* The sheet has some text. A failure's message names the file and the cause. */
Sheet *handout_read(const HandoutFile *file, GError **error);
