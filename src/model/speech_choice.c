#include "model/speech_choice.h"

#include "base/error.h"
#include "base/fields.h"
#include "base/folder.h"
#include "base/json.h"
#include "base/text.h"
#include "model/server_program.h"

#include <string.h>

#define FILE_NAME "speech.json"

const char *const speech_languages[] = {
    "auto", "af", "am", "ar", "as", "az", "ba", "be", "bg", "bn",  "bo", "br", "bs", "ca", "cs",
    "cy",   "da", "de", "el", "en", "es", "et", "eu", "fa", "fi",  "fo", "fr", "gl", "gu", "ha",
    "haw",  "he", "hi", "hr", "ht", "hu", "hy", "id", "is", "it",  "ja", "jw", "ka", "kk", "km",
    "kn",   "ko", "la", "lb", "ln", "lo", "lt", "lv", "mg", "mi",  "mk", "ml", "mn", "mr", "ms",
    "mt",   "my", "ne", "nl", "nn", "no", "oc", "pa", "pl", "ps",  "pt", "ro", "ru", "sa", "sd",
    "si",   "sk", "sl", "sn", "so", "sq", "sr", "su", "sv", "sw",  "ta", "te", "tg", "th", "tk",
    "tl",   "tr", "tt", "uk", "ur", "uz", "vi", "yi", "yo", "yue", "zh", NULL,
};

void speech_choice_free(SpeechChoice *choice)
{
    g_free(choice->file);
    g_free(choice->language);
    g_free(choice->problem);
    g_free(choice);
}

/* "en" from "EN", "en-GB" or "en_GB.UTF-8". */
static char *language_code(const char *spelt)
{
    return g_ascii_strdown(spelt, (gssize)strcspn(spelt, "-_"));
}

static gboolean check_language(const char *code, GError **error)
{
    return text_choice(speech_languages, code) >= 0 ||
           error_set(error, HONE_ERROR_INVALID,
                     "Whisper has no language \"%s\". Give a code such as en, de or zh, or auto, "
                     "in Settings or in HONE_SPEECH_LANGUAGE.",
                     code);
}

static gboolean check_weights(const char *path, GError **error)
{
    if (!g_path_is_absolute(path))
        return error_set(error, HONE_ERROR_INVALID, "Give the whole path of %s, from / on.", path);
    return server_program_accepts(&whisper_program, path, error);
}

/* `{file?, language?}`, which is empty if nothing is saved or the file is damaged. */
static json_t *read_saved(const Settings *settings, GError **error)
{
    g_autofree char *path = g_build_filename(settings->data_dir, FILE_NAME, NULL);
    g_autofree char *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &bytes, &length, NULL))
        return json_object();
    g_autofree char *text = text_from_file(bytes, length, NULL);
    json_auto_t *saved = text ? json_parse(text, strlen(text)) : NULL;
    if (json_is_object(saved) && fields_check(saved, "file:text? language:text?", NULL))
        return g_steal_pointer(&saved);
    error_set(error, HONE_ERROR_INVALID,
              "%s is damaged. Choose the speech model again, or delete that file.", path);
    return json_object();
}

static const char *in_force(const char *setting, const char *set, const char *saved)
{
    return saved && !settings_is_in_environment(setting) ? saved : set;
}

SpeechChoice *speech_choice_load(const Settings *settings)
{
    g_autoptr(GError) error = NULL;
    json_auto_t *saved = read_saved(settings, &error);
    const char *file =
        in_force("speech_file", settings->speech_file, json_member_text(saved, "file"));

    SpeechChoice *choice = g_new0(SpeechChoice, 1);
    g_autofree char *path = file ? folder_typed_path(file) : NULL;
    choice->file = path ? g_canonicalize_filename(path, NULL) : NULL;
    choice->language = language_code(in_force("speech_language", settings->speech_language,
                                              json_member_text(saved, "language")));
    if (!error)
        check_language(choice->language, &error);
    choice->problem = error ? g_strdup(error->message) : NULL;
    return choice;
}

static gboolean refuse_fixed(const char *variable, GError **error)
{
    return error_set(error, HONE_ERROR_CONFLICT,
                     "%s is set, which beats a choice made here. Unset it and start Hone again.",
                     variable);
}

static gboolean admit_file(const Settings *settings, const char *file, const SpeechChoice *now,
                           GError **error)
{
    if (settings->speech_url)
        return refuse_fixed("HONE_SPEECH_URL", error);
    if (settings_is_in_environment("speech_file") && g_strcmp0(file, now->file) != 0)
        return refuse_fixed("HONE_SPEECH_FILE", error);
    return check_weights(file, error);
}

static gboolean admit_language(const char *code, const SpeechChoice *now, GError **error)
{
    if (settings_is_in_environment("speech_language") && !g_str_equal(code, now->language))
        return refuse_fixed("HONE_SPEECH_LANGUAGE", error);
    return check_language(code, error);
}

static void change(json_t *saved, const char *key, const char *value)
{
    if (value && *value)
        json_object_set_new(saved, key, json_from_text(value));
    else if (value)
        json_object_del(saved, key);
}

gboolean speech_choice_save(const Settings *settings, const char *file, const char *language,
                            GError **error)
{
    static GMutex saving;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&saving);
    g_autoptr(SpeechChoice) now = speech_choice_load(settings);
    g_autofree char *code = language ? language_code(language) : NULL;
    g_autofree char *weights = file ? folder_typed_path(file) : NULL;
    if ((weights && *weights && !admit_file(settings, weights, now, error)) ||
        (language && *language && !admit_language(code, now, error)))
        return FALSE;

    json_auto_t *saved = read_saved(settings, NULL);
    change(saved, "file", weights);
    change(saved, "language", code);
    g_autoptr(GString) text = g_string_append_c(json_to_text(saved), '\n');
    g_autofree char *path = g_build_filename(settings->data_dir, FILE_NAME, NULL);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, text->str, (gssize)text->len,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0600, &cause) ||
           error_set(error, HONE_ERROR_STORAGE, "The choice could not be saved. %s",
                     cause->message);
}
