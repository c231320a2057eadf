/* What HTML's elements mean for a Sheet. Markdown is read through them too, since it is shorthand
 * for some and may hold the others. */
#pragma once

#include "handout/formats/flow.h"

enum {
    ELEMENTS_MAX_DEPTH = 200
};

typedef enum {
    ROLE_UNKNOWN,
    ROLE_INLINE,
    ROLE_VOID,   /* has no content and no effect */
    ROLE_UNSEEN, /* its content is not the handout's text */
    ROLE_STRUCK,
    ROLE_BREAK,
    ROLE_BLOCK,
    ROLE_HEADING,
    ROLE_LISTING,
    ROLE_LIST,
    ROLE_ITEM,
    ROLE_ROW,
    ROLE_CELL,
} Role;

typedef struct {
    const char *name; /* static */
    Role role;
    Styles styles;
    int number;     /* a heading's level; a list's first number; an item's own, or 0 */
    char counting;  /* a list's, as for marker_spell, or 0 for bullets */
    char delimiter; /* after a list's numbers */
} Element;

typedef struct Elements Elements;

/* The flow is borrowed. */
Elements *elements_new(Flow *flow);
void elements_free(Elements *elements);

/* What the element of this name is, before its attributes are looked at. */
Element element_named(const char *name);

/* FALSE if it lies too deep. */
gboolean elements_open(Elements *elements, Element element);

/* Closes the innermost element of that name, if there is one, and those that are open within it. */
void elements_close(Elements *elements, const char *name);

/* Each does as the flow's function of that name, in the styles of the open elements. */
void elements_add(Elements *elements, const char *text, gssize length);
void elements_add_for(Elements *elements, const char *text, const char *source, gsize length);

/* Sets the error for a file whose elements lie too deep, and returns NULL. */
Sheet *elements_refuse_depth(const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Elements, elements_free)
