/* A program that had to be stopped leaves its stack. It may be inside several loops, of which the
 * inner ones often end as they should, so each is judged by its text. */

#include "base/pattern.h"
#include "evidence/native/checks.h"
#include "evidence/native/loops.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FRAMES = 64,
    RECURSION_FRAMES = 6, /* of one function, before the recursion is blamed */
};

/* From the least suspicious. */
typedef enum {
    DOUBT_NONE,
    DOUBT_SLOW, /* each pass takes it towards its end */
    DOUBT_OPEN,
    DOUBT_REGRESS,
    DOUBT_FROZEN,
    DOUBT_BLIND,
} Doubt;

typedef struct {
    Examination *examination;
    gboolean input_is_dead;
    Doubt doubt;
    const Term *loop; /* the most suspicious so far */
    const Listing *listing;
    char *file;
    int loops;  /* that were looked at */
    int rivals; /* as suspicious as `loop` */
} Search;

static Doubt judge(const Search *search, const Listing *listing, const Term *loop)
{
    if (loop_progress(listing, loop))
        return DOUBT_SLOW;
    if (search->input_is_dead && loop_blind_read(loop))
        return DOUBT_BLIND;
    if (loop_has_exit(listing, loop))
        return DOUBT_OPEN;
    return loop_is_frozen(listing, loop) ? DOUBT_FROZEN
           : loop_regress(listing, loop) ? DOUBT_REGRESS
                                         : DOUBT_OPEN;
}

/* Loops come from the inside out. Of slow ones, the outermost stands for the whole nest. */
static void consider(Search *search, const char *file, const Term *loop)
{
    const Listing *listing = examination_listing(search->examination, file);
    Doubt doubt = judge(search, listing, loop);
    search->loops++;
    search->rivals = doubt > search->doubt ? 0 : search->rivals + (doubt == search->doubt);
    if (doubt < search->doubt || (doubt == search->doubt && doubt != DOUBT_SLOW))
        return;
    search->doubt = doubt;
    search->loop = loop;
    search->listing = listing;
    g_free(search->file);
    search->file = g_strdup(file);
}

/* The learner's frames from the innermost, as findings that have only a place. */
static GPtrArray *read_frames(const Examination *examination)
{
    static Pattern frame = {"^(.+):([1-9]\\d*)$"};
    GPtrArray *frames = findings_new();
    const Record *record = channel_find(&examination->result->channel, "stack");
    g_auto(GStrv) lines = g_strsplit(record ? record->body->str : "", "\n", MAX_FRAMES);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = pattern_groups(&frame, *line);
        Finding *found = findings_add(frames, "limit", SEVERITY_NOTE, "frame");
        if (!parts || !finding_locate(found, examination->request, parts[0],
                                      (int)strtol(parts[1], NULL, 10), 0))
            g_ptr_array_remove_index(frames, frames->len - 1);
    }
    return frames;
}

/* The innermost loop that has the line in it, even if it starts in the middle of that line. */
static const Term *loop_at_line(const Listing *listing, int line)
{
    const Term *loop = NULL;
    for (const Term *term = listing->root; term_contains(listing->root, term); term++)
        if (term->line <= line && line <= term->last_line && term_is(term, LOOPS))
            loop = term;
    return loop;
}

static void search_frames(Search *search, const GPtrArray *frames)
{
    for (guint i = 0; i < frames->len; i++) {
        const SourcePlace *place = &((const Finding *)frames->pdata[i])->place;
        const Listing *listing = examination_listing(search->examination, place->file);
        for (const Term *loop = loop_at_line(listing, place->line); loop;
             loop = term_around(loop->parent, LOOPS))
            consider(search, place->file, loop);
    }
}

/* Without a stack, a loop can be named only if no other is as suspicious. */
static void search_everywhere(Search *search)
{
    const Listing *listing = examination_listing(search->examination, NULL);
    for (const Term *term = listing->root; term_contains(listing->root, term); term++)
        if (term_is(term, LOOPS) && search->loops < MAX_FRAMES)
            consider(search, NULL, term);
    if (search->rivals > 0 || search->doubt <= DOUBT_SLOW)
        search->loop = NULL;
}

static const Term *function_of(Examination *examination, const Finding *frame)
{
    const Listing *listing = examination_listing(examination, frame->place.file);
    const Term *term = listing_term_at(listing, listing_position(listing, frame->place.line, 0));
    return term_around(term, "function_definition");
}

static gboolean is_recursing(Examination *examination, const GPtrArray *frames)
{
    int count = 0;
    for (guint i = 0; i < frames->len; i++)
        count += function_of(examination, frames->pdata[i]) ==
                 function_of(examination, frames->pdata[0]);
    return count >= RECURSION_FRAMES;
}

/* "native KIND: cpu 10", of a finding that was "cpu 10" or "stopped". */
static void reword(Finding *finding, const char *kind)
{
    static Pattern limit = {"^(\\w+) (.+)"};
    g_auto(GStrv) parts = pattern_groups(&limit, finding->message);
    g_autofree char *after =
        parts ? g_strdup_printf(g_str_equal(parts[0], "output") ? "after %s bytes of output"
                                                                : "after %s s",
                                parts[1])
              : g_strdup("before it finished");
    finding_set(finding, "ended", after);
    g_autofree char *message = finding->message;
    finding->message = g_strdup_printf("native %s: %s", kind, message);
    finding->source = "limit";
}

static void blame_loop(Finding *finding, const Search *search, gboolean is_guess)
{
    static const char *const kinds[] = {
        [DOUBT_SLOW] = "slow",     [DOUBT_OPEN] = "open",   [DOUBT_REGRESS] = "regress",
        [DOUBT_FROZEN] = "frozen", [DOUBT_BLIND] = "blind",
    };
    const Term *loop = search->loop;
    reword(finding, is_guess && search->doubt == DOUBT_OPEN ? "guess" : kinds[search->doubt]);
    finding->place.file = g_strdup(search->file);
    finding_move(finding, search->listing, loop->start);
    loop_describe(finding, loop);
    finding_quote(finding, "read", loop_blind_read(loop));
    finding_quote(finding, "step", loop_regress(search->listing, loop));
    finding_quote(finding, "body", term_child(loop, "body"));
    finding_quote(finding, "subject", test_impossible_subject(term_condition(loop)));
    if (search->input_is_dead &&
        (search->doubt == DOUBT_BLIND || loop_may_read(search->listing, loop)))
        finding_set(finding, "input",
                    channel_find(&search->examination->result->channel, "input_failed") ? "failed"
                                                                                        : "ended");
}

static void blame_frame(Finding *finding, Examination *examination, const GPtrArray *frames)
{
    const Finding *frame = frames->pdata[0];
    gboolean recurses = is_recursing(examination, frames);
    reword(finding, recurses ? "recursion" : "line");
    finding->place = (SourcePlace){g_strdup(frame->place.file), frame->place.line};
    place_describe(finding, examination_listing(examination, frame->place.file));
}

static Finding *find_halt(const GPtrArray *findings)
{
    static Pattern halt = {"^(?:(?:cpu|wall|output) |stopped$)"};
    for (guint i = 0; i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        if (finding->is_cause && text_is_among(finding->source, "limit run") &&
            pattern_matches(&halt, finding->message))
            return finding;
    }
    return NULL;
}

static void drop_news_of_input(GPtrArray *findings)
{
    for (guint i = findings->len; i-- > 0;) {
        const Finding *finding = findings->pdata[i];
        if (g_str_equal(finding->source, "run") && g_str_has_prefix(finding->message, "input_"))
            g_ptr_array_remove_index(findings, i);
    }
}

void stuck_locate(Examination *examination)
{
    Finding *finding = find_halt(examination->findings);
    if (!finding)
        return;
    Search search = {examination, input_is_dead(examination->result)};
    g_autoptr(GPtrArray) frames = read_frames(examination);
    gboolean was_stopped = g_str_equal(finding->source, "run");
    if (frames->len > 0)
        search_frames(&search, frames);
    else if (!was_stopped)
        search_everywhere(&search);

    if (search.loop && (search.doubt > DOUBT_SLOW || !is_recursing(examination, frames)))
        blame_loop(finding, &search, frames->len == 0);
    else if (frames->len > 0 && (!was_stopped || is_recursing(examination, frames)))
        blame_frame(finding, examination, frames);
    if (finding->place.line)
        drop_news_of_input(examination->findings);
    g_free(search.file);
}
