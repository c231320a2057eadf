#include "syntax/facts.h"

#include "syntax/source.h"

#include <string.h>

/* Only calls and imports so far, wherever they stand. */
Facts *facts_find(Language language, const char *code, const char *const *entries G_GNUC_UNUSED)
{
    gboolean whole;
    g_autoptr(GPtrArray) uses = source_uses(language, code, &whole);
    Facts *facts = g_new(Facts, 1);
    *facts = (Facts){g_array_new(FALSE, FALSE, sizeof(Fact)), g_string_chunk_new(256), !whole};
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = uses->pdata[i];
        Fact fact = {use->kind <= USE_INCLUDE ? FACT_IMPORT : FACT_CALL,
                     g_string_chunk_insert(facts->names, use->name), use->line};
        g_array_append_val(facts->list, fact);
    }
    return facts;
}

void facts_free(Facts *facts)
{
    g_array_unref(facts->list);
    g_string_chunk_free(facts->names);
    g_free(facts);
}
