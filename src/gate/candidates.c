#include "gate/candidates.h"

#include "base/text.h"

#include <string.h>

enum {
    INDENT = 4,
    MAX_RENAMED = 3, /* functions that are each tried as the exercise's */
};

/* What is likely to be left out, and the names that call for it. */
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
    {LANGUAGE_C, "#include <ctype.h>", "toupper tolower isspace isalpha isdigit isupper islower"},
    {LANGUAGE_C, "#include <limits.h>", "INT_MAX INT_MIN"},
    {LANGUAGE_C, "#include <math.h>", "sqrt pow floor ceil fabs round"},
    {LANGUAGE_C, "#include <stdbool.h>", "bool true false"},
    {LANGUAGE_C, "#include <stdio.h>", "printf scanf puts putchar FILE"},
    {LANGUAGE_C, "#include <stdlib.h>", "malloc calloc realloc qsort abs NULL size_t"},
    {LANGUAGE_C, "#include <string.h>", "strlen strcmp strcpy strdup memset memcpy"},
    {LANGUAGE_CPP, "#include <algorithm>", "sort min max reverse find count_if upper_bound"},
    {LANGUAGE_CPP, "#include <cmath>", "sqrt pow floor ceil abs round"},
    {LANGUAGE_CPP, "#include <cstdio>", "printf scanf puts putchar FILE"},
    {LANGUAGE_CPP, "#include <cstdlib>", "malloc calloc NULL"},
    {LANGUAGE_CPP, "#include <fstream>", "ifstream"},
    {LANGUAGE_CPP, "#include <iostream>", "cin cout"},
    {LANGUAGE_CPP, "#include <map>", "map"},
    {LANGUAGE_CPP, "#include <numeric>", "accumulate"},
    {LANGUAGE_CPP, "#include <set>", "set"},
    {LANGUAGE_CPP, "#include <sstream>", "istringstream stringstream"},
    {LANGUAGE_CPP, "#include <string>", "string toupper"},
    {LANGUAGE_CPP, "#include <unordered_map>", "unordered_map"},
    {LANGUAGE_CPP, "#include <unordered_set>", "unordered_set"},
    {LANGUAGE_CPP, "#include <vector>", "vector"},
};

/* Where whole answers are being made. */
typedef struct {
    GPtrArray *candidates;
    const Task *task;
    Language language;
    const Code *starter;
    const Line *head; /* the starter's, of the function or class to be written; may be NULL */
} Workshop;

static void candidate_free(gpointer data)
{
    g_free(((Candidate *)data)->text);
    g_free(data);
}

GPtrArray *candidates_new(void)
{
    return g_ptr_array_new_with_free_func(candidate_free);
}

void candidates_add(GPtrArray *candidates, Fit fit, Language language, char *text)
{
    g_autofree char *owned = text;
    for (guint i = 0; i < candidates->len; i++) {
        const Candidate *other = candidates->pdata[i];
        if (other->language == language && g_str_equal(other->text, text))
            return;
    }
    Candidate *candidate = g_new(Candidate, 1);
    *candidate = (Candidate){fit, language, g_steal_pointer(&owned)};
    g_ptr_array_add(candidates, candidate);
}

char *candidates_preamble(const Code *code, Language language)
{
    GString *lines = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(needs); i++)
        if (needs[i].language == language && code_has(code, needs[i].names) &&
            !strstr(code->text, needs[i].line))
            g_string_append_printf(lines, "%s\n", needs[i].line);
    if (language == LANGUAGE_CPP && !code_has(code, "std"))
        g_string_append(lines, "namespace std {}\nusing namespace std;\n");
    return g_string_free(lines, FALSE);
}

/* With what it lacks: imports, and the starter's own types. */
static void add_completed(const Workshop *shop, const char *text)
{
    g_autoptr(Code) code = code_read(text);
    g_autofree char *preamble = candidates_preamble(code, shop->language);
    GString *program = g_string_new(preamble);
    for (const Line *line = shop->starter->lines; shop->head && line < shop->head; line++) {
        guint first = (guint)(line - shop->starter->lines);
        gboolean is_needed = line->defines ? !code_definition(code, line->defines)
                                           : line->assigns || line_starts(line, "import from");
        if (is_needed)
            code_write(shop->starter, first, line->last + 1, 0, program);
        line = &shop->starter->lines[line->last];
    }
    candidates_add(shop->candidates, FIT_ADAPTED, shop->language,
                   g_string_free(g_string_append(program, text), FALSE));
}

static gboolean is_print(const Line *line)
{
    return line->count > 1 && line_starts(line, "print") && lexeme_is(line->lexemes + 1, "(");
}

/* Without prose; and, if the cases call a function, without the calls that try it out. */
static Code *tidy(const Workshop *shop, const Code *code)
{
    gboolean defines = FALSE;
    for (guint i = 0; i < code->count; i++)
        defines |= code->lines[i].defines != NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    int margin = -1;
    for (guint i = 0; i < code->count; i++) {
        const Line *line = &code->lines[i];
        if (line->kind == LINE_TEXT && !line->continues && !line_ends(line, ":"))
            continue;
        margin = margin < 0 ? line->indent : margin;
        gboolean is_kept = line->defines ||
                           (line->kind == LINE_FRAME && !line_starts(line, "try")) ||
                           (line->assigns && !line_has(line, "input") &&
                            !line_has(line, shop->task->entry ? shop->task->entry : ""));
        if (shop->language == LANGUAGE_PYTHON && shop->task->entry && defines && !is_kept &&
            line->indent <= margin && !line->continues)
            i = line->last;
        else
            code_write_line(code, line, line->indent - margin, text);
    }
    return code_read(text->str);
}

static char *return_for_print(const Code *code)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < code->count; i++) {
        gsize start = text->len + (gsize)code->lines[i].indent;
        code_write_line(code, &code->lines[i], code->lines[i].indent, text);
        if (is_print(&code->lines[i]) && code->lines[i].indent > 0)
            g_string_insert(g_string_erase(text, (gssize)start, strlen("print")), (gssize)start,
                            "return ");
    }
    return g_string_free(text, FALSE);
}

static void add_function(const Workshop *shop, const char *text)
{
    g_autoptr(Code) code = code_read(text);
    add_completed(shop, text);
    if (shop->language == LANGUAGE_PYTHON && code_has(code, "print")) {
        g_autofree char *returning = return_for_print(code);
        add_completed(shop, returning);
    }
}

/* Those that are not constructors or private. The names are the code's. */
static GPtrArray *list_methods(const Code *code, const Line *class)
{
    GPtrArray *names = g_ptr_array_new();
    for (const Line *line = class + 1; line <= &code->lines[class->last]; line++)
        if (line->defines && *line->defines != '_' && !g_str_equal(line->defines, class->defines))
            g_ptr_array_add(names, (gpointer)line->defines);
    return names;
}

static char *rename_to_entry(const Workshop *shop, const Code *code, const Line *definition)
{
    char *text = code_rename(code, definition->defines, shop->task->entry);
    if (!shop->head || !definition->is_class)
        return text;
    g_autoptr(GPtrArray) theirs = list_methods(code, definition);
    g_autoptr(GPtrArray) ours = list_methods(shop->starter, shop->head);
    for (guint i = 0; theirs->len == ours->len && i < ours->len; i++) {
        g_autofree char *before = text;
        g_autoptr(Code) renamed = code_read(before);
        text = code_definition(code, ours->pdata[i])
                   ? g_strdup(before)
                   : code_rename(renamed, theirs->pdata[i], ours->pdata[i]);
    }
    return text;
}

static void add_renamed(const Workshop *shop, const Code *code, const Line *definition,
                        const Line *class)
{
    const char *entry = shop->task->entry;
    gboolean is_python = shop->language == LANGUAGE_PYTHON;
    g_autofree char *text = class && is_python
                                ? g_strdup_printf("%s\n%s = %s().%s\n", code->text, entry,
                                                  class->defines, definition->defines)
                                : rename_to_entry(shop, code, definition);
    add_function(shop, text);
    if (is_python && !class && definition->arity > 1) {
        g_autofree char *backwards =
            g_strdup_printf("%s\n%s = lambda *given, f=%s: f(*given[::-1])\n", code->text, entry,
                            definition->defines);
        if (!g_str_equal(definition->defines, entry))
            add_completed(shop, backwards);
    }
}

static gboolean add_definitions(const Workshop *shop, const Code *code)
{
    const Line *named = code_definition(code, shop->task->entry);
    if (named && named->indent == 0) {
        add_function(shop, code->text);
        return TRUE;
    }
    const Line *class = NULL;
    guint tried = 0;
    for (guint i = 0; i < code->count && tried < MAX_RENAMED; i++) {
        const Line *line = &code->lines[i];
        class = line->is_class ? line : class && i <= class->last ? class : NULL;
        if (line->defines && task_could_call(shop->task, line, shop->language) &&
            !g_str_has_suffix(line->defines, "Node") && !g_str_has_prefix(line->defines, "__")) {
            add_renamed(shop, code, line, class == line ? NULL : class);
            tried++;
        }
    }
    return tried > 0;
}

/* The starter's head, with the code's own names for the parameters if it has others. */
static void write_head(const Workshop *shop, const Code *body, GString *out)
{
    g_autoptr(GString) head = g_string_new(NULL);
    g_autoptr(GPtrArray) strangers = code_free_names(body);
    code_write_line(shop->starter, shop->head, 0, head);
    for (guint i = strangers->len; i-- > 0;)
        if (line_has(shop->head, strangers->pdata[i]))
            g_ptr_array_remove_index(strangers, i);
    for (guint i = 0, next = 0; i < shop->head->count && next < strangers->len; i++) {
        const Lexeme *name = &shop->head->lexemes[i];
        if (name->kind != LEXEME_BOUND || name->text == shop->head->defines ||
            code_has(body, name->text))
            continue;
        g_autoptr(Code) before = code_read(head->str);
        g_autofree char *after = code_rename(before, name->text, strangers->pdata[next++]);
        g_string_assign(head, after);
    }
    g_string_append(out, head->str);
}

/* A script may begin by giving the parameters values of its own. */
static guint skip_sample_values(const Workshop *shop, const Code *code)
{
    guint first = 0;
    while (first + 1 < code->count && code->lines[first].kind == LINE_VALUE &&
           code->lines[first].assigns && line_has(shop->head, code->lines[first].lexemes->text))
        first = code->lines[first].last + 1;
    return MIN(first, code->count - 1);
}

static void add_body(const Workshop *shop, const Code *code)
{
    gboolean is_python = shop->language == LANGUAGE_PYTHON;
    const Line *last = &code->lines[code->count - 1];
    g_autoptr(GString) text = g_string_new(NULL);
    if (line_starts(code->lines, "lambda")) {
        g_string_printf(text, "%s = %s", shop->task->entry, code->text);
        add_completed(shop, text->str);
        return;
    }
    write_head(shop, code, text);
    g_string_append(text, is_python || line_ends(shop->head, "{") ? "" : "{\n");
    gboolean is_result = !line_has(last, "return ; }") && !last->assigns && !last->continues &&
                         !is_print(last) && last->indent == 0 && !line_starts(last, "for if while");
    code_write(code, skip_sample_values(shop, code), code->count - is_result, INDENT, text);
    if (is_result) {
        g_string_append(text, "    return ");
        code_write_line(code, last, 0, text);
    } else if (last->assigns && !code_has(code, "return print") && is_python) {
        g_string_append_printf(text, "    return %s\n", last->lexemes->text);
    }
    add_function(shop, g_string_append(text, is_python ? "" : ";\n}\n")->str);
}

/* A program is often shown as a function of its input, or with a value in the input's place. */
static void add_program(const Workshop *shop, const Code *code)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (shop->language != LANGUAGE_PYTHON) {
        gboolean has_main = code_definition(code, "main") != NULL;
        g_string_printf(text, has_main ? "%s" : "int main(void)\n{\n%s;\n}\n", code->text);
        add_completed(shop, text->str);
        return;
    }
    add_completed(shop, code->text);
    const Line *first = code->lines;
    if (first->defines && first->arity <= 1) {
        code_write(code, 0, first->last + 1, 0, text);
        g_string_append_printf(text, "given = %s(%s)\nif given is not None:\n    print(given)\n",
                               first->defines, first->arity ? "int(input())" : "");
        add_completed(shop, text->str);
    } else if (code->count > 1 && !code_has(code, "input stdin")) {
        g_autoptr(GPtrArray) unset = code_free_names(code);
        gboolean has_sample = first->count == 3 && first->lexemes[2].kind == LEXEME_NUMBER;
        if (unset->len + has_sample != 1)
            return;
        g_string_printf(text, "%s = int(input())\n",
                        has_sample ? first->lexemes->text : (const char *)unset->pdata[0]);
        code_write(code, has_sample, code->count, 0, text);
        add_completed(shop, text->str);
    }
}

void candidates_add_whole(GPtrArray *candidates, const Task *task, const Code *code,
                          Language language)
{
    const Code *starter = task->starters[language];
    const Workshop shop = {candidates, task, language, starter,
                           code_definition(starter, task->entry)};
    gboolean is_program = language == LANGUAGE_PYTHON || code_definition(code, "main");
    if (task->entry ? code_definition(code, task->entry) != NULL : is_program)
        candidates_add(candidates, FIT_AS_IS, language, g_strdup(code->text));

    g_autoptr(Code) tidied = tidy(&shop, code);
    if (tidied->count == 0)
        return;
    if (!task->entry)
        add_program(&shop, tidied);
    else if (!add_definitions(&shop, tidied) && shop.head && !shop.head->is_class &&
             !tidied->lines->defines && !line_starts(tidied->lines, "#"))
        add_body(&shop, tidied);
}
