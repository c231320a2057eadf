#include "cli/command.h"

#include "base/error.h"
#include "base/folder.h"
#include "base/json.h"
#include "cli/instance.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

char *command_take_word(int *argc, char **argv, char *fallback)
{
    for (int i = 1; i < *argc; i++) {
        char *word = argv[i];
        if (word[0] != '-') {
            memmove(argv + i, argv + i + 1, sizeof *argv * (gsize)((*argc)-- - i));
            return word;
        }
        i += g_str_equal(word, "--data") || g_str_equal(word, "--port");
    }
    return fallback;
}

static gboolean parse_options(const CommandLine *line, SettingsFlags *flags, int *argc,
                              char ***argv, GError **error)
{
    const GOptionEntry common[] = {
        {"data", 0, 0, G_OPTION_ARG_FILENAME, &flags->data, "Keep Hone's data in DIR", "DIR"},
        {NULL},
    };
    g_autofree char *name = g_strconcat("hone ", (*argv)[0], NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(line->operands);
    g_option_context_set_summary(context, line->summary);
    g_option_context_add_main_entries(context, line->options, NULL);
    g_option_context_add_main_entries(context, common, NULL);

    g_autoptr(GError) cause = NULL;
    if (!g_option_context_parse(context, argc, argv, &cause))
        return error_set(error, HONE_ERROR_INVALID, "%s. See `%s --help`.", cause->message, name);
    if (*argc - 1 < line->min_operands)
        return error_set(error, HONE_ERROR_INVALID,
                         "Something is missing. Use it as `%s %s`, or see `%s --help`.", name,
                         line->operands, name);
    if (*argc - 1 > line->max_operands)
        return error_set(error, HONE_ERROR_INVALID, "\"%s\" is not an option. See `%s --help`.",
                         (*argv)[line->max_operands + 1], name);
    return TRUE;
}

Settings *command_parse(const CommandLine *line, SettingsFlags *flags, int *argc, char ***argv,
                        GError **error)
{
    Settings *settings =
        parse_options(line, flags, argc, argv, error) ? settings_load(flags, error) : NULL;
    g_clear_pointer(&flags->data, g_free);
    g_clear_pointer(&flags->port, g_free);
    return settings;
}

Store *command_open_store(const Settings *settings, GError **error)
{
    g_autofree char *path = g_build_filename(settings->data_dir, "hone.db", NULL);
    if (instance_is_running(settings) && store_is_older(path)) {
        error_set(error, HONE_ERROR_INVALID,
                  "An older Hone is running on %s, and could not save once this one had brought "
                  "the database up to date. Stop it first.",
                  settings->data_dir);
        return NULL;
    }
    return folder_ensure(settings->data_dir, error) ? store_open(path, error) : NULL;
}

/* Static, since a signal handler sets it. */
static Cancel interrupted;

static void interrupt(int signal_number G_GNUC_UNUSED)
{
    cancel_request(&interrupted);
}

Cancel *command_catch_interrupts(void)
{
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    return &interrupted;
}

ExitStatus command_status(const GError *error)
{
    HoneError code = error_code(error);
    gboolean users_fault =
        code == HONE_ERROR_INVALID || code == HONE_ERROR_NOT_FOUND || code == HONE_ERROR_TOO_LARGE;
    return users_fault ? EXIT_BAD_USE : EXIT_HONE_FAILED;
}

ExitStatus command_fail(const GError *error)
{
    fflush(stdout);
    fprintf(stderr, "hone: %s\n", error->message);
    return command_status(error);
}

void command_print_json(json_t *json)
{
    g_autoptr(GString) text = json_to_text(json);
    puts(text->str);
    json_decref(json);
}
