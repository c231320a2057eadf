/* The languages that Hone teaches. */
#pragma once

#include <glib.h>

typedef enum {
    LANGUAGE_PYTHON,
    LANGUAGE_C,
    LANGUAGE_CPP,
} Language;

enum {
    LANGUAGE_COUNT = LANGUAGE_CPP + 1
};

/* As the API spells them, by Language; ends with NULL. */
extern const char *const language_names[];

/* As a person writes it: "C++". */
const char *language_title(Language language);

/* Finds the language of a source file by its extension. Headers have none. */
gboolean language_of_file(const char *name, Language *language);

/* Whether it is a header of C or C++, by its extension. */
gboolean language_is_header(const char *name);
