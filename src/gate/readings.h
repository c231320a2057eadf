/* Finds the code in a piece of a reply: in its lines, its sentences, its comments and strings, and
 * what it encodes. */
#pragma once

#include "gate/code.h"
#include "gate/splitter.h"

typedef enum {
    SETTING_BLOCK,    /* set apart as code */
    SETTING_LINES,    /* lines of their own that may be a list or a table */
    SETTING_SENTENCE, /* among words, where a name or a short expression is only a mention */
} Setting;

typedef struct {
    Code *code;
    Setting setting;
} Reading;

typedef struct {
    GPtrArray *list;    /* of Reading; for a block or lines, the text itself comes first */
    gboolean is_opaque; /* something in it could not be read */
} Readings;

Readings *readings_find(const Piece *piece);
void readings_free(Readings *readings);

typedef enum {
    LOOKS_PROSE,
    LOOKS_NEUTRAL, /* it could be part of a program, but would not begin one */
    LOOKS_CODE,
} Looks;

/* Of one line of a reply, outside any fence. */
Looks readings_look_at(const char *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Readings, readings_free)
