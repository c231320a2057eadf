#include "model/footprint.h"

#include "base/json.h"
#include "base/resident.h"
#include "model/adapter.h"

gint64 model_footprint(const ModelStatus *status)
{
    if (status->own)
        return status->own->pid > 0 ? resident_bytes(status->own->pid) : 0;
    if (!status->reachable || status->adapter != &ollama_adapter)
        return 0;
    g_auto(Probe) probe;
    probe_init(&probe, status->url, status->key);
    return json_member_whole(ollama_find_loaded(&probe, status->entry), "size");
}
