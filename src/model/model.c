#include "model/model.h"

#include "model/adapter.h"
#include "model/discovery.h"

enum {
    ASSUMED_WINDOW = 4096
};

struct Models {
    const Settings *settings;
    TraitTable *traits;
    GMutex mutex;
    ModelChoice *choice;
};

Models *models_new(const Settings *settings)
{
    Models *models = g_new(Models, 1);
    *models = (Models){settings, trait_table_new(), .choice = choice_load(settings)};
    g_mutex_init(&models->mutex);
    return models;
}

void models_free(Models *models)
{
    trait_table_free(models->traits);
    choice_free(models->choice);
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

ModelChoice *models_choice(Models *models)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&models->mutex);
    return choice_copy(models->choice);
}

gboolean models_choose(Models *models, const ModelChoice *wanted, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&models->mutex);
    ModelChoice *choice = choice_save(models->settings, wanted, error);
    if (!choice)
        return FALSE;
    choice_free(models->choice);
    models->choice = choice;
    return TRUE;
}

ModelStatus *model_status(Models *models)
{
    g_autoptr(ModelChoice) choice = models_choice(models);
    return model_status_for(models, choice);
}

static int ask_for_window(const ModelStatus *status, const Traits *traits)
{
    g_auto(Probe) probe;
    probe_init(&probe, status->url, status->key);
    return status->adapter->window(&probe, status->entry, traits);
}

int model_context_tokens(const ModelStatus *status)
{
    int configured = status->settings->model_context;
    Traits traits = traits_recall(status->models->traits, status->url, status->entry);
    if (!status->adapter->sets_window) {
        int reported = ask_for_window(status, &traits);
        return reported ? reported : configured ? configured : ASSUMED_WINDOW;
    }

    /* It is settled once, because a request with another window would reload the model. */
    if (!traits.window) {
        int wanted = configured ? configured : ask_for_window(status, &traits);
        traits.window = traits.trained_window ? MIN(wanted, traits.trained_window) : wanted;
        traits_remember(status->models->traits, status->url, status->entry, &traits);
    }
    return traits.window;
}
