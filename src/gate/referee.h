/* Decides how much of the task each piece of a reply does: by its text, by running it, and together
 * with what came before it. */
#pragma once

#include "gate/account.h"

typedef struct {
    Label label; /* if it is undecided, by how much new code there is */
    gboolean is_undecided;
    gboolean is_withheld;

    /* NULL, and no account, unless the piece is shown and is a block or has earned a label. */
    char *code;
    Account account;
} Ruling;

typedef struct Referee Referee;

Referee *referee_new(const GateContext *context);
void referee_free(Referee *referee);

/* Takes the reply's pieces in order. */
Ruling referee_rule(Referee *referee, const Piece *piece);
void ruling_clear(Ruling *ruling);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ruling, ruling_clear)
