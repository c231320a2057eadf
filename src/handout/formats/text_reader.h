/* Plain text while it is being read, and what its lines mean beside one another. */
#pragma once

#include "handout/formats/nesting.h"
#include "handout/formats/text_line.h"
#include "handout/formats/writer.h"

enum {
    MIN_LISTING_INDENT = 2, /* in columns */
    MAX_HEADING_COLUMNS = 100,
    MAX_RULE_KINDS = 6,
    LINE_REACH = 40, /* how far ahead a list's next marker or a closing brace is looked for */
};

typedef struct {
    Writer *writer;
    const Line *lines;
    guint count, at;
    int margin; /* at which the lines were wrapped, or 0 */

    /* What came before the line in hand. */
    Nesting nesting;
    int text_column;
    gboolean is_after_heading, expects_sample;
    char underlines[MAX_RULE_KINDS + 1]; /* in the order of their first use, which ranks them */
} TextReader;

/* NULL past the last. */
const Line *reader_line(const TextReader *reader, guint index);

/* The same, and NULL too if a blank line comes before it. */
const Line *reader_adjoining(const TextReader *reader, guint index);

gboolean reader_is_cut_mid_sentence(const Line *line, const Line *next);

/* The middle width of the lines that stop in mid-sentence. */
int reader_find_margin(const TextReader *reader);

gboolean reader_starts_item(const TextReader *reader, guint index, Marker *marker);

/* 0 unless the line is underlined. Otherwise a character that tells the kind of underline. */
char reader_underline(const TextReader *reader, guint index);

/* Whether the line goes on with the paragraph of the one before, whose text is at `column`. */
gboolean reader_continues(const TextReader *reader, guint index, int column);

/* Begins a block that is no item or heading. */
void reader_begin(TextReader *reader, BlockKind kind, int indent);
