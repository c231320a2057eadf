#include "evidence/inputs/space.h"

#include "base/pattern.h"
#include "content/inputs.h"
#include "evidence/inputs/layout.h"
#include "evidence/inputs/moves.h"
#include "evidence/inputs/statement.h"
#include "grade/compare.h"

#include <string.h>

enum {
    SEED = 1,
    MAX_STORED_BYTES = 20000, /* a larger case is there to test speed, and teaches us nothing */
    MAX_STORED_WEIGHT = 500000,
    MAX_EXAMPLE_WEIGHT = 30000,
    MAX_CONSTANTS = 40,
    CHANGES_FOR_EACH_PART = 4,
    MAX_PARTS_VARIED = 10,
    CHANGES_AFTER_DRAWING = 8,
    WEIGHT_FOR_EACH_SIZE = 250,
};

struct Space {
    const Exercise *exercise;
    GRand *random;
    GPtrArray *stored;    /* each case's input, or NULL */
    GPtrArray *examples;  /* the visible ones that are small enough to vary; borrowed */
    GPtrArray *constants; /* of Value */
    GPtrArray *pool;      /* the examples' parts and the constants; borrowed */
    GHashTable *habits;   /* by callee; empty if inputs are described, or cannot be inferred */
    Layout *layout;       /* may be NULL */
};

static const char *callee_of(const Value *call)
{
    return value_item(call, 0)->text->str;
}

static void add_call(Value *input, const char *callee, const Value *arguments)
{
    Value *call = value_copy(arguments);
    g_ptr_array_insert(call->items, 0, value_new_text(VALUE_OTHER, callee, -1));
    value_add(input, call);
}

static Value *arguments_of(const Value *call)
{
    Value *arguments = value_copy(call);
    g_ptr_array_remove_index(arguments->items, 0);
    return arguments;
}

/* Of a teacher's `assert name(literals) == …`; NULL for any other statement. */
static Value *read_statement(const Case *test, char **callee)
{
    static Pattern call = {"(?s)^([A-Za-z_]\\w*)\\((.*?),?\\s*\\)\\z"};
    gboolean is_plain =
        test->expression && !*test->setup && strlen(test->expression) < MAX_STORED_BYTES;
    g_auto(GStrv) parts = is_plain ? pattern_groups(&call, test->expression) : NULL;
    if (!parts)
        return NULL;
    g_autofree char *tuple = g_strdup_printf("(%s,)", parts[1]);
    *callee = g_strdup(parts[0]);
    return value_parse(tuple, strlen(tuple));
}

/* NULL if it is too long, or is not text. */
static char *read_text(const Case *test)
{
    g_autoptr(GBytes) bytes = case_text_size(&test->input) <= MAX_STORED_BYTES
                                  ? case_text_load(&test->input, NULL)
                                  : NULL;
    if (!bytes)
        return NULL;
    Slice text = slice_of_bytes(bytes);
    return g_utf8_validate_len(text.bytes, text.length, NULL) ? g_strndup(text.bytes, text.length)
                                                              : NULL;
}

static Value *input_of(const Space *space, const Case *test)
{
    g_autofree char *callee = NULL, *text = space->layout ? read_text(test) : NULL;
    g_autoptr(Value) arguments = test->variables ? value_copy(test->variables)
                                 : text          ? layout_read(space->layout, text)
                                                 : read_statement(test, &callee);
    g_autoptr(Value) input = value_new(VALUE_LIST);
    if (arguments)
        add_call(input, callee ? callee : "", arguments);
    for (guint i = 0; i < test->calls->len; i++) {
        const Call *call = &g_array_index(test->calls, Call, i);
        add_call(input, call_signature(space->exercise, call)->name, call->arguments);
    }
    return input->items->len > 0 && input_weight(input) <= MAX_STORED_WEIGHT
               ? g_steal_pointer(&input)
               : NULL;
}

static Layout *guess_layout(const Exercise *exercise)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < exercise->cases->len; i++) {
        char *text = read_text(exercise->cases->pdata[i]);
        if (text)
            g_ptr_array_add(texts, text);
    }
    return layout_guess(texts);
}

static gboolean is_hidden(const Space *space, guint index)
{
    return ((const Case *)space->exercise->cases->pdata[index])->hidden;
}

static void learn_callee(Space *space, const char *callee, const HabitSources *sources)
{
    g_autoptr(GPtrArray) calls = g_ptr_array_new();
    guint shown = 0;
    for (guint i = 0; i < space->stored->len; i++) {
        const Value *input = space->stored->pdata[i];
        for (guint j = 0; input && j < input->items->len; j++)
            if (g_str_equal(callee_of(value_item(input, j)), callee))
                g_ptr_array_add(calls, value_item(input, j));
        shown = is_hidden(space, i) ? shown : calls->len;
    }
    g_hash_table_insert(space->habits, (gpointer)callee, habit_learn(calls, shown, sources));
}

static void learn_habits(Space *space, const char *solution)
{
    const HabitSources sources = {space->exercise->statement, solution,
                                  space->exercise->kind == EXERCISE_PROGRAM};
    for (guint i = 0; i < space->examples->len; i++) {
        const Value *input = space->examples->pdata[i];
        for (guint j = 0; j < input->items->len; j++)
            if (!g_hash_table_contains(space->habits, callee_of(value_item(input, j))))
                learn_callee(space, callee_of(value_item(input, j)), &sources);
    }
}

static void add_constants(Space *space, const char *code)
{
    static Pattern number = {"(?<![\\w.])\\d{1,15}(?:\\.\\d{1,6})?(?![\\w.])"};
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(pattern_regex(&number), code, 0, &match);
    for (int i = 0; i < MAX_CONSTANTS && g_match_info_matches(match); i++) {
        g_autofree char *digits = g_match_info_fetch(match, 0);
        double real = g_ascii_strtod(digits, NULL);
        g_ptr_array_add(space->constants, value_new_integer(VALUE_INT, (gint64)real));
        g_ptr_array_add(space->constants, value_new_real(real));
        g_match_info_next(match, NULL);
    }
}

static void free_unless_null(gpointer value)
{
    if (value)
        value_free(value);
}

Space *space_new(const Exercise *exercise, const char *code)
{
    const Source *reference = exercise_solution(exercise, LANGUAGE_PYTHON);
    const char *solution = reference ? reference->code : "";
    Space *space = g_new(Space, 1);
    *space = (Space){
        .exercise = exercise,
        .random = g_rand_new_with_seed(SEED),
        .stored = g_ptr_array_new_with_free_func(free_unless_null),
        .examples = g_ptr_array_new(),
        .constants = g_ptr_array_new_with_free_func((GDestroyNotify)value_free),
        .pool = g_ptr_array_new(),
        .habits = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)habit_free),
        .layout =
            exercise->kind == EXERCISE_PROGRAM && !exercise->inputs ? guess_layout(exercise) : NULL,
    };
    for (guint i = 0; i < exercise->cases->len; i++) {
        Value *input = input_of(space, exercise->cases->pdata[i]);
        g_ptr_array_add(space->stored, input);
        if (input && !is_hidden(space, i) && input_weight(input) <= MAX_EXAMPLE_WEIGHT) {
            g_ptr_array_add(space->examples, input);
            g_ptr_array_extend_and_steal(space->pool, input_parts(input));
        }
    }
    add_constants(space, solution);
    add_constants(space, code);
    add_constants(space, exercise->statement);
    g_ptr_array_extend(space->pool, space->constants, NULL, NULL);
    if (!exercise->inputs && !statement_says(exercise->statement, SAYS_UNCHECKABLE))
        learn_habits(space, solution);
    return space;
}

void space_free(Space *space)
{
    g_hash_table_unref(space->habits);
    g_rand_free(space->random);
    g_ptr_array_unref(space->stored);
    g_ptr_array_unref(space->examples);
    g_ptr_array_unref(space->constants);
    g_ptr_array_unref(space->pool);
    g_clear_pointer(&space->layout, layout_free);
    g_free(space);
}

const Value *space_example(const Space *space, guint index)
{
    return is_hidden(space, index) ? NULL : space->stored->pdata[index];
}

static gboolean is_habitual(const Space *space, const Value *input, Reach reach)
{
    if (input->items->len == 0)
        return FALSE;
    for (guint i = 0; i < input->items->len; i++) {
        const Value *call = value_item(input, i);
        const Habit *habit = g_hash_table_lookup(space->habits, callee_of(call));
        if (!habit || !habit_admits(habit, call, reach))
            return FALSE;
    }
    return TRUE;
}

/* The first call is to the function or the constructor, and no other is. */
static gboolean add_typed_call(Case *test, const Exercise *exercise, const Value *call)
{
    guint index = test->calls->len > 0, count = index ? exercise->signatures->len : 1;
    const Signature *const *signatures = (const Signature *const *)exercise->signatures->pdata;
    while (index < count && !g_str_equal(signatures[index]->name, callee_of(call)))
        index++;
    if (index >= count)
        return FALSE;
    for (guint i = 1; i < call->items->len; i++)
        if (!compare_type(signature_parameter(signatures[index], i - 1)->type, value_item(call, i)))
            return FALSE;
    case_add_call(test, index, arguments_of(call));
    return TRUE;
}

/* It is compared as the first example of the same function is. */
static void write_statement(Case *test, const Space *space, const Value *call)
{
    for (guint i = space->stored->len; i-- > 0;) {
        const Value *input = space_example(space, i);
        const Case *model = space->exercise->cases->pdata[i];
        if (input && g_str_equal(callee_of(value_item(input, 0)), callee_of(call))) {
            test->by_truth = model->by_truth;
            test->by_identity = model->by_identity;
        }
    }
    GString *text = g_string_append_c(g_string_new(callee_of(call)), '(');
    for (guint i = 1; i < call->items->len; i++)
        value_write(g_string_append(text, i > 1 ? ", " : ""), value_item(call, i), NULL, NULL);
    test->expression = g_string_free(g_string_append_c(text, ')'), FALSE);
    test->statement = g_strdup(test->expression);
    test->setup = g_strdup("");
}

static gboolean write_program_input(Case *test, const Space *space, const Value *call)
{
    const Inputs *inputs = space->exercise->inputs;
    test->variables = arguments_of(call);
    for (guint i = 0; inputs && i < inputs->variables->len; i++)
        if (!compare_type(g_array_index(inputs->variables, Variable, i).type,
                          value_item(test->variables, i)))
            return FALSE;
    test->input.text = inputs ? inputs_write(inputs, test->variables)
                              : layout_write(space->layout, test->variables);
    return TRUE;
}

Case *space_case(const Space *space, const Value *input, Reach reach)
{
    const Exercise *exercise = space->exercise;
    guint calls = input->items->len;
    if (calls == 0 || (calls > 1) != (exercise->kind == EXERCISE_CLASS) ||
        (!exercise->inputs && !is_habitual(space, input, reach)))
        return NULL;

    g_autoptr(Case) test = case_new();
    test->place = g_strdup("a generated input");
    if (exercise->kind == EXERCISE_STATEMENTS)
        write_statement(test, space, value_item(input, 0));
    if (exercise->kind == EXERCISE_PROGRAM &&
        !write_program_input(test, space, value_item(input, 0)))
        return NULL;
    for (guint i = 0; exercise->kind <= EXERCISE_CLASS && i < calls; i++)
        if (!add_typed_call(test, exercise, value_item(input, i)))
            return NULL;
    return !exercise->inputs || inputs_admit_made(exercise, test) ? g_steal_pointer(&test) : NULL;
}

/* Random changes that keep it valid, and that make it heavier only while it is light. Takes
 * `input`. */
static Value *wander(const Space *space, Value *input, guint changes, guint size, Reach reach)
{
    double roomy = WEIGHT_FOR_EACH_SIZE * (size + 2.0);
    for (; changes > 0; changes--) {
        g_autoptr(Value) next = input_vary(input, space->pool, space->random);
        if (input_weight(next) > MAX(input_weight(input) + INPUT_PART_WEIGHT - 1, roomy))
            continue;
        gboolean is_described = space->exercise->inputs != NULL;
        g_autoptr(Case) test = is_described ? space_case(space, next, reach) : NULL;
        if (is_described ? test != NULL : is_habitual(space, next, reach)) {
            value_free(input);
            input = g_steal_pointer(&next);
        }
    }
    return input;
}

Value *space_draw(Space *space, guint size, Reach reach)
{
    if (space->exercise->inputs) {
        g_autoptr(Case) test = inputs_generate(space->exercise, space->random, size, NULL);
        Value *input = test ? input_of(space, test) : NULL;
        guint changes = g_rand_boolean(space->random) ? CHANGES_AFTER_DRAWING : 0;
        return input ? wander(space, input, changes, size, reach) : NULL;
    }
    if (g_hash_table_size(space->habits) == 0)
        return NULL;
    const Value *example =
        space->examples->pdata[g_rand_int_range(space->random, 0, (int)space->examples->len)];
    g_autoptr(GPtrArray) parts = input_parts(example);
    return wander(space, value_copy(example),
                  CHANGES_FOR_EACH_PART * MIN(parts->len, MAX_PARTS_VARIED), size, reach);
}
