#include "model/model.h"

#include "base/error.h"
#include "model/adapter.h"
#include "model/internal.h"
#include "model/own.h"

enum {
    ASSUMED_WINDOW = 4096
};

struct Models {
    const Settings *settings;
    TraitTable *traits;
    Supervisor *supervisor;
    int awaited;
    GMutex mutex;
    ModelChoice *choice;
    char *stamp; /* of the saved choice, when it was read */
};

Models *models_new(const Settings *settings)
{
    Models *models = g_new(Models, 1);
    *models = (Models){settings, trait_table_new(), supervisor_new(&llama_program, settings),
                       .stamp = choice_stamp(settings)};
    models->choice = choice_load(settings);
    g_mutex_init(&models->mutex);
    return models;
}

void models_free(Models *models)
{
    supervisor_free(models->supervisor);
    trait_table_free(models->traits);
    choice_free(models->choice);
    g_free(models->stamp);
    g_mutex_clear(&models->mutex);
    g_free(models);
}

const Settings *models_settings(const Models *models)
{
    return models->settings;
}

TraitTable *models_traits(const Models *models)
{
    return models->traits;
}

Supervisor *models_supervisor(const Models *models)
{
    return models->supervisor;
}

static const char *origin_of(const ModelStatus *status)
{
    return status->own ? status->own->file : status->url;
}

Traits model_traits(const ModelStatus *status)
{
    return traits_recall(status->models->traits, origin_of(status), status->entry);
}

void model_remember_traits(const ModelStatus *status, const Traits *traits)
{
    traits_remember(status->models->traits, origin_of(status), status->entry, traits);
}

int *models_awaited(Models *models)
{
    return &models->awaited;
}

/* Takes `choice`. The memory of a file that is no longer wanted is given back. */
static void put_in_force(Models *models, ModelChoice *choice)
{
    if (models->choice->file && g_strcmp0(models->choice->file, choice->file) != 0)
        supervisor_unload(models->supervisor);
    choice_free(models->choice);
    models->choice = choice;
}

ModelChoice *models_choice(Models *models)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&models->mutex);
    g_autofree char *last = models->stamp;
    models->stamp = choice_stamp(models->settings);
    if (g_strcmp0(last, models->stamp) != 0)
        put_in_force(models, choice_load(models->settings));
    return choice_copy(models->choice);
}

gboolean models_choose(Models *models, const ModelChoice *wanted, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&models->mutex);
    ModelChoice *choice = choice_save(models->settings, wanted, error);
    if (choice)
        put_in_force(models, choice);
    return choice != NULL;
}

gboolean models_load(Models *models, GError **error)
{
    g_autoptr(ModelChoice) choice = models_choice(models);
    if (!choice->file)
        return error_set(error, HONE_ERROR_CONFLICT,
                         "Hone has no model of its own to load. Choose a file first.");
    supervisor_load(models->supervisor, choice->file);
    return TRUE;
}

ModelStatus *model_status(Models *models)
{
    g_autoptr(ModelChoice) choice = models_choice(models);
    return model_status_for(models, choice);
}

gboolean model_has_lost_consent(const ModelStatus *status)
{
    if (status->local || status->settings->model_allow_remote)
        return FALSE;
    g_autoptr(ModelChoice) choice = models_choice(status->models);
    return !choice->consent || !g_str_equal(choice->url, status->url) ||
           entries_find(status->entries, choice->model) != status->entry;
}

int model_reported_window(const ModelStatus *status)
{
    if (model_has_lost_consent(status))
        return 0;
    Traits traits = model_traits(status);
    g_auto(Probe) probe;
    probe_init(&probe, status->url, status->key);
    return status->adapter->window(&probe, status->entry, &traits);
}

int model_context_tokens(const ModelStatus *status)
{
    if (status->own)
        return own_window(status);
    int configured = status->settings->model_context;
    if (!status->adapter->sets_window) {
        int reported = model_reported_window(status);
        return reported ? reported : configured ? configured : ASSUMED_WINDOW;
    }

    /* It is settled once, because a request with another window would reload the model. */
    Traits traits = model_traits(status);
    if (!traits.window) {
        int wanted = configured ? configured : model_reported_window(status);
        traits.window = traits.trained_window ? MIN(wanted, traits.trained_window) : wanted;
        model_remember_traits(status, &traits);
    }
    return traits.window;
}

ModelStatus *model_require(Models *models, GError **error)
{
    g_autoptr(ModelStatus) model = model_status(models);
    if (!model->reachable)
        error_set(error, HONE_ERROR_UNAVAILABLE, "%s", model->problem);
    return model->reachable ? g_steal_pointer(&model) : NULL;
}
