/* Code is read from its syntax tree, so comments and strings suggest nothing. */

#include "base/text.h"
#include "references/leads.h"
#include "syntax/c.h"
#include "syntax/facts.h"
#include "syntax/python.h"
#include "syntax/use.h"

#include <string.h>

enum {
    MAX_CODE_BYTES = 8 << 10
};

typedef struct {
    Leads *leads;
    const Facts *facts;
} Reader;

static gboolean has_fact(const Facts *facts, FactKind kind, const char *name)
{
    for (guint i = 0; i < facts->list->len; i++) {
        const Fact *fact = &g_array_index(facts->list, Fact, i);
        if (fact->kind == kind && g_str_equal(fact->name, name))
            return TRUE;
    }
    return FALSE;
}

static void read_calls(Leads *leads, const GPtrArray *uses)
{
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = uses->pdata[i];
        if (use->kind == USE_CALL && use->name[0] != '.')
            leads_add_name(leads, use->name);
    }
}

static void read_imports(Leads *leads, const GPtrArray *uses)
{
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = uses->pdata[i];
        if (use->kind == USE_IMPORT)
            leads_add_key(leads, KEY_NAME, use->name);
    }
}

/* What a method is called on is not known, so only the map's own count, and none is searched for.
 * The same goes for C++'s types and streams. */
static gboolean read_other_name(const TreeVisit *visit, gpointer data)
{
    const Reader *reader = data;
    if (g_str_equal(visit->type, "call") || g_str_equal(visit->type, "call_expression")) {
        TSNode callee = node_field(visit->node, "function");
        TSNode method = node_field(callee, node_is(callee, "attribute") ? "attribute" : "field");
        g_autofree char *name = tree_text(visit->tree, method);
        g_autofree char *key = g_strconcat(".", name, NULL);
        if (has_fact(reader->facts, FACT_CALL, name))
            leads_add_key(reader->leads, KEY_NAME, key);
    } else if (reader->leads->language == LANGUAGE_CPP &&
               text_is_among(visit->type, "identifier type_identifier")) {
        g_autofree char *name = tree_text(visit->tree, visit->node);
        if (g_str_equal(visit->type, "identifier")
                ? text_is_among(name, "cin cout cerr")
                : !has_fact(reader->facts, FACT_DEFINITION, name))
            leads_add_key(reader->leads, KEY_NAME, name);
    }
    return TRUE;
}

static gboolean read_construct(const TreeVisit *visit, gpointer leads)
{
    leads_add_key(leads, KEY_SYNTAX, visit->type);
    return TRUE;
}

void leads_read_code(Leads *leads, const char *code)
{
    if (!code)
        return;
    g_autofree char *start =
        g_strndup(code, text_whole_length(code, strnlen(code, MAX_CODE_BYTES)));
    g_autoptr(SyntaxTree) tree = tree_parse(leads->language, start);
    if (!tree)
        return;
    g_autoptr(GPtrArray) uses = (leads->language == LANGUAGE_PYTHON ? python_uses : c_uses)(tree);
    g_autoptr(Facts) facts = facts_find(leads->language, start, NULL);

    read_calls(leads, uses);
    tree_walk(tree, read_other_name, &(Reader){leads, facts});
    read_imports(leads, uses);
    if (has_fact(facts, FACT_CONSTRUCT, "recursion"))
        leads_add_key(leads, KEY_SYNTAX, "recursion");
    tree_walk(tree, read_construct, leads);
}
