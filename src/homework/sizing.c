#include "homework/sizing.h"

#include "base/error.h"
#include "evidence/growth/definitions.h"
#include "homework/calls.h"
#include "homework/subject.h"

Sizing sizing_of_bound(const Desk *desk, const Script *script, const Check *check)
{
    return (Sizing){desk, script, check->function, check->bound->call};
}

gboolean sizing_has_example(const Sizing *sizing, const CheckRecord *record)
{
    if (record->state == CHECK_DISMISSED || record->check->kind != CHECK_CALL)
        return FALSE;
    g_autoptr(Target) target = target_find(sizing->desk, record);
    return !target->problem && target->scripts->pdata[0] == sizing->script &&
           (!sizing->function || g_strcmp0(target->callee, sizing->function) == 0);
}

static FileSet *gather_files(const Sizing *sizing)
{
    g_autoptr(Words) calls = words_new();
    words_add(calls, sizing->call);
    return subject_gather_files(sizing->desk, sizing->script, calls);
}

char *sizing_fingerprint(const Sizing *sizing)
{
    g_autoptr(FileSet) files = gather_files(sizing);
    g_autofree char *code =
        subject_fingerprint(sizing->script, sizing->desk->session->options, files);
    g_autoptr(Words) parts = words_new();
    words_add(parts, code, sizing->function ? sizing->function : "",
              sizing->call ? sizing->call : "");
    for (guint i = 0; i < sizing->desk->checks->len; i++) {
        const CheckRecord *record = sizing->desk->checks->pdata[i];
        if (sizing_has_example(sizing, record))
            words_add(parts, check_state_names[record->state], record->check->call,
                      record->check->expected);
    }
    return words_hash(parts);
}

/* Homework seldom has type hints, but its examples show what the function takes. The longest says
 * most: `[]` could be a list of anything. */
static Signature *find_signature(const Sizing *sizing)
{
    Signature *found = NULL;
    gsize longest = 0;
    for (guint i = 0; i < sizing->desk->checks->len; i++) {
        const CheckRecord *record = sizing->desk->checks->pdata[i];
        Signature *signature =
            sizing_has_example(sizing, record) && strlen(record->check->call) > longest
                ? calls_infer_signature(record->check, sizing->script)
                : NULL;
        if (!signature)
            continue;
        g_clear_pointer(&found, signature_free);
        found = signature;
        longest = strlen(record->check->call);
    }
    return found;
}

/* What a number is for, such as `k` or `low`, is told by its name. */
static void name_parameters(Signature *signature, const Script *script)
{
    g_autoptr(Definitions) definitions = definitions_read(script->language, script->code);
    const Function *function = definitions_find(definitions, signature->name);
    for (guint i = 0; function && i < MIN(function->formals->len, signature->parameters->len);
         i++) {
        Parameter *parameter = &g_array_index(signature->parameters, Parameter, i);
        g_free(parameter->name);
        parameter->name = g_strdup(g_array_index(function->formals, Formal, i).name);
    }
}

/* One that has only a signature to lend; or NULL. */
static Exercise *make_exercise(const Sizing *sizing)
{
    Signature *signature = find_signature(sizing);
    if (!signature)
        return NULL;
    name_parameters(signature, sizing->script);
    Exercise *exercise = exercise_new(sizing->desk->session->title);
    exercise->kind = EXERCISE_FUNCTION;
    exercise->languages[sizing->script->language] = TRUE;
    g_ptr_array_add(exercise->signatures, signature);
    return exercise;
}

Growth *sizing_measure(const Sizing *sizing, Runner *runner, const Cancel *cancel, GError **error)
{
    g_autoptr(FileSet) files = gather_files(sizing);
    GrowthRequest request = {subject_submission(&(Subject){sizing->script, .files = files}, cancel),
                             sizing->desk->session->options, sizing->call, sizing->function};
    request.submission.in_background = sizing->in_background;
    g_autoptr(Growth) growth = growth_measure(runner, &request, error);
    gboolean lacks_types =
        growth && growth->needs && !sizing->call && sizing->script->language == LANGUAGE_PYTHON;
    g_autoptr(Exercise) exercise = lacks_types ? make_exercise(sizing) : NULL;
    request.exercise = exercise;
    return exercise ? growth_measure(runner, &request, error) : g_steal_pointer(&growth);
}

/* The learner may have said already how to call the cell, in one of its bounds. */
static void take_from_bounds(Sizing *sizing)
{
    for (guint i = 0; !sizing->call && !sizing->function && i < sizing->desk->checks->len; i++) {
        const CheckRecord *record = sizing->desk->checks->pdata[i];
        g_autoptr(Target) target = record->check->bound && record->state != CHECK_DISMISSED
                                       ? target_find(sizing->desk, record)
                                       : NULL;
        if (target && !target->problem && target->scripts->pdata[0] == sizing->script)
            *sizing = sizing_of_bound(sizing->desk, sizing->script, record->check);
    }
}

Growth *sizing_measure_cell(Runner *runner, Store *store, const Cell *cell,
                            const GrowthRequest *request, GError **error)
{
    g_autoptr(Desk) desk = desk_read(store, cell->session_id, error);
    if (!desk)
        return NULL;
    Sizing sizing = {desk, desk_find_cell(desk, cell->id), request->function, request->call};
    if (!sizing.script) {
        error_set(error, HONE_ERROR_CONFLICT, "%s",
                  cell_needs_confirmation(cell)
                      ? "A model wrote this cell. Read it, and run it yourself first."
                      : "This cell has no code to measure.");
        return NULL;
    }
    take_from_bounds(&sizing);
    return sizing_measure(&sizing, runner, request->submission.cancel, error);
}
