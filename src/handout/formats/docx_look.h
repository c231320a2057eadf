/* How a Word document's styles and numbering make a paragraph or a run look. */
#pragma once

#include "handout/formats/xml.h"

enum {
    LOOK_UNSET = G_MININT,
    LOOK_LEVELS = 9, /* of headings, and of a list */
};

typedef enum {
    LOOK_BOLD,
    LOOK_ITALIC,
    LOOK_UNDERLINED,
    LOOK_COLOURED,
    LOOK_HIGHLIGHTED,
    LOOK_TYPEWRITER,
    LOOK_RAISED,
    LOOK_HIDDEN,
    LOOK_STRUCK,
    LOOK_DECORATED, /* a link or a listing's keyword, whose colour is no emphasis */
    LOOK_CONTENTS,  /* a line of the table of contents */
    LOOK_OUTLINE,   /* from 0; LOOK_LEVELS is body text */
    LOOK_LIST,      /* 0 is none */
    LOOK_LIST_LEVEL,
    LOOK_INDENT, /* in twentieths of a point */
    LOOK_TRAITS,
} Trait;

typedef struct {
    int traits[LOOK_TRAITS];
} Look;

typedef struct Looks Looks;

/* The roots of styles.xml and numbering.xml are borrowed, and may be NULL. */
Looks *looks_new(const xmlNode *styles, const xmlNode *numbering);
void looks_free(Looks *looks);

Look look_of_paragraph(const Looks *looks, const xmlNode *paragraph);
Look look_of_run(const Looks *looks, const Look *paragraph, const xmlNode *run);

static inline gboolean look_is(const Look *look, Trait trait)
{
    return look->traits[trait] > 0;
}

/* Counts a paragraph in its list, and returns its marker. That is empty if it shows none, and NULL
 * if the paragraph is in no list. */
char *looks_count(Looks *looks, const Look *paragraph);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Looks, looks_free)
