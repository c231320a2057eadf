#include "authoring/ledger.h"

#include "base/folder.h"
#include "content/files.h"

enum {
    MAX_ENTRIES = 20000,
    MAX_BYTES = 16 << 20,
};

/* Of the code that proves, but not of content/; see cmake/WriteEngineHash.cmake. */
extern const char engine_hash[];

struct Ledger {
    char *folder;
    char *machine;
};

Ledger *ledger_new(const Settings *settings, Runner *runner)
{
    g_autoptr(Words) facts = words_new();
    words_add(facts, engine_hash);
    words_add_printf(facts, "%f %f %d %d", settings->run_timeout, settings->run_cpu_seconds,
                     settings->run_mem_mb, settings->strict_imports);
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        g_autofree char *description = runner_describe_language(runner, (Language)language, NULL);
        words_add(facts, description ? description : "");
    }
    Ledger *ledger = g_new(Ledger, 1);
    *ledger = (Ledger){g_build_filename(settings->cache_dir, "verified", NULL), words_hash(facts)};
    folder_ensure(ledger->folder, NULL);
    return ledger;
}

void ledger_free(Ledger *ledger)
{
    folder_keep_newest(ledger->folder, MAX_ENTRIES, MAX_BYTES);
    g_free(ledger->folder);
    g_free(ledger->machine);
    g_free(ledger);
}

char *ledger_entry(const Ledger *ledger, const Exercise *exercise)
{
    g_autoptr(Words) facts = words_new();
    words_add(facts, ledger->machine);
    for (char **path = exercise->files; *path; path++) {
        g_autoptr(GBytes) content = content_file_read(*path, NULL);
        g_autofree char *hash = content ? file_hash(content) : g_strdup("");
        words_add(facts, *path, hash);
    }
    g_autofree char *name = words_hash(facts);
    return g_build_filename(ledger->folder, name, NULL);
}

gboolean ledger_recall(const char *entry, Proof *proof)
{
    g_autofree char *notices = NULL;
    if (!g_file_get_contents(entry, &notices, NULL, NULL))
        return FALSE;
    g_auto(GStrv) lines = g_strsplit(notices, "\n", -1);
    words_add_list(proof->notices, (const char *const *)lines);
    proof->remembered = TRUE;
    return TRUE;
}

void ledger_record(const char *entry, const Proof *proof)
{
    g_autofree char *notices = g_strjoinv("\n", (GStrv)words_list(proof->notices));
    if (*words_list(proof->faults))
        g_remove(entry);
    else
        g_file_set_contents(entry, notices, -1, NULL);
}
