#include "model/own.h"

#include "model/adapter.h"
#include "model/internal.h"

#include <glib/gstdio.h>

void own_examine(ModelStatus *status, const char *file)
{
    status->own = supervisor_report(models_supervisor(status->models), file);
    status->reachable = status->own->usable;
    status->loading = status->own->state == SERVER_LOADING;
    status->problem = g_strdup(status->own->problem);
    status->name = g_filename_display_basename(file);
    status->adapter = &llama_adapter;
    status->api = llama_adapter.api;
    status->server = "Hone's own llama-server";

    GStatBuf facts;
    ModelEntry *entry =
        g_stat(file, &facts) == 0 ? entries_add(status->entries, status->name) : NULL;
    if (!entry) { /* the file has gone, though its server may still run */
        entry = entries_add(status->entries, "missing");
        facts = (GStatBuf){0};
    }
    entry->size = facts.st_size;
    entry->revision = g_strdup_printf("%" G_GINT64_FORMAT, (gint64)facts.st_mtime);
    entry->loaded = status->own->state == SERVER_READY;
    entry->chats = entry->answers_to_any_name = TRUE;
    g_clear_pointer(&entry->cloud_host, g_free); /* whatever its name suggests */
    status->entry = entry;
}

Lease *own_lease(const ModelStatus *status, const ChatRequest *request, GError **error)
{
    Supervisor *supervisor = models_supervisor(status->models);
    g_autoptr(ServerReport) now = supervisor_report(supervisor, status->own->file);
    if (request->on_loading && now->usable && now->state != SERVER_READY)
        request->on_loading(request->sink_data);
    return supervisor_lease(supervisor, status->own->file, request->cancel, error);
}

/* The server gives no more than the model was trained for. */
int own_window(const ModelStatus *status)
{
    Traits traits = model_traits(status);
    g_autoptr(Lease) lease =
        traits.window
            ? NULL
            : supervisor_lease_if_ready(models_supervisor(status->models), status->own->file);
    if (lease) {
        g_auto(Probe) probe;
        probe_init(&probe, lease->url, lease->key);
        traits.window = status->adapter->window(&probe, status->entry, &traits);
        model_remember_traits(status, &traits);
    }
    return traits.window ? traits.window : server_program_window(status->settings);
}
