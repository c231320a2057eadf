#include "references/reader.h"

#include "base/assets.h"
#include "base/error.h"
#include "base/json.h"

enum {
    MAX_REPLY_BYTES = 2 << 20
};

json_t *reader_ask(Runner *runner, const Reading *reading, GError **error)
{
    json_auto_t *request = json_pack("[s, s]", reading->task, reading->subject);
    g_autoptr(GString) text = json_to_text(request);
    g_autoptr(Input) input = input_new();
    input_add(input, text->str, text->len, NULL);
    input_end(input);
    g_autoptr(FileSet) files = file_set_new(NULL, NULL);
    if (reading->page)
        file_set_add(files, "page", reading->page);

    const RunRequest run = {
        .language = LANGUAGE_PYTHON,
        .code = assets_text("runtime/python/documentation.py"),
        .files = files,
        .output_bytes = MAX_REPLY_BYTES,
        .input = input,
        .cancel = reading->cancel,
        .in_background = reading->in_background,
        .is_experiment = TRUE,
    };
    g_autoptr(RunResult) result = runner_run(runner, &run, error);
    if (!result)
        return NULL;
    const GString *out = result->capture.out;
    json_t *reply = result->outcome == OUTCOME_OK ? json_parse(out->str, out->len) : NULL;
    if (!reply)
        error_set(error, HONE_ERROR_UNAVAILABLE,
                  "The installed copy could not be read (%s). Use the link instead.",
                  result->problem ? result->problem : outcome_names[result->outcome]);
    return reply;
}
