#include "base/json.h"
#include "cli/command.h"
#include "evidence/checkup.h"

#include <stdio.h>

static const char *const status_names[] = {"ok", "warning", "failed"};

ExitStatus command_doctor(int argc, char **argv)
{
    gboolean as_json = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print the checks as JSON", NULL},
        {NULL},
    };
    const CommandLine line = {"Checks the sandbox, the languages and the model.", options};
    g_autoptr(GError) error = NULL;
    g_autoptr(Settings) settings = command_parse(&line, &(SettingsFlags){0}, &argc, &argv, &error);
    if (!settings)
        return command_fail(error);

    g_autoptr(GArray) checks = checkup_run(settings);
    json_auto_t *list = json_array();
    gboolean healthy = TRUE;
    for (guint i = 0; i < checks->len; i++) {
        const CheckupStep *check = &g_array_index(checks, CheckupStep, i);
        const char *status = status_names[check->status];
        healthy &= check->status != CHECKUP_FAILED;
        json_array_append_new(list, json_pack("{s:s, s:s, s:o}", "name", check->name, "status",
                                              status, "detail", json_from_text(check->detail)));
        if (!as_json)
            printf("%-8s %-12s %s\n", status, check->name, check->detail);
    }
    if (as_json)
        command_print_json(json_pack("{s:b, s:O}", "ok", healthy, "checks", list));
    return healthy ? EXIT_FINE : EXIT_HONE_FAILED;
}
