#include "base/error.h"
#include "cli/command.h"
#include "cli/listing.h"
#include "cli/relay.h"
#include "evidence/explain.h"
#include "run/program.h"

ExitStatus command_trace(int argc, char **argv)
{
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print the Trace as JSON", NULL},
        {NULL},
    };
    const CommandLine line = {"Runs a program confined, and lists each step with what it changed.",
                              entries, "FILE...", 1, G_MAXINT};
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = command_parse(&line, &(SettingsFlags){0}, &argc, &argv, &error);
    g_autoptr(Program) program = settings ? program_load((const char **)argv + 1, &error) : NULL;
    g_autoptr(Runner) runner =
        program ? runner_new(settings, RUNNER_ON_DEMAND, explain_run, &error) : NULL;
    if (!runner)
        return command_fail(error);

    g_autoptr(Relay) relay = relay_start();
    const RunRequest request = {program->language,
                                program->code,
                                program->name,
                                program->files,
                                .link_all = TRUE,
                                .input = relay_input(relay),
                                .cancel = command_catch_interrupts()};
    g_autoptr(Recording) recording = recording_make(runner, &request, &error);
    if (!recording)
        return command_fail(error);
    if (as_json)
        command_print_json(recording_to_json(recording));
    else
        listing_print(program->name, recording);

    if (recording->run->outcome == OUTCOME_SANDBOX_FAILURE || recording->obstacle.message)
        return EXIT_HONE_FAILED;
    return recording->run->outcome == OUTCOME_OK ? EXIT_FINE : EXIT_FELL_SHORT;
}
