/* Cuts a reply into sentences and blocks of code as it arrives. It decides byte by byte, so the
 * pieces are the same however the reply is chunked, and they add up to the reply. */
#pragma once

#include <glib.h>

typedef enum {
    PIECE_SENTENCE, /* with the blank that follows it */
    PIECE_LINES,    /* code that Markdown does not mark as such */
    PIECE_BLOCK,    /* fenced or indented */
} PieceKind;

typedef struct {
    PieceKind kind;
    const char *text; /* as it is to be shown: each fence has been given a line of its own */

    /* A block's. */
    const char *body;  /* what a renderer shows of it */
    const char *info;  /* what follows the opening fence */
    gboolean is_loose; /* a renderer may take some of it for prose */
} Piece;

typedef void PieceTaker(const Piece *piece, gpointer data);

typedef struct Splitter Splitter;

Splitter *splitter_new(PieceTaker *take, gpointer data);
void splitter_free(Splitter *splitter);

void splitter_feed(Splitter *splitter, const char *text);

/* Hands over what is still held. */
void splitter_finish(Splitter *splitter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Splitter, splitter_free)
