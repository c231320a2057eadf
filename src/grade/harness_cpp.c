/* Generates `hone_call` for a function or a class in C++. The learner's names are written with
 * `::`, which keeps those of `std` out of the choice. */

#include "grade/harness.h"
#include "grade/harness_native.h"
#include "grade/starter_native.h"

void cpp_append_type(GString *text, const Type *type, const char *integer)
{
    static const char *const names[] = {
        [TYPE_NONE] = "void",       [TYPE_BOOL] = "bool",        [TYPE_LONG] = "long long",
        [TYPE_FLOAT] = "double",    [TYPE_STR] = "std::string",  [TYPE_LINKED] = "ListNode *",
        [TYPE_TREE] = "TreeNode *", [TYPE_LIST] = "std::vector", [TYPE_SET] = "std::set",
        [TYPE_DICT] = "std::map",   [TYPE_TUPLE] = "std::tuple",
    };
    if (type->kind == TYPE_INT)
        g_string_append(text, integer);
    else if (type->kind == TYPE_TUPLE && type->part_count == 2)
        g_string_append(text, "std::pair");
    else
        g_string_append(text, names[type->kind]);
    for (guint i = 0; i < type->part_count; i++) {
        g_string_append(text, i ? ", " : "<");
        cpp_append_type(text, type->parts[i], integer);
    }
    g_string_append(text, type->part_count ? ">" : "");
}

void cpp_append_handler(GString *text, const Type *type)
{
    static const char *const names[] = {
        [TYPE_BOOL] = "Bool",  [TYPE_INT] = "Integer", [TYPE_LONG] = "Integer",
        [TYPE_FLOAT] = "Real", [TYPE_STR] = "Text",    [TYPE_LINKED] = "Linked",
        [TYPE_TREE] = "Tree",  [TYPE_LIST] = "List",   [TYPE_SET] = "Set",
        [TYPE_DICT] = "Dict",  [TYPE_TUPLE] = "Tuple",
    };
    g_string_append_printf(text, "hone_harness::%s", names[type->kind]);
    for (guint i = 0; i < type->part_count; i++) {
        g_string_append(text, i ? ", " : "<");
        cpp_append_handler(text, type->parts[i]);
    }
    g_string_append(text, type->part_count ? ">" : "");
}

/* Variables, which bind to a parameter however it is passed. Returns their names as a list. */
static char *read_arguments(GString *text, const Signature *signature)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < signature->parameters->len; i++) {
        const Type *type = signature_parameter(signature, i)->type;
        cpp_append_type(text, type, "hone_int");
        g_string_append_printf(text, " hone_%u;\n", i);
        cpp_append_handler(text, type);
        g_string_append_printf(text, "::read(hone_%u);\n", i);
        g_string_append_printf(names, "%shone_%u%s", i ? ", " : "", i,
                               signature_parameter(signature, i)->is_array ? ".data()" : "");
    }
    return g_string_free(names, FALSE);
}

/* Calls what follows `owner`, and writes the result if `result` is not NULL. */
static void call(GString *text, const char *owner, const Signature *signature, const Type *result)
{
    g_autofree char *arguments = read_arguments(text, signature);
    if (result)
        cpp_append_handler(text, result);
    g_string_append_printf(text, "%s(%s%s(%s));\n", result ? "::write" : "(void)", owner,
                           signature->name, arguments);
}

static const Type *result_of(const Signature *signature)
{
    return signature->result->kind == TYPE_NONE ? NULL : signature->result;
}

static void call_function(GString *text, const Signature *signature, int changed)
{
    call(text, "::", signature, changed < 0 ? result_of(signature) : NULL);
    if (changed >= 0) {
        cpp_append_handler(text, signature_parameter(signature, (guint)changed)->type);
        g_string_append_printf(text, "::write(hone_%d);\n", changed);
    } else if (!result_of(signature)) {
        g_string_append(text, "hone_write(\"None\");\n");
    }
}

/* The object is on the heap, since it may hold a large array. Empty parentheses are left out: they
 * would set the members that the learner forgot to. */
static void call_methods(GString *text, const GPtrArray *signatures)
{
    const Signature *constructor = signatures->pdata[0];
    g_autofree char *arguments = read_arguments(text, constructor);
    g_string_append_printf(text, "auto *hone_object = new ::%s", constructor->name);
    if (*arguments)
        g_string_append_printf(text, "(%s)", arguments);
    g_string_append(text, ";\n"
                          "__attribute__((unused)) hone_long hone_results = 0;\n"
                          "hone_write(\"[\");\n"
                          "for (hone_long hone_left = hone_read_long(); hone_left; hone_left--) {\n"
                          "switch (hone_read_long()) {\n");
    for (guint i = 1; i < signatures->len; i++) {
        const Signature *method = signatures->pdata[i];
        g_string_append_printf(text, "case %u: {\n", i);
        if (result_of(method))
            g_string_append(text, "hone_write_comma(hone_results++);\n");
        call(text, "hone_object->", method, result_of(method));
        g_string_append(text, "break;\n}\n");
    }
    g_string_append(text, "default: break;\n}\n}\n"
                          "hone_write(\"]\");\n"
                          "delete hone_object;\n");
}

static gboolean takes_array(const Signature *signature)
{
    for (guint i = 0; i < signature->parameters->len; i++)
        if (signature_parameter(signature, i)->is_array)
            return TRUE;
    return FALSE;
}

static char *cpp_program(const Exercise *exercise, const char *code)
{
    if (exercise->kind != EXERCISE_FUNCTION && exercise->kind != EXERCISE_CLASS)
        return NULL;
    GString *text = native_program_begin(exercise, code, "cpp.h");
    if (takes_array(exercise->signatures->pdata[0])) /* and so had no need of these */
        g_string_append(text, "\n#include <string>\n#include <vector>");
    g_string_append(text, "\nstatic void hone_call(void)\n{\n");
    if (exercise->kind == EXERCISE_CLASS)
        call_methods(text, exercise->signatures);
    else
        call_function(text, exercise->signatures->pdata[0], exercise->changed);
    return g_string_free(g_string_append(text, "}\n"), FALSE);
}

const Harness cpp_harness = {cpp_starter, cpp_program, native_request};
