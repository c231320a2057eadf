/* Generates `hone_call` for a function in C. */

#include "grade/harness.h"
#include "grade/harness_native.h"
#include "grade/starter_native.h"

/* How runtime/native/harness handles a type that is not a list. */
typedef struct {
    const char *type;
    const char *suffix; /* of hone_read_… and hone_write_… */
} Handling;

static const Handling handlings[] = {
    [TYPE_BOOL] = {"hone_bool", "bool"},         [TYPE_INT] = {"hone_int", "long"},
    [TYPE_LONG] = {"hone_long", "long"},         [TYPE_FLOAT] = {"double", "double"},
    [TYPE_STR] = {"char *", "string"},           [TYPE_LINKED] = {"struct ListNode *", "linked"},
    [TYPE_TREE] = {"struct TreeNode *", "tree"},
};

static const Handling *handling_of(const Type *type)
{
    return &handlings[type->kind == TYPE_LIST ? type->parts[0]->kind : type->kind];
}

static gboolean is_list_of_strings(const Type *type)
{
    return type->kind == TYPE_LIST && type->parts[0]->kind == TYPE_STR;
}

static void declare_variables(GString *text, const Signature *signature)
{
    for (guint i = 0; i < signature->parameters->len; i++) {
        const Type *type = signature_parameter(signature, i)->type;
        if (type->kind == TYPE_LIST)
            g_string_append_printf(text, "    %s *hone_%u;\n    int hone_count_%u;\n",
                                   handling_of(type)->type, i, i);
        else
            g_string_append_printf(text, "    %s hone_%u;\n", handling_of(type)->type, i);
    }
    if (signature->result->kind == TYPE_LIST)
        g_string_append_printf(text, "    %s const *hone_result;\n",
                               handling_of(signature->result)->type);
}

static void read_arguments(GString *text, const Signature *signature)
{
    for (guint i = 0; i < signature->parameters->len; i++) {
        const Type *type = signature_parameter(signature, i)->type;
        const char *suffix = handling_of(type)->suffix;
        if (type->kind == TYPE_LIST)
            g_string_append_printf(
                text, "    HONE_READ_LIST(hone_%u, hone_count_%u, hone_read_%s);\n", i, i, suffix);
        else
            g_string_append_printf(text, "    hone_%u = hone_read_%s();\n", i, suffix);
    }
}

/* `void *` goes where the learner has a choice of pointer types. */
static char *call_text(const Signature *signature)
{
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%s(", signature->name);
    for (guint i = 0; i < signature->parameters->len; i++) {
        const Type *type = signature_parameter(signature, i)->type;
        g_string_append_printf(text, "%s%shone_%u", i ? ", " : "",
                               is_list_of_strings(type) ? "(void *)" : "", i);
        if (type->kind == TYPE_LIST && !signature_parameter(signature, i)->is_array)
            g_string_append_printf(text, ", hone_count_%u", i);
    }
    if (signature->result->kind == TYPE_LIST)
        g_string_append_printf(text, "%s(void *)&hone_count",
                               signature->parameters->len ? ", " : "");
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

/* `count` goes with a list. `| 0` refuses a double, which would lose its fraction. */
static void write_value(GString *text, const Type *type, const char *value, const char *count)
{
    const char *suffix = handling_of(type)->suffix;
    gboolean whole = type->kind == TYPE_BOOL || type->kind == TYPE_INT || type->kind == TYPE_LONG;
    if (type->kind == TYPE_LIST)
        g_string_append_printf(text, "    HONE_WRITE_LIST(%s, %s, hone_write_%s);\n", value, count,
                               suffix);
    else
        g_string_append_printf(text, "    hone_write_%s(%s%s);\n", suffix, value,
                               whole ? " | 0" : "");
}

static void call_and_write(GString *text, const Signature *signature, int changed)
{
    g_autofree char *call = call_text(signature);
    const Type *result = signature->result;
    if (changed >= 0) {
        g_autofree char *value = g_strdup_printf("hone_%d", changed);
        g_autofree char *count = g_strdup_printf("hone_count_%d", changed);
        g_string_append_printf(text, "    (void)%s;\n", call);
        write_value(text, signature_parameter(signature, (guint)changed)->type, value, count);
    } else if (result->kind == TYPE_NONE) {
        g_string_append_printf(text, "    (void)%s;\n    hone_write(\"None\");\n", call);
    } else if (result->kind == TYPE_LIST) {
        g_string_append_printf(text, "    hone_result = %s(%s);\n",
                               is_list_of_strings(result) ? "HONE_STRINGS" : "", call);
        write_value(text, result, "hone_result", "hone_count.as_int");
    } else {
        write_value(text, result, call, NULL);
    }
}

static char *c_program(const Exercise *exercise, const char *code)
{
    if (exercise->kind != EXERCISE_FUNCTION)
        return NULL;
    const Signature *signature = exercise->signatures->pdata[0];
    GString *text = native_program_begin(exercise, code, "c.h");
    g_string_append(text, "\nstatic void hone_call(void)\n{\n");
    declare_variables(text, signature);
    read_arguments(text, signature);
    call_and_write(text, signature, exercise->changed);
    return g_string_free(g_string_append(text, "}\n"), FALSE);
}

const Harness c_harness = {c_starter, c_program, native_request};
