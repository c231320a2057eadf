/* What a program takes from outside itself: the modules or headers that it brings in, and the
 * names that it uses without having defined them. */
#pragma once

#include <glib.h>

/* Longer names and arguments are cut or passed over, so that the uses of a program stay in
 * proportion to its size. */
enum {
    USE_TEXT_LIMIT = 256
};

typedef enum {
    USE_IMPORT,  /* "os.path", ".sibling", or the header in #include <...> */
    USE_INCLUDE, /* the header in #include "..." */
    USE_CALL,    /* "socket.socket", "builtins.open", "std::ifstream" */
    USE_MENTION, /* a Python name that is passed or stored, not called */
} UseKind;

typedef struct {
    UseKind kind;
    int line;
    char *name;     /* in full, whatever alias the program gave it */
    char *argument; /* the text of a call's first argument where that is a literal, or NULL */
} Use;

/* An empty array that frees the uses put in it. */
GPtrArray *use_list_new(void);

/* Copies `name`, and returns the new element. */
Use *use_list_add(GPtrArray *uses, UseKind kind, int line, const char *name);
