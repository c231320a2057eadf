#include "evidence/repair/edit.h"

#include <string.h>

const char *const edit_kind_names[] = {
    [EDIT_BOUNDARY] = "boundary",
    [EDIT_OFF_BY_ONE] = "off-by-one",
    [EDIT_COMPARISON] = "comparison",
    [EDIT_CONDITION] = "condition",
    [EDIT_OPERATOR] = "operator",
    [EDIT_PRECEDENCE] = "precedence",
    [EDIT_WRONG_VARIABLE] = "wrong-variable",
    [EDIT_WRONG_CONSTANT] = "wrong-constant",
    [EDIT_WRONG_FUNCTION] = "wrong-function",
    [EDIT_WRONG_ARGUMENTS] = "wrong-arguments",
    [EDIT_WRONG_TYPE] = "wrong-type",
    [EDIT_WRONG_PART] = "wrong-part",
    [EDIT_WRONG_RESULT] = "wrong-result",
    [EDIT_START_VALUE] = "start-value",
    [EDIT_MISSING_CASE] = "missing-case",
    [EDIT_MISSING_RETURN] = "missing-return",
    [EDIT_MISSING_STEP] = "missing-step",
    [EDIT_PRINT_FOR_RETURN] = "print-for-return",
    [EDIT_DROPPED_RESULT] = "dropped-result",
    [EDIT_EXTRA_STATEMENT] = "extra-statement",
    [EDIT_WRONG_BLOCK] = "wrong-block",
    [EDIT_ORDER] = "order",
    [EDIT_CONTROL_FLOW] = "control-flow",
    [EDIT_SHARED_DATA] = "shared-data",
    [EDIT_TOO_SMALL] = "too-small",
    [EDIT_INPUT_FORMAT] = "input-format",
    [EDIT_OUTPUT_FORMAT] = "output-format",
    [EDIT_EXTRA_OUTPUT] = "extra-output",
};

static void splice_clear(gpointer splice)
{
    g_free(((Splice *)splice)->text);
}

Edit *edit_new(EditKind kind, double likelihood, const char *subject)
{
    Edit *edit = g_new(Edit, 1);
    *edit = (Edit){kind, likelihood, g_array_new(FALSE, FALSE, sizeof(Splice)),
                   .subject = g_strdup(subject)};
    g_array_set_clear_func(edit->splices, splice_clear);
    return edit;
}

void edit_free(Edit *edit)
{
    g_array_unref(edit->splices);
    g_free(edit->subject);
    g_free(edit);
}

gboolean edit_add(Edit *edit, Splice splice)
{
    guint index = 0;
    while (index < edit->splices->len && edit_splice(edit, index)->end <= splice.start)
        index++;
    if (index < edit->splices->len && edit_splice(edit, index)->start < splice.end)
        return FALSE;
    splice.text = g_strdup(splice.text);
    g_array_insert_val(edit->splices, index, splice);
    return TRUE;
}

void edit_append(GString *text, const Edit *edit, const char *code, guint start, guint end)
{
    for (guint i = 0; edit && i < edit->splices->len; i++) {
        const Splice *splice = edit_splice(edit, i);
        if (splice->start < start || splice->end > end)
            continue;
        g_string_append_len(text, code + start, splice->start - start);
        g_string_append(text, splice->text);
        start = splice->end;
    }
    g_string_append_len(text, code + start, end - start);
}

char *edit_apply(const Edit *edit, const char *code)
{
    GString *text = g_string_new(NULL);
    edit_append(text, edit, code, 0, (guint)strlen(code));
    return g_string_free(text, FALSE);
}

/* The splice whose text has that byte; or NULL, and `*offset` becomes where the byte was before. */
static const Splice *trace_back(const Edit *edit, guint *offset)
{
    for (guint i = 0; i < edit->splices->len && *offset >= edit_splice(edit, i)->start; i++) {
        const Splice *splice = edit_splice(edit, i);
        guint length = (guint)strlen(splice->text);
        if (*offset < splice->start + length)
            return splice;
        *offset = *offset - length + (splice->end - splice->start);
    }
    return NULL;
}

guint edit_origin(const Edit *edit, guint offset)
{
    const Splice *splice = trace_back(edit, &offset);
    return splice ? splice->place : offset;
}

gboolean edit_wrote(const Edit *edit, guint offset)
{
    return trace_back(edit, &offset) != NULL;
}
