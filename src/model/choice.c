#include "model/choice.h"

#include "base/error.h"
#include "base/fields.h"
#include "base/folder.h"
#include "base/json.h"
#include "base/text.h"
#include "model/endpoint.h"
#include "model/server_program.h"

#include <string.h>

#define FILE_NAME "model.json"

ModelChoice *choice_copy(const ModelChoice *choice)
{
    ModelChoice *copy = g_new(ModelChoice, 1);
    *copy = (ModelChoice){g_strdup(choice->api), g_strdup(choice->url),     g_strdup(choice->model),
                          choice->consent,       g_strdup(choice->problem), g_strdup(choice->file)};
    return copy;
}

void choice_free(ModelChoice *choice)
{
    g_free(choice->api);
    g_free(choice->url);
    g_free(choice->model);
    g_free(choice->problem);
    g_free(choice->file);
    g_free(choice);
}

static gboolean can_serve_a_file(const char *api)
{
    return !api || g_str_equal(api, "auto") || g_str_equal(api, "llama");
}

/* The variable that decides whether a file is used, and which; NULL if none does. */
static const char *variable_over_file(const Settings *settings)
{
    if (settings_is_in_environment("model_api") && !can_serve_a_file(settings->model_api))
        return "HONE_MODEL_API";
    return settings_is_in_environment("model_url")    ? "HONE_MODEL_URL"
           : settings_is_in_environment("model_file") ? "HONE_MODEL_FILE"
                                                      : NULL;
}

static gboolean environment_gives_file(const Settings *settings)
{
    return g_strcmp0(variable_over_file(settings), "HONE_MODEL_FILE") == 0;
}

FixedFields choice_fixed(const Settings *settings)
{
    return (FixedFields){
        settings_is_in_environment("model_api"),
        settings_is_in_environment("model_url"),
        settings_is_in_environment("model"),
        settings_is_in_environment("model_allow_remote") || settings->model_allow_remote,
        variable_over_file(settings) != NULL,
    };
}

/* Where the environment and settings.ini rank alike, another server beats a file. */
static gboolean settings_give_file(const Settings *settings)
{
    return environment_gives_file(settings) ||
           (settings->model_file && !settings->model_url && can_serve_a_file(settings->model_api));
}

static ModelChoice *choice_from_settings(const Settings *settings)
{
    if (settings_give_file(settings)) {
        g_autofree char *path = folder_typed_path(settings->model_file),
                        *file = g_canonicalize_filename(path, NULL);
        char *api = can_serve_a_file(settings->model_api) ? settings->model_api : "auto";
        return choice_copy(&(ModelChoice){api, .file = file});
    }
    ModelChoice *choice = choice_copy(&(ModelChoice){settings->model_api, NULL, settings->model});
    g_autoptr(GError) error = NULL;
    if (settings->model_url &&
        !(choice->url = endpoint_parse(settings->model_url, "HONE_MODEL_URL", &error)))
        choice->problem = g_strdup(error->message);
    return choice;
}

static gboolean differs(const char *wanted, const char *set)
{
    return wanted && g_strcmp0(wanted, set) != 0;
}

static void replace(char **field, const char *text)
{
    g_free(*field);
    *field = g_strdup(text);
}

static gboolean names_another_server(const ModelChoice *choice)
{
    return choice->url || choice->model || choice->consent || !can_serve_a_file(choice->api);
}

static gboolean switches_off(const ModelChoice *choice)
{
    return g_strcmp0(choice->api, "none") == 0;
}

static void overlay_file(ModelChoice *choice, const char *file)
{
    if (!can_serve_a_file(choice->api))
        replace(&choice->api, "auto");
    replace(&choice->url, NULL);
    replace(&choice->model, NULL);
    replace(&choice->problem, NULL);
    replace(&choice->file, file);
}

/* Lays a choice from the page over that of the settings. One that was made for another server than
 * the environment now names is set aside whole, since its model and consent belong to that one. */
static void overlay(ModelChoice *choice, const ModelChoice *page, FixedFields fixed)
{
    if ((fixed.api && differs(page->api, choice->api)) ||
        (fixed.url && (page->url || page->model) && g_strcmp0(page->url, choice->url) != 0) ||
        (fixed.file && (page->file || (choice->file && !switches_off(page)))))
        return;

    if (names_another_server(page))
        replace(&choice->file, NULL);
    if (page->api)
        replace(&choice->api, page->api);
    if (differs(page->url, choice->url)) {
        replace(&choice->url, page->url);
        replace(&choice->problem, NULL);
        if (!fixed.model)
            replace(&choice->model, NULL);
    }
    if (page->model && !fixed.model)
        replace(&choice->model, page->model);
    choice->consent = page->consent && !fixed.consent && !differs(page->model, choice->model);
    if (page->file)
        overlay_file(choice, page->file);
}

static char *validate_file(const char *text, GError **error)
{
    g_autofree char *path = folder_typed_path(text);
    if (!g_path_is_absolute(path)) {
        error_set(error, HONE_ERROR_INVALID,
                  "Give the file's whole path, such as ~/models/tutor.gguf.");
        return NULL;
    }
    return g_canonicalize_filename(path, NULL);
}

/* A copy with its URL in the usual spelling. */
static ModelChoice *validate(const ModelChoice *wanted, GError **error)
{
    if (wanted->api && text_choice(settings_model_apis, wanted->api) < 0) {
        g_autofree char *apis = text_list_choices(settings_model_apis);
        error_set(error, HONE_ERROR_INVALID, "\"api\" must be %s.", apis);
        return NULL;
    }
    g_autofree char *url = NULL;
    if (wanted->url && *wanted->url && !(url = endpoint_parse(wanted->url, "The address", error)))
        return NULL;
    char *model = wanted->model && *wanted->model ? wanted->model : NULL;
    g_autofree char *file = NULL;
    if (wanted->file && *wanted->file && !(file = validate_file(wanted->file, error)))
        return NULL;
    const ModelChoice valid = {wanted->api, url, model, wanted->consent, .file = file};
    if (file && names_another_server(&valid)) {
        error_set(error, HONE_ERROR_INVALID,
                  "Hone serves a file itself, so choose either a file or a server and its model.");
        return NULL;
    }
    return choice_copy(&valid);
}

static gboolean check_consent(const ModelChoice *choice, GError **error)
{
    return !choice->consent || (choice->url && choice->model) ||
           error_set(error, HONE_ERROR_INVALID,
                     "Consent holds for one model at one address. Name both.");
}

static ModelChoice *read_file(const char *path, GError **error)
{
    g_autofree char *bytes = NULL, *text = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &bytes, &length, error) ||
        !(text = text_from_file(bytes, length, error)))
        return NULL;
    json_auto_t *json = json_parse(text, strlen(text));
    if (!json_is_object(json)) {
        error_set(error, HONE_ERROR_INVALID, "It is not a JSON object.");
        return NULL;
    }
    ModelChoice saved = {0};
    return choice_from_json(json, &saved, error) && check_consent(&saved, error)
               ? validate(&saved, error)
               : NULL;
}

gboolean choice_from_json(const json_t *object, ModelChoice *choice, GError **error)
{
    return field_text(object, "api", CHOICE_MAX_NAME_CHARACTERS, (const char **)&choice->api,
                      error) &&
           field_text(object, "url", ENDPOINT_MAX_CHARACTERS, (const char **)&choice->url, error) &&
           field_text(object, "model", CHOICE_MAX_NAME_CHARACTERS, (const char **)&choice->model,
                      error) &&
           field_text(object, "file", CHOICE_MAX_PATH_CHARACTERS, (const char **)&choice->file,
                      error) &&
           field_flag(object, "consent", &choice->consent, error);
}

json_t *choice_to_json(const ModelChoice *choice)
{
    return json_pack("{s:o, s:o, s:o, s:o*, s:b}", "api", json_from_text(choice->api), "url",
                     json_from_text(choice->url), "model", json_from_text(choice->model), "file",
                     choice->file ? json_from_text(choice->file) : NULL, "consent",
                     choice->consent);
}

/* The text itself, which is short. A time and a size can stay the same through two quick saves. */
char *choice_stamp(const Settings *settings)
{
    g_autofree char *path = g_build_filename(settings->data_dir, FILE_NAME, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

ModelChoice *choice_load(const Settings *settings)
{
    ModelChoice *choice = choice_from_settings(settings);
    g_autofree char *path = g_build_filename(settings->data_dir, FILE_NAME, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return choice;

    g_autoptr(GError) error = NULL;
    g_autoptr(ModelChoice) saved = read_file(path, &error);
    if (saved)
        overlay(choice, saved, choice_fixed(settings));
    else if (!choice->problem)
        choice->problem = g_strdup_printf("%s is damaged. Choose the model again, or delete that "
                                          "file. %s",
                                          path, error->message);
    return choice;
}

static gboolean check_fixed(const Settings *settings, const ModelChoice *set,
                            const ModelChoice *wanted, GError **error)
{
    FixedFields fixed = choice_fixed(settings);
    const char *variable = fixed.api && differs(wanted->api, set->api)         ? "HONE_MODEL_API"
                           : fixed.url && differs(wanted->url, set->url)       ? "HONE_MODEL_URL"
                           : fixed.model && differs(wanted->model, set->model) ? "HONE_MODEL"
                           : fixed.consent && wanted->consent && !settings->model_allow_remote
                               ? "HONE_MODEL_ALLOW_REMOTE"
                               : NULL;
    if (!variable && (differs(wanted->file, set->file) ||
                      (set->file && names_another_server(wanted) && !switches_off(wanted))))
        variable = variable_over_file(settings);
    return !variable ||
           error_set(error, HONE_ERROR_CONFLICT,
                     "%s is set in the environment, which beats a choice made here. Unset it and "
                     "start Hone again.",
                     variable);
}

/* `*page` gets what must be saved for `wanted` to mean the same after the settings have changed. */
static ModelChoice *resolve(const Settings *settings, const ModelChoice *wanted, ModelChoice **page,
                            GError **error)
{
    g_autoptr(ModelChoice) choice = choice_from_settings(settings);
    g_autoptr(ModelChoice) valid = validate(wanted, error);
    if (!valid || !check_fixed(settings, choice, valid, error) ||
        (valid->file && !server_program_accepts(&llama_program, valid->file, error)))
        return NULL;
    if (!valid->url && (valid->model || valid->consent))
        valid->url = g_strdup(choice->url);
    overlay(choice, valid, choice_fixed(settings));
    if ((valid->consent = choice->consent))
        replace(&valid->model, choice->model);
    *page = g_steal_pointer(&valid);
    return g_steal_pointer(&choice);
}

ModelChoice *choice_try(const Settings *settings, const ModelChoice *wanted, GError **error)
{
    g_autoptr(ModelChoice) page = NULL;
    return resolve(settings, wanted, &page, error);
}

ModelChoice *choice_save(const Settings *settings, const ModelChoice *wanted, GError **error)
{
    g_autoptr(ModelChoice) page = NULL;
    g_autoptr(ModelChoice) choice = resolve(settings, wanted, &page, error);
    if (!choice || !check_consent(page, error))
        return NULL;

    json_auto_t *json = choice_to_json(page);
    g_autoptr(GString) text = g_string_append_c(json_to_text(json), '\n');
    g_autofree char *path = g_build_filename(settings->data_dir, FILE_NAME, NULL);
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(path, text->str, (gssize)text->len,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  0600, &cause)) {
        error_set(error, HONE_ERROR_STORAGE, "The choice could not be saved. %s", cause->message);
        return NULL;
    }
    return g_steal_pointer(&choice);
}

GStrv choice_addresses(const ModelChoice *choice)
{
    return choice->url ? g_strdupv((char *[]){choice->url, NULL})
                       : endpoint_defaults(choice->api, g_getenv("OLLAMA_HOST"));
}

const char *choice_key_for(const Settings *settings, const char *url)
{
    g_autoptr(ModelChoice) set = choice_from_settings(settings);
    g_auto(GStrv) urls = choice_addresses(set);
    return !set->problem && g_strv_contains((const char *const *)urls, url) ? settings->model_key
                                                                            : NULL;
}
