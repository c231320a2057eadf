#include "api/application.h"
#include "base/process.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/instance.h"

#include <signal.h>
#include <stdio.h>

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

/* The shell leaves the browser running on its own, so there is no child of ours to wait for. */
static void open_window(const char *address)
{
    const char *browser = g_getenv("BROWSER");
    g_auto(GStrv) command = NULL;
    if (!browser || !g_shell_parse_argv(browser, NULL, &command, NULL))
        command = g_strsplit(OPENER, " ", -1);
    g_autofree char *program = g_find_program_in_path(command[0]);
    if (!program) {
        fprintf(stderr, "hone: %s was not found. Open that address in a browser.\n", command[0]);
        return;
    }

    g_autoptr(Words) argv = words_new();
    words_add(argv, "/bin/sh", "-c", "\"$@\" &", "sh");
    words_add_list(argv, (const char *const *)command);
    words_add(argv, address);
    g_auto(GStrv) environment = g_get_environ();
    GPid shell = process_spawn(words_list(argv), (const char *const *)environment,
                               (int[]){-1, -1, -1}, 3, NULL);
    if (shell > 0)
        process_wait(shell);
}

static void show(const char *state, const char *address, gboolean no_open)
{
    printf("Hone is %s at %s\n", state, address);
    fflush(stdout);
    if (!no_open)
        open_window(address);
}

static gboolean serve(const Settings *settings, Instance *instance, gboolean no_open,
                      GError **error)
{
    /* Blocked before any thread exists, so that only sigwait receives them. */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { /* unless under nohup */
        signal(SIGHUP, SIG_DFL);
        sigaddset(&endings, SIGHUP);
    }
    pthread_sigmask(SIG_BLOCK, &endings, NULL);

    g_autofree char *token = instance_token(settings, error);
    g_autoptr(Application) application = token ? application_start(settings, token, error) : NULL;
    if (!application)
        return FALSE;
    g_autofree char *address =
        g_strdup_printf("http://127.0.0.1:%d/?token=%s", application_port(application), token);
    if (!instance_announce(instance, address, error))
        return FALSE;
    show("running", address, no_open);

    int received = 0;
    sigwait(&endings, &received);
    instance_announce(instance, NULL, NULL);
    return TRUE;
}

ExitStatus command_serve(int argc, char **argv)
{
    SettingsFlags flags = {0};
    gboolean no_open = FALSE;
    const GOptionEntry options[] = {
        {"port", 0, 0, G_OPTION_ARG_STRING, &flags.port, "Listen on port N; 0 picks one", "N"},
        {"no-open", 0, 0, G_OPTION_ARG_NONE, &no_open, "Do not open the browser", NULL},
        {NULL},
    };
    const CommandLine line = {"Serves Hone on 127.0.0.1 until Ctrl-C.", options};
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = command_parse(&line, &flags, &argc, &argv, &error);
    g_auto(Instance) instance = INSTANCE_INIT;
    if (!settings || !instance_claim(&instance, settings, &error))
        return command_fail(error);

    if (instance.running_address)
        show("already running", instance.running_address, no_open);
    else if (!serve(settings, &instance, no_open, &error))
        return command_fail(error);
    return EXIT_FINE;
}
