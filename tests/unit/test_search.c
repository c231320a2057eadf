/* Properties of the parts that search for failing inputs and for edits, on seeded random data. */

#include "base/assets.h"
#include "evidence/inputs/layout.h"
#include "evidence/inputs/moves.h"
#include "evidence/repair/propose.h"
#include "evidence/repair/switchboard.h"
#include "evidence/repair/trace.h"

#include <string.h>

static Value *parse(const char *text)
{
    Value *value = value_parse(text, strlen(text));
    g_assert_nonnull(value);
    return value;
}

/* What cannot be written and read back unchanged could not be sent to a program either. */
static void assert_well_formed(const Value *input)
{
    g_autofree char *text = value_to_text(input);
    g_autoptr(Value) read = parse(text);
    g_assert_cmpint(value_order(input, read), ==, 0);
    for (guint i = 0; i < input->items->len; i++)
        g_assert_cmpint(value_item(value_item(input, i), 0)->kind, ==, VALUE_OTHER);
}

static gboolean check_lighter(Value *lighter, gpointer input)
{
    g_assert_cmpfloat(input_weight(lighter), <, input_weight(input));
    assert_well_formed(lighter);
    value_free(lighter);
    return FALSE;
}

static void test_changed_inputs_stay_well_formed(void)
{
    g_autoptr(Value) first =
        parse("[(<f>, [[1, 2], [3, 4]], 'größe', {'a': -2.5, 'b': 70.0}, 2),"
              " (<g>, tree([5, None, 8, 6, 9]), linked([4, 4]), {1, 2}, True)]");
    g_autoptr(GPtrArray) pool = input_parts(first);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int walk = 0; walk < 20; walk++) {
        g_autoptr(Value) input = value_copy(first);
        for (int step = 0; step < 40 && input->items->len > 0; step++) {
            g_autoptr(Value) previous = g_steal_pointer(&input);
            input = input_vary(previous, pool, random);
            assert_well_formed(input);
        }
        g_assert_false(input_each_lighter(input, check_lighter, input));
    }
}

static void test_layouts(void)
{
    static const struct {
        const char *texts[3], *first_read;
    } cases[] = {
        {{"3 4\n", "10 -2\n"}, "(3, 4)"},
        {{"2\n5 6\n", "3\n1 2 3\n"}, "([5, 6],)"},
        {{"2 9\n1 2\n3 4\n", "1 7\n5 6\n"}, "(9, [(1, 2), (3, 4)])"},
        {{"2\n5 6\n8\n", "4\n1 2 3 4\n7\n"}, "([5, 6], 8)"},
        {{"4\n7\n0\n", "9\n0\n"}, "([4, 7], 0)"},
        {{"to be or\n", "not\n"}, "(['to', 'be', 'or'],)"},
        {{"1 + 2\n", "3 - 4 + 5\n"}, NULL},
        {{"a  b\n", "c d e\n"}, NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) texts = g_ptr_array_new();
        for (const char *const *text = cases[i].texts; *text; text++)
            g_ptr_array_add(texts, (gpointer)*text);
        Layout *layout = layout_guess(texts);
        g_autoptr(Value) values = layout ? layout_read(layout, cases[i].texts[0]) : NULL;
        g_autofree char *read = values ? value_to_text(values) : NULL;
        g_assert_cmpstr(read, ==, cases[i].first_read);
        layout_free(layout);
    }
}

static void test_a_trace_says_who_printed_what(void)
{
    g_autoptr(GString) output =
        g_string_new("\0015\002a\0012\002\0012\003b\0015\003\00199\002\0016\002c");
    g_autoptr(Trace) trace = trace_read(output, 6);
    g_assert_cmpstr(output->str, ==, "ab\00199\002c");
    g_assert_cmpint(trace_printer(trace, 1), ==, 5);
    g_assert_cmpint(trace_printer(trace, 1000), ==, 6);
    g_assert_cmpuint(trace_visits(trace, 2), ==, 1);
    g_assert_cmpuint(trace_visits(trace, 99), ==, 0);
    g_assert_cmpint(trace->last_line, ==, 6);
}

/* Each byte that an edit leaves alone can be traced back to itself. */
static void assert_sound(const Edit *edit, const char *code)
{
    guint end = 0, kept = 0, length = (guint)strlen(code);
    for (guint i = 0; i < edit->splices->len; i++) {
        const Splice *splice = edit_splice(edit, i);
        g_assert_true(end <= splice->start && splice->start <= splice->end);
        g_assert_true(splice->end <= length && splice->place <= length);
        kept += splice->start - end + (guint)strlen(splice->text);
        end = splice->end;
    }
    g_autofree char *edited = edit_apply(edit, code);
    g_assert_true(g_utf8_validate(edited, -1, NULL));
    g_assert_cmpstr(edited + kept, ==, code + end);
    g_assert_cmpuint(edit_origin(edit, kept), ==, end);
}

static guint check_edits(Language language, const char *code)
{
    const Clues clues = {TRUE, "größe: 1.50\n", "grüße 1.5", code};
    g_autoptr(GPtrArray) edits = propose_edits(language, code, &clues);
    g_autoptr(Switchboard) board =
        language == LANGUAGE_PYTHON ? NULL : switchboard_new(language, code);
    g_autoptr(GPtrArray) switched = g_ptr_array_new();
    for (guint i = 0; i < edits->len; i++) {
        assert_sound(edits->pdata[i], code);
        if (board && switchboard_cost(board, edits->pdata[i]))
            g_ptr_array_add(switched, edits->pdata[i]);
    }
    g_autofree char *program = board ? switchboard_write(board, switched) : NULL;
    return edits->len;
}

static void test_edits_of_whole_and_broken_programs(void)
{
    enum {
        SAMPLE_STEP = 9
    }; /* there are hundreds of solutions */
    g_autoptr(GPtrArray) assets = assets_list("content/exercises/");
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (guint i = 0, seen = 0; i < assets->len; i++) {
        const Asset *asset = assets->pdata[i];
        Language language;
        if (!strstr(asset->path, "/solution.") || !language_of_file(asset->path, &language) ||
            seen++ % SAMPLE_STEP != 0)
            continue;
        g_assert_cmpuint(check_edits(language, asset->data), >, 0);
        for (int cuts = 0; cuts < 4; cuts++) {
            g_autoptr(GString) broken = g_string_new(asset->data);
            int start = g_rand_int_range(random, 0, (int)broken->len - 9);
            g_string_erase(broken, start, g_rand_int_range(random, 1, 9));
            g_autofree char *code = g_utf8_make_valid(broken->str, -1);
            check_edits(language, code);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/inputs/changed-inputs-stay-well-formed",
                    test_changed_inputs_stay_well_formed);
    g_test_add_func("/inputs/layouts", test_layouts);
    g_test_add_func("/repair/trace-says-who-printed-what", test_a_trace_says_who_printed_what);
    g_test_add_func("/repair/edits-of-whole-and-broken-programs",
                    test_edits_of_whole_and_broken_programs);
    return g_test_run();
}
