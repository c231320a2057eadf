/* Python needs nothing added to the learner's code: runtime/python/calls.py makes the calls. */

#include "base/words.h"
#include "grade/harness.h"

#define LIST_NODE                                                                                  \
    "class ListNode:\n"                                                                            \
    "    def __init__(self, value, next=None):\n"                                                  \
    "        self.value = value\n"                                                                 \
    "        self.next = next\n\n\n"

#define TREE_NODE                                                                                  \
    "class TreeNode:\n"                                                                            \
    "    def __init__(self, value, left=None, right=None):\n"                                      \
    "        self.value = value\n"                                                                 \
    "        self.left = left\n"                                                                   \
    "        self.right = right\n\n\n"

static void append_type(GString *code, const Type *type)
{
    g_autofree char *written = type_to_text(type);
    g_autoptr(GString) text = g_string_new(written);
    g_string_replace(text, "long", "int", 0);
    g_string_replace(text, "Node", "Node | None", 0);
    /* In quotes, since Python 3.9 cannot evaluate the `|`. */
    gboolean quoted = type_uses(type, TYPE_LINKED) || type_uses(type, TYPE_TREE);
    g_string_append_printf(code, quoted ? "\"%s\"" : "%s", text->str);
}

static void append_definition(GString *code, const char *name, const Signature *signature,
                              gboolean is_method)
{
    const char *indent = is_method ? "    " : "";
    g_string_append_printf(code, "%sdef %s(%s", indent, name, is_method ? "self" : "");
    for (guint i = 0; i < signature->parameters->len; i++) {
        const Parameter *parameter = signature_parameter(signature, i);
        g_string_append_printf(code, "%s%s: ", i || is_method ? ", " : "", parameter->name);
        append_type(code, parameter->type);
    }
    g_string_append(code, ") -> ");
    append_type(code, signature->result);
    g_string_append_printf(code, ":\n%s    pass\n", indent);
}

static gboolean uses(const Exercise *exercise, TypeKind kind)
{
    for (guint i = 0; i < exercise->signatures->len; i++)
        if (signature_uses(exercise->signatures->pdata[i], kind))
            return TRUE;
    return FALSE;
}

static char *starter(const Exercise *exercise)
{
    const Signature *first = exercise->signatures->pdata[0];
    GString *code = g_string_new(uses(exercise, TYPE_LINKED) ? LIST_NODE : "");
    g_string_append(code, uses(exercise, TYPE_TREE) ? TREE_NODE : "");
    if (exercise->kind == EXERCISE_FUNCTION) {
        append_definition(code, first->name, first, FALSE);
        return g_string_free(code, FALSE);
    }
    g_string_append_printf(code, "class %s:", first->name);
    for (guint i = 0; i < exercise->signatures->len; i++) {
        const Signature *method = exercise->signatures->pdata[i];
        g_string_append_c(code, '\n');
        append_definition(code, i ? method->name : "__init__", method, TRUE);
    }
    return g_string_free(code, FALSE);
}

GString *harness_request_python_call(const char *name, const Value *arguments, int changed)
{
    g_autofree char *literal = value_to_text(arguments);
    g_autofree char *index = changed < 0 ? g_strdup("") : g_strdup_printf("%d", changed);
    return words_pack((const char *[]){"function", name, literal, index, NULL});
}

static GString *request_methods(const Exercise *exercise, const Case *test)
{
    g_autoptr(GString) calls = g_string_new("[");
    for (guint i = 0; i < test->calls->len; i++) {
        const Call *call = &g_array_index(test->calls, Call, i);
        const Signature *signature = call_signature(exercise, call);
        g_string_append_printf(calls, "('%s', ", signature->name);
        value_write(calls, call->arguments, NULL, NULL);
        g_string_append_printf(calls, ", %d), ", signature->result->kind != TYPE_NONE);
    }
    return words_pack((const char *[]){"class", g_string_append_c(calls, ']')->str, NULL});
}

static GString *request(const Exercise *exercise, const Case *test)
{
    if (test->expression)
        return words_pack((const char *[]){test->by_truth ? "truth" : "expression", test->setup,
                                           test->expression, NULL});
    if (test->statement)
        return words_pack((const char *[]){"expression", test->statement, "True", NULL});
    if (exercise->kind == EXERCISE_CLASS)
        return request_methods(exercise, test);
    const Call *call = &g_array_index(test->calls, Call, 0);
    return harness_request_python_call(call_signature(exercise, call)->name, call->arguments,
                                       exercise->changed);
}

const Harness python_harness = {starter, NULL, request};
