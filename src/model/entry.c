#include "model/entry.h"

#include "base/pattern.h"
#include "model/choice.h"

static void entry_free(gpointer data)
{
    ModelEntry *entry = data;
    g_free(entry->name);
    g_free(entry->revision);
    g_free(entry->cloud_host);
    g_free(entry);
}

GPtrArray *entries_new(void)
{
    return g_ptr_array_new_with_free_func(entry_free);
}

gboolean entry_name_is_cloud(const char *name)
{
    static Pattern cloud = {"(?i):\\s*([^:/]*-)?cloud\\s*$"};
    return pattern_matches(&cloud, name);
}

/* OpenAI's list does not say what a model is for, so the families' names must. */
static gboolean is_named_for_chat(const char *name)
{
    static Pattern other = {
        "(?i)(embed(?!ded)|rerank|minilm|whisper|\\b(bge|e5|gte|tts)\\b)[^/]*$"};
    return !pattern_matches(&other, name);
}

ModelEntry *entries_add(GPtrArray *entries, const char *name)
{
    if (!name || !*name || entries->len == MODEL_MAX_ENTRIES || !g_utf8_validate(name, -1, NULL) ||
        g_utf8_strlen(name, -1) > CHOICE_MAX_NAME_CHARACTERS)
        return NULL;
    ModelEntry *entry = g_new0(ModelEntry, 1);
    entry->name = g_strdup(name);
    entry->cloud_host = entry_name_is_cloud(name) ? g_strdup("ollama.com") : NULL;
    entry->chats = is_named_for_chat(name);
    g_ptr_array_add(entries, entry);
    return entry;
}

ModelEntry *entries_find(const GPtrArray *entries, const char *name)
{
    g_autofree char *latest = g_strconcat(name, ":latest", NULL);
    ModelEntry *near = NULL;
    for (guint i = 0; name && i < entries->len; i++) {
        ModelEntry *entry = entries->pdata[i];
        if (g_str_equal(entry->name, name))
            return entry;
        if (g_ascii_strcasecmp(entry->name, name) == 0 ||
            g_ascii_strcasecmp(entry->name, latest) == 0)
            near = entry;
    }
    return near;
}
