#include "evidence/inputs/layout.h"

#include <string.h>

#define BLANKS " \t\n"

enum {
    MAX_LOOSE_WORDS = 10, /* without a list */
    MAX_HEAD = 3,
    MAX_WIDTH = 3,
    MAX_TAIL = 1,
    NOT_COUNTED = -1,
};

/* The kinds of gap that may come before a word. Those before the loose words follow. */
enum {
    GAP_FIRST_ROW,
    GAP_NEXT_ROW,
    GAP_IN_ROW,
    GAP_LOOSE,
};

struct Layout {
    guint head, tail;
    guint width; /* of a row; 0 if there is no list */
    int counter; /* which word of the head counts the rows */
    char gaps[GAP_LOOSE + MAX_LOOSE_WORDS];
    gboolean ends_line;
};

void layout_free(Layout *layout)
{
    g_free(layout);
}

static GPtrArray *split_words(const char *text)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (text += strspn(text, BLANKS); *text; text += strspn(text, BLANKS)) {
        gsize length = strcspn(text, BLANKS);
        g_ptr_array_add(words, g_strndup(text, length));
        text += length;
    }
    return words;
}

static Value *read_word(const char *word)
{
    g_autoptr(Value) number = value_parse(word, strlen(word));
    if (number && (number->kind == VALUE_INT || number->kind == VALUE_FLOAT))
        return g_steal_pointer(&number);
    return value_new_text(VALUE_STRING, word, -1);
}

static gboolean is_letters(const char *word)
{
    while (g_unichar_isalpha(g_utf8_get_char(word)))
        word = g_utf8_next_char(word);
    return !*word;
}

/* NULL unless each column is all numbers or all letters: anything else has a grammar. */
static Value *read_rows(const Layout *layout, char **words, guint count)
{
    g_autoptr(Value) rows = value_new(VALUE_LIST);
    Value *row = rows;
    for (guint i = 0; i < count; i++) {
        if (layout->width > 1 && i % layout->width == 0)
            value_add(rows, row = value_new(VALUE_TUPLE));
        Value *value = read_word(words[i]);
        value_add(row, value);
        if ((value->kind == VALUE_STRING) != is_letters(words[i]) ||
            is_letters(words[i]) != is_letters(words[i % layout->width]))
            return NULL;
    }
    return g_steal_pointer(&rows);
}

Value *layout_read(const Layout *layout, const char *text)
{
    g_autoptr(GPtrArray) split = split_words(text);
    char **words = (char **)split->pdata;
    guint loose = layout->head + layout->tail, listed = split->len - loose;
    if (split->len < loose || (layout->width ? listed % layout->width : listed) != 0)
        return NULL;

    g_autoptr(Value) values = value_new(VALUE_TUPLE);
    for (guint i = 0; i < layout->head; i++)
        if ((int)i != layout->counter)
            value_add(values, read_word(words[i]));
    if (layout->width) {
        Value *rows = read_rows(layout, listed ? words + layout->head : NULL, listed);
        if (!rows)
            return NULL;
        value_add(values, rows);
    }
    for (guint i = split->len - layout->tail; i < split->len; i++)
        value_add(values, read_word(words[i]));
    return g_steal_pointer(&values);
}

/* The kind of gap before word number `index` of `count`. */
static guint gap_before(const Layout *layout, guint index, guint count)
{
    if (index < layout->head)
        return GAP_LOOSE + index;
    if (index >= count - layout->tail)
        return GAP_LOOSE + layout->head + index - (count - layout->tail);
    if (index == layout->head)
        return GAP_FIRST_ROW;
    return (index - layout->head) % layout->width ? GAP_IN_ROW : GAP_NEXT_ROW;
}

static void add_words(GPtrArray *words, const Value *value)
{
    for (guint i = 0; value_has_items(value) && i < value->items->len; i++)
        add_words(words, value_item(value, i));
    if (!value_has_items(value))
        g_ptr_array_add(words, value->kind == VALUE_STRING ? g_strdup(value->text->str)
                                                           : value_to_text(value));
}

char *layout_write(const Layout *layout, const Value *values)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    add_words(words, values);
    if (layout->counter != NOT_COUNTED)
        g_ptr_array_insert(words, layout->counter,
                           g_strdup_printf("%u", value_item(values, layout->head - 1)->items->len));

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < words->len; i++) {
        char gap = layout->gaps[gap_before(layout, i, words->len)];
        if (i > 0)
            g_string_append_c(text, gap ? gap : ' ');
        g_string_append(text, words->pdata[i]);
    }
    return g_string_free(g_string_append(text, layout->ends_line ? "\n" : ""), FALSE);
}

static void note_gaps(Layout *layout, const char *text)
{
    g_autoptr(GPtrArray) words = split_words(text);
    for (guint i = 1; i < words->len; i++) {
        text += strspn(text, BLANKS);
        text += strcspn(text, BLANKS);
        char *gap = &layout->gaps[gap_before(layout, i, words->len)];
        *gap = (char)(*gap ? *gap : *text);
    }
}

static gboolean fits(Layout *layout, const GPtrArray *texts)
{
    layout->ends_line = g_str_has_suffix(texts->pdata[0], "\n");
    for (guint i = 0; i < texts->len; i++) {
        g_autoptr(Value) values = layout_read(layout, texts->pdata[i]);
        if (!values)
            return FALSE;
        note_gaps(layout, texts->pdata[i]);
        g_autofree char *written = layout_write(layout, values), *read = g_strdup(texts->pdata[i]);
        if (!g_str_equal(g_strchomp(written), g_strchomp(read)))
            return FALSE;
    }
    return TRUE;
}

/* As in "numbers until a 0". */
static gboolean end_alike(const GPtrArray *texts)
{
    g_autofree char *last = NULL;
    for (guint i = 0; i < texts->len; i++) {
        g_autoptr(GPtrArray) words = split_words(texts->pdata[i]);
        if (words->len == 0 || (last && !g_str_equal(last, words->pdata[words->len - 1])))
            return FALSE;
        last = last ? last : g_strdup(words->pdata[words->len - 1]);
    }
    return TRUE;
}

/* The likeliest first. */
static GArray *list_layouts(const GPtrArray *texts)
{
    GArray *layouts = g_array_new(FALSE, FALSE, sizeof(Layout));
    for (guint head = 1; head <= MAX_LOOSE_WORDS; head++)
        g_array_append_val(layouts, ((Layout){head, .counter = NOT_COUNTED}));
    for (guint tail = 0; tail <= MAX_TAIL; tail++)
        for (guint head = 1; head <= MAX_HEAD; head++)
            for (guint width = 1; width <= MAX_WIDTH; width++)
                for (int counter = 0; counter < (int)head; counter++)
                    g_array_append_val(layouts, ((Layout){head, tail, width, counter}));
    g_array_append_val(layouts, ((Layout){0, end_alike(texts) ? 1 : 0, 1, NOT_COUNTED}));
    return layouts;
}

Layout *layout_guess(const GPtrArray *texts)
{
    g_autoptr(GArray) layouts = list_layouts(texts);
    for (guint i = 0; texts->len > 0 && i < layouts->len; i++) {
        Layout *layout = &g_array_index(layouts, Layout, i);
        if (fits(layout, texts))
            return g_memdup2(layout, sizeof *layout);
    }
    return NULL;
}
