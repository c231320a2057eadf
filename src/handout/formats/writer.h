/* Builds a Sheet from a format's raw text, and cleans it as sheet.h promises. */
#pragma once

#include "handout/sheet.h"

enum {
    WRITER_MAX_BLOCKS = 50000,
    WRITER_MAX_LEVEL = 32, /* a block that lies deeper is given this level */
};

/* A bit for each StyleKind. */
typedef guint Styles;
enum {
    AS_PLAIN = 0,
    AS_CODE = 1 << STYLE_CODE,
    AS_STRONG = 1 << STYLE_STRONG,
    AS_EMPHASIS = 1 << STYLE_EMPHASIS,
};

typedef struct Writer Writer;

Writer *writer_new(const char *format);
void writer_free(Writer *writer);

/* Starts a block, which is dropped if it gets no text. `marker` is copied, and may be NULL. */
void writer_begin(Writer *writer, BlockKind kind, int level, const char *marker);

/* The page that the text from here on is on. It may turn within a block, and never goes back. */
void writer_set_page(Writer *writer, int page);

/* Adds to the block that was begun last. `length` may be -1; bytes that are not UTF-8 are dropped.
 * In code, white space stays. Elsewhere a run of it is one space, and a line end is where a line
 * was wrapped: a word that was broken there is mended, and Chinese or Japanese gets no space. */
void writer_add(Writer *writer, const char *text, gssize length, Styles styles);

/* Adds a line end, in the style of the text before it. */
void writer_end_line(Writer *writer);

/* Goes on to a row's next cell. */
void writer_next_cell(Writer *writer);

/* Gives the sheet a source, and its blocks origins. It is copied. Text that is added by a pointer
 * into the copy, which is returned, has its origin there; other text follows the text before it. */
const char *writer_keep_source(Writer *writer, const char *source);

gboolean writer_is_in_source(const Writer *writer, const char *text);

/* Adds text that stands for `length` bytes of the source, as "<" does for "&lt;". */
void writer_add_for(Writer *writer, const char *text, const char *source, gsize length,
                    Styles styles);

/* Whether the block that was begun last has text yet. */
gboolean writer_has_text(const Writer *writer);

/* Whether the text is past its limits. More is ignored, so a reader may as well stop. */
gboolean writer_is_full(const Writer *writer);

/* The sheet, which may have no blocks. Fails if the writer is full. `name` is the file's. */
Sheet *writer_finish(Writer *writer, const char *name, GError **error);

/* Sets the error for a file with too much text, and returns NULL. */
Sheet *writer_refuse_length(const char *name, GError **error);

/* The text as a paragraph would hold it, or NULL if that is nothing. For a title. */
char *writer_clean_line(const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Writer, writer_free)
