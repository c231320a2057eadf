#include "references/references.h"

struct References {
    Runner *runner;
};

References *references_new(Runner *runner)
{
    References *references = g_new(References, 1);
    *references = (References){runner};
    return references;
}

void references_free(References *references)
{
    g_free(references);
}

json_t *references_lookup(References *references G_GNUC_UNUSED,
                          const ReferenceQuery *query G_GNUC_UNUSED)
{
    return json_pack("{s:[], s:b, s:b}", "references", "online", FALSE, "online_ok", FALSE);
}

gboolean references_know_link(const char *url G_GNUC_UNUSED)
{
    return FALSE;
}
