#include "timeline/breakage/probe.h"

static void reading_free(gpointer data)
{
    Reading *reading = data;
    g_free(reading->conduct);
    json_decref(reading->shown);
    g_free(reading);
}

static GHashTable *readings_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, reading_free);
}

gpointer probe_new(const ProbeClass *class, gsize size, Runner *runner)
{
    Probe *probe = g_malloc0(size);
    *probe = (Probe){class, runner, .readings = readings_new()};
    return probe;
}

gboolean probe_repeat(Probe *probe, const Desk *desk, gboolean *passes, GError **error)
{
    GHashTable *known = probe->readings;
    g_autoptr(GHashTable) fresh = readings_new();
    const Reading *reading = NULL;
    probe->readings = fresh;
    gboolean is_read = probe->class->read(probe, desk, &reading, error);
    probe->readings = known;
    *passes = reading && reading->verdict == VERDICT_PASSED;
    return is_read;
}

void probe_free(Probe *probe)
{
    if (probe->class->clear)
        probe->class->clear(probe);
    g_hash_table_unref(probe->readings);
    g_free(probe);
}

char *probe_fingerprint(Words *parts, const FileSet *files)
{
    for (guint i = 0; i < file_set_count(files); i++)
        words_add(parts, file_set_entry(files, i)->name, file_set_entry(files, i)->hash);
    return words_hash(parts);
}

const Reading *probe_remember(Probe *probe, const char *fingerprint, Verdict verdict, char *conduct,
                              json_t *shown)
{
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){verdict, conduct, shown};
    g_hash_table_replace(probe->readings, g_strdup(fingerprint), reading);
    return reading;
}

/* Where a program was when its time ran out is a matter of chance. */
char *probe_tell_failure(Verdict verdict, const GPtrArray *diagnostics)
{
    const Diagnostic *first = diagnostics && diagnostics->len > 0 ? diagnostics->pdata[0] : NULL;
    gboolean has_cause =
        first && first->severity == SEVERITY_ERROR &&
        (verdict == VERDICT_ERROR || verdict == VERDICT_CRASHED || verdict_cannot_run(verdict));
    return has_cause ? g_strdup_printf("Your code %s: %s", verdict_title(verdict), first->title)
                     : g_strdup_printf("Your code %s.", verdict_title(verdict));
}
