/* Paragraphs as Word, HTML and Markdown mark them up, on their way to a Writer. Authors leave much
 * unmarked: they type a list's numbers, break lines by hand, and make a listing of paragraphs in a
 * typewriter font. A Flow looks at each line, and writes the blocks that a reader would see. */
#pragma once

#include "handout/formats/writer.h"

enum {
    AS_RAISED = AS_EMPHASIS << 1, /* a superscript, which is written with ^ if it is a power */
};

typedef enum {
    SPACES_COLLAPSE, /* outside a code block, as in HTML */
    SPACES_COUNT,
} Spaces;

typedef struct Flow Flow;

/* The writer is borrowed. */
Flow *flow_new(Writer *writer, Spaces spaces);
void flow_free(Flow *flow);

/* Each does as the writer's function of that name. */
void flow_begin(Flow *flow, BlockKind kind, int level, const char *marker);
void flow_add(Flow *flow, const char *text, gssize length, Styles styles);
void flow_add_for(Flow *flow, const char *text, const char *source, gsize length, Styles styles);
void flow_next_cell(Flow *flow);
Sheet *flow_finish(Flow *flow, const char *name, GError **error);

/* A line break that the author put in. */
void flow_break(Flow *flow);

/* Keeps the next paragraph of code apart from those before it, as the edge of a cell does. */
void flow_end_listing(Flow *flow);

/* Whether a line that follows the text so far, with no break, begins an item all the same. */
gboolean flow_is_before_item(const Flow *flow, const char *line);

/* Whether the letters of the font, or of one in a list of fonts, are all as wide. */
gboolean flow_is_typewriter_font(const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flow, flow_free)
