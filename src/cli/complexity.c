#include "cli/command.h"
#include "cli/report.h"
#include "content/catalog.h"
#include "evidence/explain.h"
#include "evidence/growth/growth.h"
#include "run/program.h"

static void print_needs(const GrowthNeeds *needs)
{
    report_print("%s\n", needs->message);
    if (needs->suggestion) {
        g_autofree char *quoted = g_shell_quote(needs->suggestion);
        report_print("For example: --call %s\n", quoted);
    }
}

static void print_growth(const Growth *growth)
{
    report_print("%s\n\n%9s %14s %12s %7s\n", growth->call, "n", "work", "memory", "depth");
    for (guint i = 0; i < growth->worst->points->len; i++) {
        const GrowthPoint *point = &g_array_index(growth->worst->points, GrowthPoint, i);
        report_print("%9u %14.0f %12.0f %7u\n", point->n, point->work, point->memory, point->depth);
    }
    report_print("\nTime:  %s\nSpace: %s\n\n%s\n", growth_class_names[growth->time],
                 growth_class_names[growth->space], growth->summary);
    if (growth->reference)
        report_print("The exercise's solution measures %s in time and %s in space.\n",
                     growth_class_names[growth->reference->time],
                     growth_class_names[growth->reference->space]);
    for (guint i = 0; i < growth->notes->len; i++)
        report_print("%s\n", (const char *)growth->notes->pdata[i]);
}

ExitStatus command_complexity(int argc, char **argv)
{
    gboolean as_json = FALSE;
    g_autofree char *call = NULL, *function = NULL, *exercise_name = NULL;
    const GOptionEntry entries[] = {
        {"call", 0, 0, G_OPTION_ARG_FILENAME, &call,
         "What to run, with n for the size; for a whole program, its input", "EXPRESSION"},
        {"function", 0, 0, G_OPTION_ARG_FILENAME, &function,
         "The function to measure, on inputs that fit its types", "NAME"},
        {"exercise", 0, 0, G_OPTION_ARG_FILENAME, &exercise_name,
         "Take the inputs from an exercise, and compare with its solution", "EXERCISE"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print the Growth as JSON", NULL},
        {NULL},
    };
    const CommandLine line = {"Runs a function or a program at rising sizes, and says how its work "
                              "and its memory grow.",
                              entries, "FILE...", 1, G_MAXINT};
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = command_parse(&line, &(SettingsFlags){0}, &argc, &argv, &error);
    if (!settings)
        return command_fail(error);

    const Exercise *exercise = NULL;
    g_autoptr(Catalog) catalog =
        exercise_name ? catalog_load_one(exercise_name, settings, &exercise, &error) : NULL;
    g_autoptr(Program) program =
        catalog || !exercise_name ? program_load((const char *const *)argv + 1, &error) : NULL;
    g_autoptr(Runner) runner =
        program ? runner_new(settings, RUNNER_ON_DEMAND, explain_run, &error) : NULL;
    if (!runner)
        return command_fail(error);

    const GrowthRequest request = {
        {program->language, program->code, program->name, program->files, .link_all = TRUE,
         .cancel = command_catch_interrupts()},
        .call = call,
        .function = function,
        .exercise = exercise,
        .with_reference = TRUE,
    };
    g_autoptr(Growth) growth = growth_measure(runner, &request, &error);
    if (!growth)
        return command_fail(error);
    if (as_json)
        command_print_json(growth_to_json(growth));
    else if (growth->needs)
        print_needs(growth->needs);
    else
        print_growth(growth);
    return growth->needs ? EXIT_FELL_SHORT : EXIT_FINE;
}
