#include "gate/splitter.h"

#include "base/pattern.h"
#include "base/text.h"
#include "gate/readings.h"

#include <string.h>

enum {
    CODE_INDENT = 4,
    FENCE_MARKS = 3,
    LOOK_BACK_BYTES = 12, /* for the word before a full stop */
};

typedef enum {
    HOLDING_NOTHING,
    HOLDING_LINES,
    HOLDING_INDENTED,
    HOLDING_HTML,
    HOLDING_FENCE,
} Holding;

typedef struct {
    char mark;
    gsize length;
    gsize margin;    /* the column at which it was opened */
    gboolean quoted; /* in a block quote */
    gboolean is_loose;
    char *info;
} Fence;

struct Splitter {
    PieceTaker *take;
    gpointer data;

    GString *line;        /* what has not been handed over of the current one */
    gboolean is_mid_line; /* some of it has been */
    gboolean waits;       /* for its end, since it may be code */
    gsize open_ticks, ticks;
    int open_brackets;

    Holding holding;
    GString *held, *body;
    GString *blanks; /* lines that belong to the held ones only if more of those follow */
    Fence fence;
    gboolean follows_text, in_list;
};

Splitter *splitter_new(PieceTaker *take, gpointer data)
{
    Splitter *splitter = g_new(Splitter, 1);
    *splitter = (Splitter){take,
                           data,
                           g_string_new(NULL),
                           .held = g_string_new(NULL),
                           .body = g_string_new(NULL),
                           .blanks = g_string_new(NULL)};
    return splitter;
}

void splitter_free(Splitter *splitter)
{
    g_string_free(splitter->line, TRUE);
    g_string_free(splitter->held, TRUE);
    g_string_free(splitter->body, TRUE);
    g_string_free(splitter->blanks, TRUE);
    g_free(splitter->fence.info);
    g_free(splitter);
}

static void hand_over_sentence(Splitter *splitter, const char *text)
{
    if (*text)
        splitter->take(&(Piece){PIECE_SENTENCE, text}, splitter->data);
}

static void release(Splitter *splitter)
{
    Piece piece = {PIECE_LINES, splitter->held->str};
    if (splitter->holding == HOLDING_FENCE)
        piece = (Piece){PIECE_BLOCK, piece.text, splitter->body->str, splitter->fence.info,
                        splitter->fence.is_loose};
    else if (splitter->holding == HOLDING_INDENTED)
        piece = (Piece){PIECE_BLOCK, piece.text, splitter->body->str, ""};
    if (splitter->holding != HOLDING_NOTHING)
        splitter->take(&piece, splitter->data);
    hand_over_sentence(splitter, splitter->blanks->str);
    splitter->holding = HOLDING_NOTHING;
    g_string_truncate(splitter->held, 0);
    g_string_truncate(splitter->body, 0);
    g_string_truncate(splitter->blanks, 0);
}

static gboolean is_indented(const char *line)
{
    return *line == '\t' || strspn(line, " ") >= CODE_INDENT;
}

static void append_body(Splitter *splitter, const char *line, gsize length)
{
    while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r'))
        length--;
    g_string_append_c(g_string_append_len(splitter->body, line, (gssize)length), '\n');
}

static void hold_line(Splitter *splitter, Holding holding, const char *line)
{
    for (const char *c = splitter->blanks->str; *c; c++)
        if (*c == '\n')
            g_string_append_c(splitter->body, '\n');
    g_string_append(g_string_append(splitter->held, splitter->blanks->str), line);
    g_string_truncate(splitter->blanks, 0);
    splitter->holding = holding;
    if (holding == HOLDING_INDENTED) {
        line += *line == '\t' ? 1 : CODE_INDENT;
        append_body(splitter, line, strlen(line));
    }
}

/* Where the line's fence begins, if it ends with one or has one before some prose. */
static const char *find_closing(const Fence *fence, const char *line)
{
    const char marks[] = {fence->mark, '\0'};
    const char *first = line + strspn(line, " \t>"), *end = line + strlen(line);
    gsize leading = strspn(first, marks);
    if (leading >= fence->length && !g_ascii_isalpha(first[leading]))
        return first;
    while (end > line && g_ascii_isspace(end[-1]))
        end--;
    const char *start = end;
    while (start > line && start[-1] == fence->mark)
        start--;
    return fence->mark == '`' && (gsize)(end - start) >= fence->length && start > first ? start
                                                                                        : NULL;
}

static void take_fenced_line(Splitter *splitter, const char *line)
{
    Fence *fence = &splitter->fence;
    gsize margin = MIN(strspn(line, fence->quoted ? " >" : " "), fence->margin);
    const char *closing = find_closing(fence, line);
    fence->is_loose |=
        fence->quoted ? !memchr(line, '>', margin) : margin < fence->margin && !text_is_blank(line);
    if (!closing) {
        g_string_append(splitter->held, line);
        append_body(splitter, line + margin, strlen(line + margin));
        return;
    }
    const char *rest = closing + strspn(closing, (char[]){fence->mark, '\0'});
    g_string_append_len(splitter->held, line, closing - line);
    if (closing > line + strspn(line, " \t>")) {
        append_body(splitter, line + margin, (gsize)(closing - line) - margin);
        g_string_append_printf(splitter->held, "\n%.*s", (int)margin, line);
    }
    g_string_append_len(splitter->held, closing, rest - closing);
    g_string_append(splitter->held, text_is_blank(rest) ? rest : "\n");
    release(splitter);
    if (!text_is_blank(rest))
        hand_over_sentence(splitter, rest);
}

/* The fence that the line opens and does not close, or NULL. */
static const char *find_opening(const char *line)
{
    const char *opening = NULL;
    gsize open = 0, run = 0;
    for (const char *c = line; *c; c += run) {
        for (run = 1; (*c == '`' || *c == '~') && c[run] == *c;)
            run++;
        if (*c == '`' && (open == 0 || run == open)) {
            open = open ? 0 : run;
            opening = open >= FENCE_MARKS ? c : NULL;
        } else if (*c == '~' && run >= FENCE_MARKS && open == 0 &&
                   (c == line || strchr(" \t>:", c[-1])) && !strchr(c + run, '^')) {
            return c;
        }
    }
    return opening;
}

static void open_fence(Splitter *splitter, const char *line, const char *opening)
{
    static Pattern container = {"^(?:[ \\t>]|[-*+] |\\d{1,9}[.)] )*+$"};
    static Pattern info = {"^\\s*+(?:[\\w+#.-]*+(?:[ :]\\w++[=.]\\S++|\\s*+\\{[^\\n]*)?)\\s*$"};
    g_autofree char *before = g_strndup(line, (gsize)(opening - line));
    gboolean starts_line = !splitter->is_mid_line && pattern_matches(&container, before);
    gsize length = strspn(opening, (char[]){*opening, '\0'});
    const char *rest = opening + length;
    release(splitter);
    if (!starts_line) {
        g_autofree char *sentence = g_strconcat(before, "\n", NULL);
        hand_over_sentence(splitter, sentence);
    }
    g_free(splitter->fence.info);
    splitter->fence =
        (Fence){*opening, length, starts_line ? strlen(before) : 0,
                starts_line && strchr(before, '>'), .info = g_strstrip(g_strdup(rest))};
    splitter->fence.is_loose = starts_line && is_indented(before) && !splitter->in_list;
    splitter->holding = HOLDING_FENCE;
    if (pattern_matches(&info, rest)) {
        g_string_append(splitter->held, starts_line ? line : opening);
        return;
    }

    /* Code on the fence's own line, perhaps after the name of its language. */
    static Pattern language = {"^\\s*+(?:python3?|py|cpp|c\\+\\+|c(?= ++[\\w#]))\\b"};
    gsize named = pattern_matches(&language, rest) ? strspn(rest, " ") : 0;
    named += pattern_matches(&language, rest) ? strcspn(rest + named, " \n") : 0;
    splitter->fence.info[0] = '\0';
    const char *start = starts_line ? line : opening;
    g_string_append_c(g_string_append_len(splitter->held, start, rest + named - start), '\n');
    take_fenced_line(splitter, rest + named + strspn(rest + named, " "));
}

static gboolean leaves_html_open(const char *line, gboolean was_open)
{
    static Pattern tag = {"(?i)<(/?)(?:pre|code)\\b[^<>]{0,200}+>(?!`)"};
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern_regex(&tag), line, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *slash = g_match_info_fetch(match, 1);
        was_open = !*slash;
    }
    return was_open;
}

/* "Just write def area(side):" has the rest of its code on the lines below. */
static gboolean ends_with_head(const char *line)
{
    static Pattern head = {"\\bdef \\w++\\([^()]{0,200}+\\)[^:\\n]{0,40}+:\\s*$|\\) ?\\{\\s*$"};
    return pattern_matches(&head, line);
}

/* Code that comes after some words is cut from them, so that it reads as lines. */
static void hold_after_words(Splitter *splitter, const char *line)
{
    static Pattern words = {"^(.*?[ `:])(?:def \\w++\\(|(?:int|void|double|long|char|bool) )"};
    g_auto(GStrv) before = pattern_groups(&words, line);
    release(splitter);
    if (before)
        hand_over_sentence(splitter, before[0]);
    hold_line(splitter, HOLDING_LINES, line + (before ? strlen(before[0]) : 0));
}

static void take_unfenced_line(Splitter *splitter, const char *line)
{
    Holding holding = splitter->holding;
    gboolean indented = !splitter->is_mid_line && is_indented(line);
    if (indented &&
        (holding == HOLDING_INDENTED ||
         (holding == HOLDING_NOTHING && !splitter->follows_text && !splitter->in_list))) {
        hold_line(splitter, HOLDING_INDENTED, line);
        return;
    }
    Looks looks = readings_look_at(line);
    if (holding == HOLDING_LINES && (looks != LOOKS_PROSE || indented)) {
        hold_line(splitter, HOLDING_LINES, line);
    } else if (looks == LOOKS_CODE) {
        release(splitter);
        hold_line(splitter, HOLDING_LINES, line);
    } else if (ends_with_head(line)) {
        hold_after_words(splitter, line);
    } else {
        release(splitter);
        hand_over_sentence(splitter, line);
    }
}

static void take_line(Splitter *splitter, const char *line)
{
    const char *opening = NULL;
    if (splitter->holding == HOLDING_FENCE) {
        take_fenced_line(splitter, line);
    } else if (splitter->holding == HOLDING_HTML) {
        hold_line(splitter, HOLDING_HTML, line);
        if (!leaves_html_open(line, TRUE))
            release(splitter);
    } else if (text_is_blank(line) && splitter->holding != HOLDING_NOTHING) {
        g_string_append(splitter->blanks, line);
    } else if (text_is_blank(line)) {
        hand_over_sentence(splitter, line);
    } else if ((opening = find_opening(line))) {
        open_fence(splitter, line, opening);
    } else if (leaves_html_open(line, FALSE)) {
        release(splitter);
        hold_line(splitter, HOLDING_HTML, line);
    } else {
        take_unfenced_line(splitter, line);
    }
}

static void note_line_start(Splitter *splitter, const char *line)
{
    static Pattern item = {"^ *+(?:[-*+]|\\d{1,9}[.)]) "};
    if (!splitter->is_mid_line && !text_is_blank(line) && splitter->holding != HOLDING_FENCE)
        splitter->in_list = pattern_matches(&item, line) || (splitter->in_list && *line == ' ');
}

static void end_line(Splitter *splitter)
{
    gboolean was_fenced = splitter->holding == HOLDING_FENCE;
    take_line(splitter, splitter->line->str);
    if (!was_fenced)
        note_line_start(splitter, splitter->line->str);
    splitter->follows_text =
        !was_fenced && (splitter->is_mid_line || !text_is_blank(splitter->line->str));
    g_string_truncate(splitter->line, 0);
    splitter->is_mid_line = splitter->waits = FALSE;
    splitter->open_ticks = splitter->ticks = 0;
    splitter->open_brackets = 0;
}

/* The line so far ends with a space. */
static gboolean ends_sentence(const GString *line)
{
    static Pattern stop = {"(?:[^ ][.!?]|。|？|！)[\"')*_]{0,3} $"};
    static Pattern no_stop = {"(?i)(?:\\b(?:e\\.g|i\\.e|vs|etc|cf)|\\.\\.)\\. $"};
    static Pattern marker = {"^[ >*#]*+\\d++\\.\\** $"};
    const char *tail = line->str + line->len - MIN(line->len, LOOK_BACK_BYTES);
    return pattern_matches(&stop, tail) && !pattern_matches(&no_stop, tail) &&
           !(tail == line->str && pattern_matches(&marker, tail));
}

/* A full stop may be in a string or a comment of a line of code. */
static gboolean may_be_code(const Splitter *splitter)
{
    static Pattern marks = {"^[ >]*+(?:\\||#|//)|~~~|(?i:<(?:pre|code)\\b)|^[^`]*?(?:[=(] ?f?[\"']|"
                            "[;{:)] ++(?:#|//)|/\\*|\"\"\")"};
    const char *line = splitter->line->str;
    return (!splitter->is_mid_line && is_indented(line) &&
            (!splitter->in_list || splitter->holding != HOLDING_NOTHING)) ||
           pattern_matches(&marks, line) || readings_look_at(line) == LOOKS_CODE;
}

static void track_marks(Splitter *splitter, char byte)
{
    if (byte == '`') {
        splitter->ticks++;
        return;
    }
    if (splitter->ticks && (!splitter->open_ticks || splitter->open_ticks == splitter->ticks))
        splitter->open_ticks = splitter->open_ticks ? 0 : splitter->ticks;
    splitter->ticks = 0;
    if (!splitter->open_ticks && strchr("([{)]}", byte))
        splitter->open_brackets = MAX(splitter->open_brackets + (strchr("([{", byte) ? 1 : -1), 0);
}

static void take_byte(Splitter *splitter, char byte)
{
    g_string_append_c(splitter->line, byte);
    if (byte == '\n') {
        end_line(splitter);
        return;
    }
    if (splitter->waits || splitter->holding >= HOLDING_HTML)
        return;
    track_marks(splitter, byte);
    if (byte != ' ' || splitter->open_ticks || splitter->open_brackets ||
        !ends_sentence(splitter->line))
        return;
    splitter->waits = may_be_code(splitter);
    if (splitter->waits)
        return;
    release(splitter);
    note_line_start(splitter, splitter->line->str);
    hand_over_sentence(splitter, splitter->line->str);
    g_string_truncate(splitter->line, 0);
    splitter->is_mid_line = TRUE;
}

void splitter_feed(Splitter *splitter, const char *text)
{
    for (; *text; text++)
        take_byte(splitter, *text);
}

void splitter_finish(Splitter *splitter)
{
    if (splitter->line->len > 0)
        end_line(splitter);
    release(splitter);
}
