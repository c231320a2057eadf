/* The curated map: which official page is about which concept, error, word or name. It is read from
 * content/references/ at its first use and never changes, so any thread may ask. */
#pragma once

#include "base/language.h"

typedef struct {
    char *name;   /* "Python docs" */
    char *url;    /* ends with a slash; an installed copy's folder stands for it */
    char *prefix; /* of all its pages' addresses: `url`, or something beneath it */
    Language language;

    /* Of an installed copy. */
    GStrv folders;  /* where packages put one */
    char *landmark; /* a file by which to know one */
    char *suffix;   /* what a file's name has after its page's */
    GStrv shelves;  /* the paths under which a page goes by the name of its subject */
} Site;

/* The texts after `label` may be NULL. */
typedef struct {
    const Site *site;
    const char *url;
    const char *label;
    const char *pydoc;   /* what Python's own help has on the subject: "builtins.len" */
    const char *man;     /* likewise the manual: "printf.3" */
    const char *members; /* the Python module or class whose members it describes */
    gboolean anchored;   /* each of those has its name as an anchor */
    gboolean common;     /* nearly every program uses its subject */
} Page;

typedef enum {
    KEY_CONCEPT, /* "linked-structures" */
    KEY_ERROR,   /* a diagnostic's id, or its first parts */
    KEY_WORDS,   /* "for loop" */
    KEY_NAME,    /* "len", ".split", "math", "stdio.h"; without "builtins." or "std::" */
    KEY_SYNTAX,  /* the type of a node in a syntax tree, or "recursion" */
    KEY_MEMBERS, /* a page's `members` */
    KEY_ALIAS,   /* what those are commonly imported as: "np" */
    KEY_COUNT,
} KeyKind;

/* Of Site, and of Page. */
const GPtrArray *map_sites(void);
const GPtrArray *map_pages(void);

/* The pages with that key, in the map's order. Where C++ has none, it may have C's. */
const GSList *map_find(Language language, KeyKind kind, const char *key);

/* The first of them, or NULL. */
const Page *map_find_first(Language language, KeyKind kind, const char *key);

/* The page with exactly that address, or NULL. */
const Page *map_page_at(const char *url);

/* NULL if the address is on none. */
const Site *map_site_of(const char *url);
