/* A Python program's syntax tree, laid out in one walk as an array in the order of the source.
 * What is inside a piece follows it directly, so a search of a loop or a function is a plain `for`,
 * and a piece's parent is one step away. Every function here accepts NULL for a piece. */
#pragma once

#include "base/text.h"

typedef struct Piece Piece;

/* All that one spelling of a variable or function does in the program, whatever the scope. */
typedef struct {
    GPtrArray *mentions; /* of Piece; empty if there are too many to go through */
    guint bindings;
    const Piece *binding; /* the first, or NULL */
    gboolean is_defined;  /* by a `def`, which may be a method's */
    gboolean is_shared;   /* by `global` or `nonlocal` */
} Name;

struct Piece {
    const char *type;
    const char *field; /* its role in the parent, or "" */
    const char *sign;  /* its first operator, or "" */
    const char *text;  /* borrowed, and `length` bytes long */
    gsize length;
    int line;
    int byte_column; /* from 1 */
    const Piece *parent;
    const Piece *end;   /* just past the last piece inside it */
    const Piece *scope; /* the function, lambda, class or module around it */
    const Name *name;   /* an identifier's; else NULL */
};

typedef struct Pieces Pieces;

/* Borrows `code`. NULL if it is empty, is too long to be read whole, or has a syntax error. */
Pieces *pieces_new(const char *code);

void pieces_free(Pieces *pieces);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pieces, pieces_free)

const Piece *pieces_root(const Pieces *pieces);

/* NULL if the program never spells it. */
const Name *pieces_name(const Pieces *pieces, const char *spelling);

#define FOR_EACH_CHILD(child, piece)                                                               \
    for (const Piece *child = piece_child(piece, 0); child; child = piece_next(child))

/* The piece itself comes first. */
#define FOR_EACH_PIECE(inner, piece)                                                               \
    for (const Piece *inner = (piece); inner && inner < (piece)->end; inner++)

/* `types` and `words` are lists with a space between the items. */
gboolean piece_is(const Piece *piece, const char *types);
gboolean piece_spells(const Piece *piece, const char *words);

/* These two need a piece. A loop is quoted by its head. The column is in characters, from 1. */
char *piece_excerpt(const Piece *piece);
int piece_column(const Piece *piece);

gboolean piece_has_role(const Piece *piece, const char *field);
gboolean piece_contains(const Piece *piece, const Piece *inner);
gboolean pieces_spell_alike(const Piece *left, const Piece *right);

/* Each is NULL if there is none. */
const Piece *piece_field(const Piece *piece, const char *field);
const Piece *piece_child(const Piece *piece, guint index);
const Piece *piece_next(const Piece *piece);
const Piece *piece_find(const Piece *piece, const char *types);

/* The nearest piece of such a type around it, in the same scope. */
const Piece *piece_around(const Piece *piece, const char *types);

/* What stands inside any round brackets. */
const Piece *piece_bare(const Piece *piece);

/* Whether the identifier is a variable or function, and not an attribute or a keyword argument. */
gboolean piece_is_variable(const Piece *piece);

/* Whether the identifier, subscript or attribute is given a value there, or deleted. */
gboolean piece_is_target(const Piece *piece);

/* The parts of `f(a)` and `x.f(a)`. Each is NULL for what is no such call. */
const Piece *call_function(const Piece *call);
const Piece *call_receiver(const Piece *call);
const Piece *call_method(const Piece *call);
const Piece *call_argument_at(const Piece *call, guint index);

/* Not counting those with keywords. */
guint call_argument_count(const Piece *call);

/* Whether it calls one of these functions, and the program has no such name of its own. */
gboolean call_is_builtin(const Piece *call, const char *functions);

/* Whether it calls one of these methods, and the program defines none of that name. */
gboolean call_is_method(const Piece *call, const char *methods);
