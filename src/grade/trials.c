#include "grade/trials.h"

#include "base/error.h"
#include "grade/harness.h"

#include <string.h>

struct Trials {
    Runner *runner;
    const Exercise *exercise;
    char *own_code;
    char *code; /* with the harness */
    FileSet *files;
    Interpreter *interpreter;
    RunRequest request;
};

const Harness *harness_for(Language language)
{
    static const Harness *const harnesses[LANGUAGE_COUNT] = {[LANGUAGE_PYTHON] = &python_harness,
                                                             [LANGUAGE_C] = &c_harness,
                                                             [LANGUAGE_CPP] = &cpp_harness};
    return harnesses[language];
}

static gboolean is_called(const Exercise *exercise)
{
    return exercise->kind != EXERCISE_PROGRAM && exercise->kind != EXERCISE_PREDICT;
}

Trials *trials_new(Runner *runner, const Exercise *exercise, const Submission *submission)
{
    const Harness *harness = harness_for(submission->language);
    Trials *trials = g_new(Trials, 1);
    *trials = (Trials){runner, exercise, g_strdup(submission->code), NULL,
                       file_set_copy(submission->files)};
    trials->code = is_called(exercise) && harness->program
                       ? harness->program(exercise, submission->code)
                       : g_strdup(submission->code);
    for (guint i = 0; i < file_set_count(exercise->data); i++)
        file_set_add(trials->files, file_set_entry(exercise->data, i)->name,
                     file_set_entry(exercise->data, i)->content);
    trials->request = (RunRequest){
        .language = submission->language,
        .code = trials->code,
        .own_code = trials->own_code,
        .name = submission->name,
        .files = trials->files,
        .link_all = submission->link_all,
        .options = exercise->options,
        .unchecked = !exercise->sanitizers,
        .timeout_seconds = exercise->time_limit,
        .memory_mb = exercise->memory_mb,
        .cancel = submission->cancel,
        .in_background = submission->in_background,
        .interpreter = &trials->interpreter,
        .trial = is_called(exercise) ? TRIAL_CALL : TRIAL_PROGRAM,
    };
    return trials;
}

void trials_free(Trials *trials)
{
    g_clear_pointer(&trials->interpreter, interpreter_free);
    file_set_free(trials->files);
    g_free(trials->own_code);
    g_free(trials->code);
    g_free(trials);
}

void answer_free(Answer *answer)
{
    run_result_free(answer->run);
    g_clear_pointer(&answer->value, value_free);
    g_free(answer);
}

static Answer *answer_from(RunResult *run, const RunRequest *request)
{
    Answer *answer = g_new(Answer, 1);
    *answer = (Answer){verdict_of_outcome(run->outcome), request->language, run};
    if (request->trial == TRIAL_CALL && answer->verdict == VERDICT_PASSED) {
        const Record *record = channel_find(&run->channel, "value");
        answer->value = record ? value_parse(record->body->str, record->body->len) : NULL;
        answer->verdict = answer->value ? VERDICT_PASSED : VERDICT_NO_RESULT;
    }
    return answer;
}

static Answer *perform(Trials *trials, RunRequest request, const char *bytes, gsize length,
                       GError **error)
{
    g_autoptr(Input) input = input_new();
    if (length > 0 && !input_add(input, bytes, length, error))
        return NULL;
    input_end(input);
    request.input = input;

    g_autoptr(RunResult) run = runner_run(trials->runner, &request, error);
    if (run && run->outcome == OUTCOME_STOPPED)
        error_set(error, HONE_ERROR_CANCELLED, "Grading was stopped.");
    else if (run && run->outcome == OUTCOME_SANDBOX_FAILURE)
        error_set(error, HONE_ERROR_UNAVAILABLE, "%s", run->problem);
    else if (run)
        return answer_from(g_steal_pointer(&run), &request);
    return NULL;
}

GBytes *trials_input(const Trials *trials, const Case *test, GError **error)
{
    const Harness *harness = harness_for(trials->request.language);
    return is_called(trials->exercise)
               ? g_string_free_to_bytes(harness->request(trials->exercise, test))
               : case_text_load(&test->input, error);
}

const RunRequest *trials_request(const Trials *trials)
{
    return &trials->request;
}

static Answer *run_case(Trials *trials, RunRequest request, const Case *test, double seconds,
                        GError **error)
{
    request.timeout_seconds = seconds > 0 ? seconds : request.timeout_seconds;
    request.output_bytes = 2 * case_text_size(&test->output);
    g_autoptr(GBytes) input = trials_input(trials, test, error);
    return input ? perform(trials, request, g_bytes_get_data(input, NULL), g_bytes_get_size(input),
                           error)
                 : NULL;
}

Answer *trials_run(Trials *trials, const Case *test, double seconds, GError **error)
{
    return run_case(trials, trials->request, test, seconds, error);
}

Answer *trials_try(Trials *trials, const Case *test, double seconds, GError **error)
{
    RunRequest request = trials->request;
    request.is_experiment = TRUE;
    return run_case(trials, request, test, seconds, error);
}

Answer *trials_feed(Trials *trials, const Feed *feed, GError **error)
{
    RunRequest request = trials->request;
    request.trial = feed->trial ? feed->trial : request.trial;
    request.output_bytes = feed->output_bytes;
    request.is_experiment = TRUE;
    return perform(trials, request, feed->input.bytes, feed->input.length, error);
}

RunResult *trials_build(Trials *trials, GError **error)
{
    RunRequest request = trials->request;
    request.is_experiment = TRUE;
    return runner_check(trials->runner, &request, error);
}

Answer *trials_probe(Trials *trials, GError **error)
{
    g_clear_pointer(&trials->interpreter, interpreter_free);
    RunRequest request = trials->request;
    request.trial = TRIAL_PROGRAM;
    return perform(trials, request, NULL, 0, error);
}

RunResult *trials_compile_alone(Trials *trials, GError **error)
{
    RunRequest request = trials->request;
    request.code = request.own_code;
    return runner_check(trials->runner, &request, error);
}

Answer *trials_call(Trials *trials, const char *name, const Value *arguments, GError **error)
{
    RunRequest request = trials->request;
    request.trial = TRIAL_CALL;
    request.timeout_seconds = 0;
    request.memory_mb = 0;
    g_autoptr(GString) input = harness_request_python_call(name, arguments, -1);
    return perform(trials, request, input->str, input->len, error);
}
