#include "base/json.h"
#include "cli/model.h"
#include "cli/model_depot.h"
#include "model/depot/selection.h"

static gboolean has_ending(const char *name, const char *ending)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, ending);
}

/* A server's names may have slashes and endings too, so that alone does not make a file. */
static gboolean names_a_file(const char *name)
{
    return g_path_is_absolute(name) || g_str_has_prefix(name, "./") ||
           g_str_has_prefix(name, "../") || g_file_test(name, G_FILE_TEST_IS_REGULAR);
}

static char *use_file(const OpenDepot *opened, const char *name, WeightKind *kind, GError **error)
{
    g_autofree char *path = g_canonicalize_filename(name, NULL);
    *kind = has_ending(name, ".bin") ? WEIGHT_SPEECH : WEIGHT_CHAT;
    return selection_use_file(opened->settings, opened->models, *kind, path, error)
               ? g_steal_pointer(&path)
               : NULL;
}

static char *use_server(const OpenDepot *opened, const ModelChoice *wanted, GError **error)
{
    g_autoptr(ModelStatus) status =
        selection_use_server(opened->settings, opened->models, wanted, error);
    if (!status && !wanted->url)
        g_prefix_error(error, "\"%s\" is neither in `hone model list` nor a file. ", wanted->model);
    return status ? g_strdup(status->name) : NULL;
}

/* Returns the name of what is now in use. */
static char *use(const OpenDepot *opened, const ModelChoice *wanted, WeightKind *kind,
                 GError **error)
{
    if (wanted->url)
        return use_server(opened, wanted, error);
    const Weight *weight = weights_find(depot_weights(opened->depot), wanted->model, NULL);
    if (weight) {
        *kind = weight->kind;
        return depot_use(opened->depot, weight, error) ? g_strdup(weight->title) : NULL;
    }
    return names_a_file(wanted->model) ? use_file(opened, wanted->model, kind, error)
                                       : use_server(opened, wanted, error);
}

ExitStatus command_model_use(int argc, char **argv)
{
    gboolean as_json = FALSE, consent = FALSE;
    g_autofree char *url = NULL;
    const GOptionEntry options[] = {
        {"url", 0, 0, G_OPTION_ARG_STRING, &url, "Look for it on the server at URL", "URL"},
        {"allow-remote", 0, 0, G_OPTION_ARG_NONE, &consent,
         "Let questions and code leave this machine, for that model", NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print what is now in use as JSON", NULL},
        {NULL},
    };
    const CommandLine line = {
        "Chooses a downloaded model, a GGUF file, a Whisper file (.bin), or a "
        "model of a running Ollama or LM Studio.",
        options, "NAME|FILE", 1, 1};
    g_autoptr(GError) error = NULL;
    g_auto(OpenDepot) opened = {0};
    if (!open_depot(&opened, &line, &argc, &argv, &error))
        return command_fail(error);

    WeightKind kind = WEIGHT_CHAT;
    const ModelChoice wanted = {.url = url, .model = argv[1], .consent = consent};
    g_autofree char *name = use(&opened, &wanted, &kind, &error);
    if (!name)
        return open_depot_fail(error);
    if (as_json)
        command_print_json(
            json_pack("{s:s, s:o}", "kind", weight_kind_names[kind], "name", json_from_text(name)));
    else
        open_depot_print_use(&opened, kind, name);
    return EXIT_FINE;
}
