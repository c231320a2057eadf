#include "evidence/growth/gauge.h"
#include "grade/marshal.h"

enum {
    BUDGET = 300000,
    MAX_N = 4096,
};

static char *program(const Assay *assay G_GNUC_UNUSED, const char *code)
{
    return g_strdup(code);
}

/* A request is a tuple: its kind, the budget, the seed, and that many fields. */
static GString *begin_request(const char *kind, guint seed, guint field_count)
{
    GString *request = g_string_new(NULL);
    marshal_tuple(request, 3 + field_count);
    marshal_text(request, kind);
    marshal_integer(request, BUDGET);
    marshal_integer(request, seed);
    return request;
}

static GString *request_expression(const char *kind, const char *expression, guint n, guint seed)
{
    GString *request = begin_request(kind, seed, 2);
    marshal_text(request, expression);
    marshal_integer(request, n);
    return request;
}

GString *gauge_request_input(const char *expression, guint n, guint seed)
{
    return request_expression("input", expression, n, seed);
}

static GString *request_calls(const Assay *assay, const Probe *probe)
{
    const Function *function = assay->function;
    const char *linked = function ? assay->definitions->linked.name : NULL;
    const char *tree = function ? assay->definitions->tree.name : NULL;
    const GArray *calls = probe->test->calls;
    GString *request = begin_request("calls", probe->seed, 2 + calls->len);
    marshal_text(request, function && function->owner ? function->owner : "");
    marshal_tuple(request, 2);
    marshal_text(request, linked ? linked : "ListNode");
    marshal_text(request, tree ? tree : "TreeNode");
    for (guint i = 0; i < calls->len; i++) {
        const Call *call = &g_array_index(calls, Call, i);
        gboolean has_nodes = FALSE;
        marshal_tuple(request, 3);
        marshal_text(request, call_signature(assay->sampler.exercise, call)->name);
        marshal_value(request, call->arguments, &has_nodes);
        marshal_integer(request, has_nodes);
    }
    return request;
}

static GString *request(const Assay *assay, const Probe *probe)
{
    if (assay->kind == ASSAY_EXPRESSION)
        return request_expression("expression", assay->expression, probe->n, probe->seed);
    if (assay->kind == ASSAY_CALLS)
        return request_calls(assay, probe);
    GString *bytes = begin_request("program", probe->seed, 1);
    marshal_text(bytes, probe->test->input.text);
    return bytes;
}

const Gauge python_gauge = {BUDGET, MAX_N, program, request};
