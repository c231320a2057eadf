#include "cli/command.h"
#include "cli/report.h"
#include "content/catalog.h"
#include "evidence/explain.h"
#include "run/program.h"

ExitStatus command_hint(int argc, char **argv)
{
    gboolean as_json = FALSE, input_only = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print the Diagnosis as JSON", NULL},
        {"input-only", 0, 0, G_OPTION_ARG_NONE, &input_only,
         "Stop at the failing input, and leave the line for you to find", NULL},
        {NULL},
    };
    const CommandLine line = {"Finds the smallest input on which an answer fails, and the line "
                              "that is wrong. EXERCISE is an id or a path.",
                              entries, "EXERCISE FILE...", 2, G_MAXINT};
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = command_parse(&line, &(SettingsFlags){0}, &argc, &argv, &error);
    if (!settings)
        return command_fail(error);

    const Exercise *exercise = NULL;
    g_autoptr(Catalog) catalog = catalog_load_one(argv[1], settings, &exercise, &error);
    g_autoptr(Program) program = catalog && diagnosis_applies(exercise, &error)
                                     ? program_load((const char *const *)argv + 2, &error)
                                     : NULL;
    g_autoptr(Runner) runner =
        program ? runner_new(settings, RUNNER_ON_DEMAND, explain_run, &error) : NULL;
    if (!runner)
        return command_fail(error);

    const Submission submission = {program->language, program->code,
                                   program->name,     program->files,
                                   .link_all = TRUE,  .cancel = command_catch_interrupts()};
    g_autoptr(Diagnosis) diagnosis = diagnose(runner, exercise, &submission,
                                              input_only ? DIAGNOSE_INPUT : DIAGNOSE_LINES, &error);
    if (!diagnosis)
        return command_fail(error);
    if (as_json)
        command_print_json(diagnosis_to_json(diagnosis));
    else
        report_diagnosis(program->name, diagnosis);
    return diagnosis->found_fault ? EXIT_FELL_SHORT : EXIT_FINE;
}
