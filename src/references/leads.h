/* What a question, an error, an exercise or a program suggests that the learner read. */
#pragma once

#include "references/map.h"

#include <jansson.h>

/* One member is set. */
typedef struct {
    const Page *page;
    char *name; /* one that the map lacks, to be searched for in the installed documentation */
    char *url;  /* an exercise's own */
} Lead;

/* Of Lead, the most telling first. */
typedef struct {
    Language language;
    GArray *list;
} Leads;

void leads_init(Leads *leads, Language language);
void leads_clear(Leads *leads);

gboolean leads_have_page(const Leads *leads, const Page *page);

/* Adds the pages with that key, and says whether there are any. */
gboolean leads_add_key(Leads *leads, KeyKind kind, const char *key);

/* Adds the pages about a name as a program or a person writes it, or else the name itself. */
void leads_add_name(Leads *leads, const char *name);
void leads_add_url(Leads *leads, const char *url);

/* Each of these accepts NULL. */

/* `diagnostics` are as the API gives them. */
void leads_read_diagnostics(Leads *leads, const json_t *diagnostics);

/* The names of Python's exceptions, in a traceback or a question. */
void leads_read_exceptions(Leads *leads, const char *text);

/* What is written as code comes before the plain words. */
void leads_read_question(Leads *leads, const char *question);

/* Calls come before imports, and those before constructs. */
void leads_read_code(Leads *leads, const char *code);
