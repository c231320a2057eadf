/* Which server and model the user wants. The environment beats what was chosen in the page, which
 * is kept in model.json in the data folder and beats settings.ini. */
#pragma once

#include "base/settings.h"

enum {
    CHOICE_MAX_NAME_CHARACTERS = 500,
    CHOICE_MAX_PATH_CHARACTERS = 4096,
};

/* A field that is NULL is left to the settings or, where they are silent too, to a search. */
typedef struct {
    char *api;
    char *url;
    char *model;
    gboolean consent; /* to this model at this URL, and to no other, being off this machine */
    char *problem;    /* why the choice in force cannot be used; otherwise NULL */
    char *file;       /* a GGUF's absolute path, for Hone's own server; then no URL or model */
} ModelChoice;

/* The settings that the page cannot override. */
typedef struct {
    gboolean api, url, model, consent, file;
} FixedFields;

FixedFields choice_fixed(const Settings *settings);

/* The choice in force when Hone starts. Its `api` is never NULL. */
ModelChoice *choice_load(const Settings *settings);

/* Text that changes whenever the saved choice does; NULL if there is none. */
char *choice_stamp(const Settings *settings);

/* The choice that would be in force after `wanted`. Fails with HONE_ERROR_CONFLICT if that differs
 * from a fixed field, and with HONE_ERROR_INVALID if its file is not a GGUF file. */
ModelChoice *choice_try(const Settings *settings, const ModelChoice *wanted, GError **error);

/* The same, and it replaces the saved choice. Consent needs a URL and a model. */
ModelChoice *choice_save(const Settings *settings, const ModelChoice *wanted, GError **error);

/* `{api, url, model, file, consent}`. What is read borrows its strings from `object`. */
gboolean choice_from_json(const json_t *object, ModelChoice *choice, GError **error);
json_t *choice_to_json(const ModelChoice *choice);

ModelChoice *choice_copy(const ModelChoice *choice);
void choice_free(ModelChoice *choice);

/* The addresses to try, in order. */
GStrv choice_addresses(const ModelChoice *choice);

/* The key, if `url` is one that the settings themselves lead to; otherwise NULL. */
const char *choice_key_for(const Settings *settings, const char *url);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ModelChoice, choice_free)
