#include "gate/preamble.h"

#include "syntax/library.h"

#include <string.h>

/* What is likely to be left out, and the names that call for it. For C and C++ these are beyond
 * what library_header knows: a wrong guess costs little here, but would spoil an explanation. */
static const struct {
    Language language;
    const char *line, *names;
} needs[] = {
    {LANGUAGE_PYTHON, "import collections, functools, heapq, itertools, math, re, string, sys",
     "collections functools heapq itertools math re string sys"},
    {LANGUAGE_PYTHON, "from collections import *", "Counter defaultdict deque OrderedDict"},
    {LANGUAGE_PYTHON, "from functools import *", "reduce lru_cache cache"},
    {LANGUAGE_PYTHON, "from itertools import *", "accumulate chain product groupby combinations"},
    {LANGUAGE_PYTHON, "from bisect import *", "bisect_left bisect_right"},
    {LANGUAGE_PYTHON, "from math import ceil, floor, gcd, inf, sqrt", "ceil floor gcd inf sqrt"},
    {LANGUAGE_PYTHON, "from typing import *", "List Dict Set Tuple Optional"},
    {LANGUAGE_C, "#include <math.h>", "fmax fmin"},
    {LANGUAGE_C, "#include <stdint.h>", "SIZE_MAX"},
    {LANGUAGE_C, "#include <string.h>", "strdup"},
    {LANGUAGE_CPP, "#include <algorithm>",
     "clamp minmax_element nth_element rotate count all_of any_of none_of remove remove_if copy "
     "copy_if fill for_each equal"},
    {LANGUAGE_CPP, "#include <cmath>", "fmax fmin abs"},
    {LANGUAGE_CPP, "#include <cstdint>", "SIZE_MAX"},
    {LANGUAGE_CPP, "#include <cstring>", "strdup"},
    {LANGUAGE_CPP, "#include <numeric>", "partial_sum"},
};

static void add_missing(GString *lines, const Code *code, const char *line)
{
    if (!strstr(code->text, line) && !strstr(lines->str, line))
        g_string_append_printf(lines, "%s\n", line);
}

static void add_headers(GString *lines, const Code *code, Language language)
{
    for (guint i = 0; i < code->lexemes->len; i++) {
        const Lexeme *lexeme = &g_array_index(code->lexemes, Lexeme, i);
        const char *header = library_header(language, lexeme->text);
        g_autofree char *line = header ? g_strdup_printf("#include <%s>", header) : NULL;
        if (line)
            add_missing(lines, code, line);
    }
}

char *preamble_for(const Code *code, Language language)
{
    GString *lines = g_string_new(NULL);
    if (language != LANGUAGE_PYTHON)
        add_headers(lines, code, language);
    for (gsize i = 0; i < G_N_ELEMENTS(needs); i++)
        if (needs[i].language == language && code_has(code, needs[i].names))
            add_missing(lines, code, needs[i].line);
    if (language == LANGUAGE_CPP && !code_has(code, "std"))
        g_string_append(lines, "namespace std {}\nusing namespace std;\n");
    return g_string_free(lines, FALSE);
}
