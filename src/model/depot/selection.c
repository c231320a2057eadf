#include "model/depot/selection.h"

#include "base/error.h"
#include "base/folder.h"
#include "model/speech_choice.h"

gboolean selection_use_file(const Settings *settings, Models *models, WeightKind kind,
                            const char *path, GError **error)
{
    if (!folder_ensure(settings->data_dir, error))
        return FALSE;
    return kind == WEIGHT_SPEECH
               ? speech_choice_save(settings, path ? path : "", NULL, error)
               : models_choose(models, &(ModelChoice){.file = (char *)path}, error);
}

static char *chosen_file(const Settings *settings, Models *models, WeightKind kind)
{
    if (kind == WEIGHT_SPEECH) {
        g_autoptr(SpeechChoice) speech = speech_choice_load(settings);
        return settings->speech_url ? NULL : g_strdup(speech->file);
    }
    g_autoptr(ModelChoice) chat = models_choice(models);
    return g_strdup(chat->file);
}

gboolean selection_is_file(const Settings *settings, Models *models, WeightKind kind,
                           const char *path)
{
    g_autofree char *chosen = chosen_file(settings, models, kind);
    g_autofree char *real_chosen = chosen ? folder_real_path(chosen) : NULL;
    g_autofree char *real_path = folder_real_path(path);
    return g_strcmp0(real_chosen, real_path) == 0;
}

/* A llama-server would answer to any name, which is no reason to think that it was meant. */
static ModelStatus *find_served(const Settings *settings, Models *models, const ModelChoice *wanted,
                                GError **error)
{
    g_autoptr(ModelChoice) choice = choice_try(settings, wanted, error);
    g_autoptr(ModelStatus) status = choice ? model_status_for(models, choice) : NULL;
    if (!status)
        return NULL;
    if (!status->reachable)
        error_set(error, HONE_ERROR_NOT_FOUND, "%s", status->problem);
    else if (!status->url || !entries_find(status->entries, wanted->model))
        error_set(error, HONE_ERROR_NOT_FOUND, "The server has no model called %s, only %s.",
                  wanted->model, status->name);
    else
        return g_steal_pointer(&status);
    return NULL;
}

ModelStatus *selection_use_server(const Settings *settings, Models *models,
                                  const ModelChoice *wanted, GError **error)
{
    g_autoptr(ModelChoice) now = models_choice(models);
    ModelChoice found = {now->api, now->url, wanted->model, wanted->consent};
    g_autoptr(ModelStatus) status =
        !wanted->url && now->url ? find_served(settings, models, &found, NULL) : NULL;
    if (!status) {
        found = *wanted;
        if (!(status = find_served(settings, models, &found, error)))
            return NULL;
    }
    found.url = status->url;
    found.model = status->name;
    return folder_ensure(settings->data_dir, error) && models_choose(models, &found, error)
               ? g_steal_pointer(&status)
               : NULL;
}

gboolean selection_is_open(const Settings *settings, Models *models)
{
    g_autoptr(ModelChoice) choice = models_choice(models);
    if (choice_fixed(settings).file || choice->file || choice->model ||
        g_str_equal(choice->api, "none"))
        return FALSE;
    g_autoptr(ModelStatus) status = model_status_for(models, choice);
    return !status->reachable && !status->loading;
}
