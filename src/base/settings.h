/* Settings: a flag beats the environment, which beats settings.ini in the data folder. They do not
 * change once loaded, so any thread may read them. docs/settings.md describes each. */
#pragma once

#include <glib.h>
#include <jansson.h>

typedef struct {
    char *data_dir;
    char *cache_dir;
    int port;
    char *token;

    char *python;
    char *cc;
    char *cxx;
    char *gdb;
    char *sandbox;
    int strict_imports;

    double run_timeout;
    double run_cpu_seconds;
    double run_kill_grace_seconds;
    double search_seconds;
    int run_mem_mb;
    int run_fsize_mb;
    int run_disk_mb;
    int run_nproc;
    int run_max_code_bytes;
    int run_max_output_bytes;
    int run_jobs;

    char *exercises_dir;
    char *prompts_dir;

    int docs_online;
    double docs_timeout;
    char *docs_allowlist;
    char *docs_dirs;

    char *speech_url;
    char *speech_file; /* a choice can override these two: see model/speech_choice.h */
    char *speech_language;

    char *hub_url;
    char *weights_dir;
    char *weights_catalog;

    int model_prefill;
    char *model_api; /* a choice in the page can override these four: see model/choice.h */
    char *model_url;
    char *model;
    char *model_file;
    char *model_key;
    int model_context;
    int model_allow_remote;
    double model_idle_seconds;
    char *llama_server;
    char *llama_options;
    char *whisper_server;
} Settings;

/* What the command line said; NULL where it was silent. */
typedef struct {
    char *data;
    char *port;
} SettingsFlags;

Settings *settings_load(const SettingsFlags *flags, GError **error);
void settings_free(Settings *settings);

/* Whether a variable gives this setting, named as its field is. */
gboolean settings_is_in_environment(const char *name);

/* The values of `model_api`. Ends with NULL. */
extern const char *const settings_model_apis[];

/* Without secrets. */
json_t *settings_to_json(const Settings *settings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Settings, settings_free)
