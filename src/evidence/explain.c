#include "evidence/explain.h"

#include "base/pattern.h"
#include "base/text.h"
#include "evidence/examine.h"
#include "evidence/quotes.h"
#include "evidence/rules.h"
#include "evidence/tool_output.h"
#include "run/scan.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_DETAIL_BYTES = 6000
};

static double limit_setting(const Settings *settings, const RunRequest *request, Limit limit)
{
    const double values[] = {
        [LIMIT_CPU] = settings->run_cpu_seconds,
        [LIMIT_WALL] = run_request_timeout(request, settings),
        [LIMIT_MEMORY] = run_request_memory_mb(request, settings),
        [LIMIT_FILE_SIZE] = settings->run_fsize_mb,
        [LIMIT_DISK] = settings->run_disk_mb,
        [LIMIT_PROCESSES] = settings->run_nproc,
        [LIMIT_OUTPUT] = (double)run_request_output_bytes(request, settings),
    };
    return values[limit];
}

/* An exception that we caused, by interrupting, still says where the program was. */
static void place_at_exception(Finding *finding, const RunResult *result)
{
    const Record *record = channel_find(&result->channel, "exception");
    if (!record)
        return;
    g_auto(GStrv) fields = record_fields(record, EXCEPTION_FIELD_COUNT);
    finding->place = (SourcePlace){
        .file = *fields[EXCEPTION_FILE] ? g_strdup(fields[EXCEPTION_FILE]) : NULL,
        .line = (int)strtol(fields[EXCEPTION_LINE], NULL, 10),
        .column = (int)strtol(fields[EXCEPTION_COLUMN], NULL, 10),
    };
    finding->detail = text_shorten(fields[EXCEPTION_TRACEBACK], MAX_DETAIL_BYTES * 4);
}

/* A record whose body completes the message. */
static void find_records(GPtrArray *findings, const RunResult *result, const char *name,
                         Severity severity)
{
    for (guint i = 0; i < result->channel.records->len; i++) {
        const Record *record = result->channel.records->pdata[i];
        if (!g_str_equal(record->name, name))
            continue;
        g_auto(GStrv) fields = record_fields(record, 1);
        g_autofree char *text = text_shorten(fields[0], MAX_DETAIL_BYTES);
        findings_add(findings, "run", severity, "%s %s", name, text);
    }
}

static void find_limit(GPtrArray *findings, const Settings *settings, const RunRequest *request,
                       const RunResult *result)
{
    if (result->outcome == OUTCOME_COMPILE_ERROR) {
        /* Too many messages is no news: the first of them say what is wrong. */
        if (result->limit != LIMIT_OUTPUT)
            findings_add(findings, "limit", SEVERITY_ERROR, "compiler %s",
                         limit_names[result->limit]);
        return;
    }
    find_records(findings, result, "input_ended", SEVERITY_ERROR);
    find_records(findings, result, "input_failed", SEVERITY_ERROR);
    place_at_exception(findings_add(findings, "limit", SEVERITY_ERROR, "%s %.10g",
                                    limit_names[result->limit],
                                    limit_setting(settings, request, result->limit)),
                       result);
}

static void find_blocked(GPtrArray *findings, const RunResult *result)
{
    for (guint i = 0; i < result->safety_events->len; i++) {
        const SafetyEvent *event = result->safety_events->pdata[i];
        if (event->forbidden)
            findings_add(findings, "run", SEVERITY_ERROR, "blocked %s", event->name)->place.line =
                event->line;
    }
}

static void find_crash(GPtrArray *findings, const RunRequest *request, const RunResult *result)
{
    const Capture *capture = &result->capture;
    if (!result->sanitizer_report) {
        findings_add(findings, "signal", SEVERITY_ERROR, "%s", strsignal(result->signal_number));
        return;
    }
    /* Kept apart, the error stream still ends with the report. */
    const GString *stream = capture->transcript ? capture->out : capture->error;
    const char *report =
        capture->transcript ? NULL : g_strrstr(stream->str, result->sanitizer_report);
    g_autofree char *before =
        g_strndup(stream->str, report ? (gsize)(report - stream->str) : stream->len);
    tool_output_read_sanitizer(result->sanitizer_report, before, request, findings);
}

/* The errors that a file which hides a library's module leads to. */
static gboolean lacks_a_name(const RunResult *result)
{
    static Pattern kinds = {"^(?:Attribute|Import|ModuleNotFound|Name)Error"};
    const Record *record = channel_find(&result->channel, "exception");
    g_auto(GStrv) fields = record ? record_fields(record, EXCEPTION_FIELD_COUNT) : NULL;
    return fields && pattern_matches(&kinds, fields[EXCEPTION_MESSAGE]);
}

static void find_error(GPtrArray *findings, const RunResult *result)
{
    const Record *record = channel_find(&result->channel, "exception");
    if (record) {
        g_auto(GStrv) fields = record_fields(record, EXCEPTION_FIELD_COUNT);
        g_autofree char *message = text_shorten(fields[EXCEPTION_MESSAGE], MAX_DETAIL_BYTES);
        if (lacks_a_name(result))
            find_records(findings, result, "module_clash", SEVERITY_ERROR);
        place_at_exception(findings_add(findings, "python", SEVERITY_ERROR, "%s", message), result);
    } else if (result->outcome == OUTCOME_ERROR) {
        findings_add(findings, "run", SEVERITY_ERROR, "exit %d", result->exit_code);
    }
}

static void find_cause(GPtrArray *findings, const Settings *settings, const RunRequest *request,
                       const RunResult *result)
{
    if (result->limit != LIMIT_NONE) {
        find_limit(findings, settings, request, result);
    } else if (result->outcome == OUTCOME_STOPPED) {
        find_records(findings, result, "input_failed", SEVERITY_ERROR);
        place_at_exception(findings_add(findings, "run", SEVERITY_NOTE, "stopped"), result);
    } else if (result->outcome == OUTCOME_SANDBOX_FAILURE) {
        findings_add(findings, "run", SEVERITY_ERROR, "failure %s", result->problem);
    } else if (result->outcome == OUTCOME_BLOCKED) {
        find_blocked(findings, result);
    } else if (result->outcome == OUTCOME_CRASHED) {
        find_crash(findings, request, result);
    } else if (result->outcome != OUTCOME_OK) {
        find_error(findings, result);
    }
}

static gboolean has_error(const GPtrArray *findings)
{
    for (guint i = 0; i < findings->len; i++)
        if (((const Finding *)findings->pdata[i])->severity == SEVERITY_ERROR)
            return TRUE;
    return FALSE;
}

static void find_compiler_messages(GPtrArray *findings, const RunRequest *request,
                                   const RunResult *result)
{
    tool_output_read_compiler(result->compiler_output, request, findings);
    if (result->outcome == OUTCOME_COMPILE_ERROR && !has_error(findings))
        findings_add(findings, "run", SEVERITY_ERROR, "build_failed")->detail =
            text_shorten(result->compiler_output, MAX_DETAIL_BYTES);
}

/* Curly quotes set off a shower of errors, all with the one cure. */
static void offer_straight_quotes(const RunRequest *request, RunResult *result)
{
    Finding finding = {"run", SEVERITY_ERROR, "curly_quotes"};
    char *fixed = quotes_straighten(request->language, request->code, &finding.place.line,
                                    &finding.place.column);
    if (!fixed)
        return;
    finding.detail = text_shorten(result->capture.error->str, MAX_DETAIL_BYTES);
    Diagnostic *diagnostic = rules_explain(&finding);
    diagnostic->fix_label = g_strdup("Replace them with straight quotes");
    diagnostic->fix_content = fixed;
    g_ptr_array_set_size(result->diagnostics, 0);
    g_ptr_array_add(result->diagnostics, diagnostic);
    g_free(finding.detail);
}

static int rank_of(const Finding *finding)
{
    return finding->is_cause ? -1 : (int)finding->severity;
}

void explain_run(const Settings *settings, const RunRequest *request, RunResult *result)
{
    g_autoptr(GPtrArray) findings = findings_new();
    find_cause(findings, settings, request, result);
    for (guint i = 0; i < findings->len; i++)
        ((Finding *)findings->pdata[i])->is_cause = TRUE;
    if (result->sanitizer_report &&
        (result->outcome == OUTCOME_OK || result->outcome == OUTCOME_ERROR))
        find_crash(findings, request, result); /* in a child */
    if (result->children_killed && result->outcome == OUTCOME_OK)
        findings_add(findings, "run", SEVERITY_NOTE, "children_killed");
    if (result->compiler_output)
        find_compiler_messages(findings, request, result);
    if (!lacks_a_name(result))
        find_records(findings, result, "module_clash", SEVERITY_WARNING);
    find_records(findings, result, "notice", SEVERITY_NOTE);
    for (guint i = 0; i < result->files_left_out->len; i++)
        findings_add(findings, "run", SEVERITY_WARNING, "file_left_out %s",
                     (const char *)result->files_left_out->pdata[i]);

    static Examiner *const examiners[LANGUAGE_COUNT] = {[LANGUAGE_PYTHON] = python_examine,
                                                        [LANGUAGE_C] = native_examine,
                                                        [LANGUAGE_CPP] = native_examine};
    examiners[request->language](request, result, findings);

    /* Why it ended, then errors, warnings and notes, each in the order found. */
    for (int rank = -1; rank <= SEVERITY_NOTE; rank++)
        for (guint i = 0; i < findings->len; i++)
            if (rank == rank_of(findings->pdata[i]))
                g_ptr_array_add(result->diagnostics, rules_explain(findings->pdata[i]));

    if (result->outcome == OUTCOME_COMPILE_ERROR)
        offer_straight_quotes(request, result);
}
