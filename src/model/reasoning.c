#include "model/reasoning.h"

#include <string.h>

#define THINK_OPEN "<think>"
#define THINK_CLOSE "</think>"

static const struct {
    const char *open, *close;
} tags[] = {
    {THINK_OPEN, THINK_CLOSE},
    {"<thinking>", "</thinking>"},
    {"<thought>", "</thought>"},
    {"[THINK]", "[/THINK]"},                                /* Magistral */
    {"<|channel>thought", "<channel|>"},                    /* Gemma 4 */
    {"<|channel|>analysis", "<|channel|>final<|message|>"}, /* gpt-oss */
};

void reasoning_init(ReasoningFilter *filter, gboolean expect_only_closing_tag)
{
    *filter = (ReasoningFilter){
        .state = expect_only_closing_tag ? REASONING_PRESUMED : REASONING_UNKNOWN,
        .may_be_unopened = TRUE,
        .held = g_string_new(NULL),
    };
}

void reasoning_clear(ReasoningFilter *filter)
{
    g_string_free(filter->held, TRUE);
}

static void drop(GString *text, gsize length)
{
    g_string_erase(text, 0, (gssize)length);
}

static void trim_start(GString *text)
{
    drop(text, strspn(text->str, " \t\r\n"));
}

/* How many bytes at the end of `text` could be the start of `tag`. */
static gsize partial_tag_length(const GString *text, const char *tag)
{
    gsize length = MIN(text->len, strlen(tag) - 1);
    while (length > 0 && strncmp(text->str + text->len - length, tag, length) != 0)
        length--;
    return length;
}

static void look_for_opening(ReasoningFilter *filter)
{
    trim_start(filter->held);
    gboolean undecided = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(tags); i++) {
        if (g_str_has_prefix(filter->held->str, tags[i].open)) {
            filter->state = REASONING_INSIDE;
            filter->closing_tag = tags[i].close;
            filter->seen = TRUE;
            filter->may_be_unopened = FALSE;
            return;
        }
        undecided |= g_str_has_prefix(tags[i].open, filter->held->str);
    }
    if (!undecided)
        filter->state = REASONING_OVER;
}

static void look_for_closing(ReasoningFilter *filter)
{
    GString *held = filter->held;
    const char *tag = filter->closing_tag, *close = strstr(held->str, tag);
    drop(held, close ? (gsize)(close - held->str) + strlen(tag)
                     : held->len - partial_tag_length(held, tag));
    if (close)
        filter->state = REASONING_OVER;
}

/* A reply that has shown the opening tag, or has a backtick before the closing one, is writing
 * about tags. `fresh` is where the newest text begins. */
static void look_for_unopened(ReasoningFilter *filter, gsize fresh)
{
    GString *held = filter->held;
    const char *start = held->str + fresh - MIN(fresh, strlen(THINK_CLOSE));
    const char *close = strstr(start, THINK_CLOSE), *open = strstr(start, THINK_OPEN);
    gboolean quoted = (open && (!close || open < close)) ||
                      (close && (close > held->str ? close[-1] : filter->last_shown) == '`');
    if (quoted && filter->state != REASONING_PRESUMED) {
        filter->may_be_unopened = FALSE;
    } else if (close) {
        drop(held, (gsize)(close - held->str) + strlen(THINK_CLOSE));
        filter->state = REASONING_OVER;
        filter->seen = filter->unopened = TRUE;
        filter->may_be_unopened = FALSE;
    }
}

static void release(ReasoningFilter *filter, gsize kept, GString *answer)
{
    gsize length = filter->held->len - kept;
    if (length == 0)
        return;
    filter->state = REASONING_ANSWERING;
    filter->last_shown = filter->held->str[length - 1];
    g_string_append_len(answer, filter->held->str, (gssize)length);
    drop(filter->held, length);
}

/* The end of what is held, if the next text could make it one of look_for_unopened's signs. */
static gsize doubtful_length(const ReasoningFilter *filter)
{
    const GString *held = filter->held;
    if (!filter->may_be_unopened)
        return 0;
    gsize closing = partial_tag_length(held, THINK_CLOSE),
          opening = partial_tag_length(held, THINK_OPEN);
    return MAX(closing, opening);
}

void reasoning_feed(ReasoningFilter *filter, const char *text, GString *answer)
{
    gsize fresh = filter->state == REASONING_PRESUMED ? filter->held->len : 0;
    g_string_append(filter->held, text);
    if (filter->state == REASONING_UNKNOWN)
        look_for_opening(filter);
    if (filter->state == REASONING_INSIDE)
        look_for_closing(filter);
    if (filter->state == REASONING_UNKNOWN || filter->state == REASONING_INSIDE)
        return;

    if (filter->may_be_unopened)
        look_for_unopened(filter, fresh);
    if (filter->state == REASONING_PRESUMED) {
        filter->seen |= filter->held->len > 0;
        return;
    }
    if (filter->state == REASONING_OVER)
        trim_start(filter->held);
    release(filter, doubtful_length(filter), answer);
}

void reasoning_note_field(ReasoningFilter *filter)
{
    filter->seen = TRUE;
    filter->may_be_unopened = FALSE;
    if (filter->state == REASONING_PRESUMED)
        filter->state = REASONING_UNKNOWN;
}

void reasoning_end(ReasoningFilter *filter, gboolean whole, GString *answer)
{
    if (filter->state == REASONING_INSIDE || (filter->state == REASONING_PRESUMED && !whole))
        return;
    filter->misjudged = filter->state == REASONING_PRESUMED;
    if (filter->state != REASONING_ANSWERING)
        trim_start(filter->held);
    release(filter, 0, answer);
}
