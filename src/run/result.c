#include "run/result.h"

#include "base/json.h"
#include "run/scan.h"

#include <signal.h>
#include <sys/wait.h>

enum {
    MAX_PICTURES = 20
};

const char *const outcome_names[] = {
    "ok",           "error",        "compile_error", "crashed", "time_limit",
    "memory_limit", "output_limit", "stopped",       "blocked", "sandbox_failure",
};
const char *const limit_names[] = {
    NULL, "cpu", "wall", "memory", "file_size", "disk", "processes", "output",
};
const char *const severity_names[] = {"error", "warning", "note", NULL};

char *diagnostic_family(const Diagnostic *diagnostic)
{
    const char *id = diagnostic->id, *name = id + strcspn(id, ".");
    return g_strndup(id, (gsize)(name - id) + (*name ? 1 + strcspn(name + 1, ".") : 0));
}

gboolean diagnostic_is_of_text(const Diagnostic *diagnostic)
{
    return g_str_has_prefix(diagnostic->id, "compiler.") ||
           g_str_has_prefix(diagnostic->id, "linker.") ||
           g_str_has_prefix(diagnostic->id, "mistake.");
}

Diagnostic *diagnostic_copy(const Diagnostic *diagnostic)
{
    Diagnostic *copy = g_memdup2(diagnostic, sizeof *diagnostic);
    char **texts[] = {&copy->id,     &copy->title,     &copy->explanation, &copy->place.file,
                      &copy->detail, &copy->fix_label, &copy->fix_content};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_strdup(*texts[i]);
    return copy;
}

void diagnostic_free(Diagnostic *diagnostic)
{
    g_free(diagnostic->id);
    g_free(diagnostic->title);
    g_free(diagnostic->explanation);
    g_free(diagnostic->place.file);
    g_free(diagnostic->detail);
    g_free(diagnostic->fix_label);
    g_free(diagnostic->fix_content);
    g_free(diagnostic);
}

RunResult *run_result_new(ConsoleKind console)
{
    RunResult *result = g_new0(RunResult, 1);
    result->exit_code = -1;
    capture_init(&result->capture, console);
    channel_init(&result->channel);
    result->file_changes = g_ptr_array_new();
    result->files_left_out = g_ptr_array_new_with_free_func(g_free);
    result->safety_events = g_ptr_array_new();
    result->diagnostics = g_ptr_array_new_with_free_func((GDestroyNotify)diagnostic_free);
    return result;
}

void run_result_free(RunResult *result)
{
    capture_clear(&result->capture);
    channel_clear(&result->channel);
    g_free(result->value);
    g_free(result->compiler_output);
    g_free(result->sanitizer_report);
    g_free(result->crash_step);
    g_free(result->problem);
    g_ptr_array_unref(result->file_changes);
    g_ptr_array_unref(result->files_left_out);
    g_ptr_array_unref(result->safety_events);
    g_ptr_array_unref(result->diagnostics);
    g_free(result);
}

void run_result_set_limit(RunResult *result, Limit limit)
{
    static const Outcome outcomes[] = {
        [LIMIT_CPU] = OUTCOME_TIME_LIMIT,      [LIMIT_WALL] = OUTCOME_TIME_LIMIT,
        [LIMIT_MEMORY] = OUTCOME_MEMORY_LIMIT, [LIMIT_FILE_SIZE] = OUTCOME_OUTPUT_LIMIT,
        [LIMIT_DISK] = OUTCOME_OUTPUT_LIMIT,   [LIMIT_PROCESSES] = OUTCOME_ERROR,
        [LIMIT_OUTPUT] = OUTCOME_OUTPUT_LIMIT,
    };
    result->limit = limit;
    result->outcome = outcomes[limit];
}

void run_result_conclude(RunResult *result, const JobEnd *end)
{
    result->duration_ms = end->duration_ms;
    result->children_killed = end->children_killed;
    if (end->exited && WIFEXITED(end->status))
        result->exit_code = WEXITSTATUS(end->status);
    if (end->exited && WIFSIGNALED(end->status))
        result->signal_number = WTERMSIG(end->status);

    if (end->stopped)
        result->outcome = OUTCOME_STOPPED;
    else if (end->limit != LIMIT_NONE)
        run_result_set_limit(result, end->limit);
    else if (result->signal_number == SIGXFSZ)
        run_result_set_limit(result, LIMIT_FILE_SIZE);
    else if (result->signal_number)
        result->outcome = OUTCOME_CRASHED;
    else
        result->outcome = result->exit_code == 0 ? OUTCOME_OK : OUTCOME_ERROR;
}

void run_result_collect_files(RunResult *result, WorkFolder *folder, const FileSet *filled)
{
    g_ptr_array_unref(result->file_changes);
    result->file_changes = work_folder_collect(folder, filled, result->files_left_out);
}

static void set_if(json_t *object, const char *key, gboolean wanted, json_t *value)
{
    if (wanted)
        json_object_set(object, key, value);
    json_decref(value);
}

json_t *diagnostics_to_json(const GPtrArray *diagnostics)
{
    json_t *list = json_array();
    for (guint i = 0; i < diagnostics->len; i++) {
        const Diagnostic *diagnostic = diagnostics->pdata[i];
        const SourcePlace *place = &diagnostic->place;
        json_t *json = json_pack("{s:s, s:s, s:o, s:o}", "id", diagnostic->id, "severity",
                                 severity_names[diagnostic->severity], "title",
                                 json_from_text(diagnostic->title), "explanation",
                                 json_from_text(diagnostic->explanation));
        set_if(json, "line", place->line > 0, json_integer(place->line));
        set_if(json, "column", place->column > 0, json_integer(place->column));
        set_if(json, "file", place->file != NULL, json_from_text(place->file));
        set_if(json, "detail", diagnostic->detail != NULL, json_from_text(diagnostic->detail));
        set_if(json, "fix", diagnostic->fix_content != NULL,
               json_pack("{s:s?, s:s?}", "label", diagnostic->fix_label, "content",
                         diagnostic->fix_content));
        json_array_append_new(list, json);
    }
    return list;
}

static json_t *safety_events_to_json(const GPtrArray *events)
{
    json_t *list = json_array();
    for (guint i = 0; i < events->len; i++) {
        const SafetyEvent *event = events->pdata[i];
        json_array_append_new(list, json_pack("{s:s, s:o, s:i, s:o}", "kind", event->kind, "name",
                                              json_from_text(event->name), "line", event->line,
                                              "message", json_from_text(event->message)));
    }
    return list;
}

/* A picture is a record named by its type. */
static json_t *pictures_to_json(const Channel *channel)
{
    static const char *const types[] = {"image/png", "image/svg+xml", NULL};
    json_t *list = json_array();
    for (guint i = 0; i < channel->records->len && json_array_size(list) < MAX_PICTURES; i++) {
        const Record *record = channel->records->pdata[i];
        if (!g_strv_contains(types, record->name))
            continue;
        g_autofree char *data = g_base64_encode((guchar *)record->body->str, record->body->len);
        json_array_append_new(list, json_pack("{s:s, s:s}", "mime", record->name, "data", data));
    }
    return list;
}

static json_t *changed_names_to_json(const GPtrArray *changes)
{
    json_t *list = json_array();
    for (guint i = 0; i < changes->len; i++)
        json_array_append_new(list, json_string(((FileChange *)changes->pdata[i])->name));
    return list;
}

json_t *run_result_to_json(const RunResult *result)
{
    const Capture *capture = &result->capture;
    json_t *json = json_object();
    json_object_set_new(json, "outcome", json_string(outcome_names[result->outcome]));
    json_object_set_new(json, "limit", json_from_text(limit_names[result->limit]));
    json_object_set_new(json, "stdout", json_from_bytes(capture->out->str, capture->out->len));
    json_object_set_new(json, "stderr", json_from_bytes(capture->error->str, capture->error->len));
    json_object_set_new(json, "exit_code",
                        result->exit_code < 0 ? json_null() : json_integer(result->exit_code));
    json_object_set_new(json, "duration_ms", json_real(result->duration_ms));
    json_object_set_new(json, "timed_out", json_boolean(result->outcome == OUTCOME_TIME_LIMIT));
    json_object_set_new(json, "truncated", json_boolean(capture->truncated));
    json_object_set_new(json, "blocked", json_boolean(result->outcome == OUTCOME_BLOCKED));
    json_object_set_new(json, "safety_events", safety_events_to_json(result->safety_events));
    json_object_set_new(json, "diagnostics", diagnostics_to_json(result->diagnostics));
    json_object_set_new(json, "images", pictures_to_json(&result->channel));
    json_object_set_new(json, "files", changed_names_to_json(result->file_changes));
    if (capture->transcript) {
        json_object_set_new(json, "output",
                            json_from_bytes(capture->transcript->str, capture->transcript->len));
        set_if(json, "typed", capture->typed->len > 0,
               json_from_bytes(capture->typed->str, capture->typed->len));
        json_object_set_new(json, "value", json_from_text(result->value));
        json_object_set_new(json, "state_lost", json_boolean(result->state_lost));
    }
    return json;
}
