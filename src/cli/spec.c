#include "handout/spec.h"

#include "cli/command.h"
#include "cli/report.h"
#include "evidence/explain.h"

static void print_spec(const Spec *spec)
{
    report_print("%s\n", spec->title);
    for (guint i = 0; i < spec->requirements->len; i++)
        report_print("  [ ] %s\n", ((const Requirement *)spec->requirements->pdata[i])->text);
}

ExitStatus command_spec(int argc, char **argv)
{
    gboolean as_json = FALSE, as_text = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print the checklist as JSON", NULL},
        {"sheet", 0, 0, G_OPTION_ARG_NONE, &as_text,
         "Print the handout as Hone read it, as JSON, in place of the checklist", NULL},
        {NULL},
    };
    const CommandLine line = {"Turns an assignment's handout into a checklist.", entries, "FILE", 1,
                              1};
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = command_parse(&line, &(SettingsFlags){0}, &argc, &argv, &error);
    g_autoptr(GMappedFile) mapped = settings ? g_mapped_file_new(argv[1], FALSE, &error) : NULL;
    g_autoptr(Runner) runner =
        mapped ? runner_new(settings, RUNNER_ON_DEMAND, explain_run, &error) : NULL;
    if (!runner)
        return command_fail(error);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapped);
    g_autoptr(Spec) spec =
        spec_read(&(HandoutFile){argv[1], bytes, runner, command_catch_interrupts()}, &error);
    if (!spec)
        return command_fail(error);
    if (as_text || as_json)
        command_print_json(as_text ? sheet_to_json(spec->sheet) : spec_to_json(spec));
    else
        print_spec(spec);
    return EXIT_FINE;
}
