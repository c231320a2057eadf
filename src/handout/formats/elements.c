#include "handout/formats/elements.h"

#include "base/error.h"
#include "handout/formats/marker.h"

#include <stdlib.h>
#include <string.h>

/* In order of name. `head` is not unseen: libxml2 leaves in it what it does not know to end it. */
static const Element known[] = {
    {"a", ROLE_INLINE},
    {"abbr", ROLE_INLINE},
    {"address", ROLE_BLOCK},
    {"article", ROLE_BLOCK},
    {"aside", ROLE_BLOCK},
    {"audio", ROLE_UNSEEN},
    {"b", ROLE_INLINE, AS_STRONG},
    {"big", ROLE_INLINE},
    {"blockquote", ROLE_BLOCK},
    {"br", ROLE_BREAK},
    {"button", ROLE_UNSEEN},
    {"caption", ROLE_BLOCK},
    {"center", ROLE_BLOCK},
    {"cite", ROLE_INLINE, AS_EMPHASIS},
    {"code", ROLE_INLINE, AS_CODE},
    {"col", ROLE_VOID},
    {"colgroup", ROLE_VOID},
    {"dd", ROLE_BLOCK},
    {"del", ROLE_STRUCK},
    {"details", ROLE_BLOCK},
    {"dfn", ROLE_INLINE, AS_EMPHASIS},
    {"div", ROLE_BLOCK},
    {"dl", ROLE_BLOCK},
    {"dt", ROLE_BLOCK, AS_STRONG},
    {"em", ROLE_INLINE, AS_EMPHASIS},
    {"fieldset", ROLE_BLOCK},
    {"figcaption", ROLE_BLOCK},
    {"figure", ROLE_BLOCK},
    {"font", ROLE_INLINE},
    {"footer", ROLE_UNSEEN},
    {"form", ROLE_BLOCK},
    {"h1", ROLE_HEADING, .number = 1},
    {"h2", ROLE_HEADING, .number = 2},
    {"h3", ROLE_HEADING, .number = 3},
    {"h4", ROLE_HEADING, .number = 4},
    {"h5", ROLE_HEADING, .number = 5},
    {"h6", ROLE_HEADING, .number = 6},
    {"header", ROLE_BLOCK},
    {"hr", ROLE_BLOCK},
    {"i", ROLE_INLINE, AS_EMPHASIS},
    {"iframe", ROLE_UNSEEN},
    {"img", ROLE_VOID},
    {"ins", ROLE_INLINE, AS_EMPHASIS},
    {"kbd", ROLE_INLINE, AS_CODE | AS_EMPHASIS},
    {"legend", ROLE_BLOCK},
    {"li", ROLE_ITEM},
    {"link", ROLE_VOID},
    {"main", ROLE_BLOCK},
    {"mark", ROLE_INLINE, AS_EMPHASIS},
    {"meta", ROLE_VOID},
    {"nav", ROLE_UNSEEN},
    {"noscript", ROLE_UNSEEN},
    {"ol", ROLE_LIST, .number = 1, .counting = '1', .delimiter = '.'},
    {"p", ROLE_BLOCK},
    {"pre", ROLE_LISTING},
    {"rt", ROLE_UNSEEN},
    {"s", ROLE_STRUCK},
    {"samp", ROLE_INLINE, AS_CODE},
    {"script", ROLE_UNSEEN},
    {"section", ROLE_BLOCK},
    {"select", ROLE_UNSEEN},
    {"small", ROLE_INLINE},
    {"span", ROLE_INLINE},
    {"strike", ROLE_STRUCK},
    {"strong", ROLE_INLINE, AS_STRONG},
    {"style", ROLE_UNSEEN},
    {"sub", ROLE_INLINE},
    {"summary", ROLE_BLOCK},
    {"sup", ROLE_INLINE, AS_RAISED},
    {"svg", ROLE_UNSEEN},
    {"table", ROLE_BLOCK},
    {"tbody", ROLE_VOID},
    {"td", ROLE_CELL},
    {"template", ROLE_UNSEEN},
    {"textarea", ROLE_LISTING},
    {"tfoot", ROLE_VOID},
    {"th", ROLE_CELL},
    {"thead", ROLE_VOID},
    {"title", ROLE_UNSEEN},
    {"tr", ROLE_ROW},
    {"tt", ROLE_INLINE, AS_CODE},
    {"u", ROLE_INLINE, AS_EMPHASIS},
    {"ul", ROLE_LIST},
    {"var", ROLE_INLINE, AS_EMPHASIS},
    {"video", ROLE_UNSEEN},
    {"wbr", ROLE_VOID},
    {"xmp", ROLE_LISTING},
};

/* An open element, with what it inherits. */
typedef struct {
    Element element;
    BlockKind kind; /* of the text in it */
    Styles styles;
    int level, rank; /* how many items it lies in; its heading's level */
    int list, row;   /* the indexes of the innermost of each, or 0 */
    int cells;       /* a row's so far, or -1 once it has come apart into other blocks */
    gboolean is_unseen;
} Frame;

struct Elements {
    Flow *flow;
    Frame frames[ELEMENTS_MAX_DEPTH + 1]; /* the first is the document */
    int top;
    char *marker;        /* of an item that has no text yet */
    gboolean is_between; /* the next text begins a block */
    gboolean has_line;   /* there is text since the last line break */
};

Elements *elements_new(Flow *flow)
{
    Elements *elements = g_new0(Elements, 1);
    elements->flow = flow;
    elements->frames[0].kind = BLOCK_PARAGRAPH;
    elements->is_between = TRUE;
    return elements;
}

void elements_free(Elements *elements)
{
    g_free(elements->marker);
    g_free(elements);
}

static int compare_name(const void *name, const void *element)
{
    return g_ascii_strcasecmp(name, ((const Element *)element)->name);
}

Element element_named(const char *name)
{
    const Element *found = bsearch(name, known, G_N_ELEMENTS(known), sizeof *known, compare_name);
    return found ? *found : (Element){"", ROLE_UNKNOWN};
}

static BlockKind kind_in(const Elements *elements, const Frame *frame)
{
    gboolean is_apart = frame->kind == BLOCK_ROW && elements->frames[frame->row].cells < 0;
    return is_apart ? BLOCK_PARAGRAPH : frame->kind;
}

static void break_line(Elements *elements)
{
    flow_break(elements->flow);
    elements->has_line = FALSE;
}

/* A block's edge within a row, a heading or a listing only ends a line. */
static void pass_edge(Elements *elements, const Frame *outer)
{
    if (kind_in(elements, outer) == BLOCK_PARAGRAPH)
        elements->is_between = TRUE;
    else if (elements->has_line)
        break_line(elements);
}

/* For an element that no row can hold. */
static void begin_apart(Elements *elements, Frame *frame, BlockKind kind)
{
    elements->frames[frame->row].cells = -1;
    frame->kind = kind;
    elements->is_between = TRUE;
}

static void open_item(Elements *elements, Frame *frame)
{
    Element *list = &elements->frames[frame->list].element;
    if (frame->element.number)
        list->number = frame->element.number;
    g_autofree char *number = marker_spell(list->number++, list->counting);
    g_free(elements->marker);
    elements->marker =
        list->counting ? g_strdup_printf("%s%c", number, list->delimiter) : g_strdup("•");
    frame->level += !frame->list;
    begin_apart(elements, frame, BLOCK_PARAGRAPH);
}

static void open_row(Elements *elements, Frame *frame)
{
    begin_apart(elements, frame, BLOCK_ROW);
    frame->row = elements->top;
    flow_begin(elements->flow, BLOCK_ROW, frame->level, NULL);
    elements->is_between = FALSE;
}

static void open_cell(Elements *elements, const Frame *frame)
{
    if (kind_in(elements, frame) != BLOCK_ROW)
        pass_edge(elements, frame);
    else if (elements->frames[frame->row].cells++ > 0)
        flow_next_cell(elements->flow);
}

static void enter(Elements *elements, Frame *frame)
{
    switch (frame->element.role) {
    case ROLE_BLOCK:
        pass_edge(elements, frame);
        break;
    case ROLE_HEADING:
        frame->rank = frame->element.number;
        begin_apart(elements, frame, BLOCK_HEADING);
        break;
    case ROLE_LISTING:
        begin_apart(elements, frame, BLOCK_CODE);
        break;
    case ROLE_LIST:
        frame->list = elements->top;
        frame->level++;
        begin_apart(elements, frame, BLOCK_PARAGRAPH);
        break;
    case ROLE_ITEM:
        open_item(elements, frame);
        break;
    case ROLE_ROW:
        open_row(elements, frame);
        break;
    case ROLE_CELL:
        open_cell(elements, frame);
        break;
    default:
        break;
    }
}

static void close_top(Elements *elements)
{
    const Frame *frame = &elements->frames[elements->top--];
    Role role = frame->is_unseen ? ROLE_UNSEEN : frame->element.role;
    if (role == ROLE_BLOCK || role == ROLE_CELL)
        pass_edge(elements, frame);
    else if (role > ROLE_BLOCK)
        elements->is_between = TRUE;
    if (role == ROLE_ITEM)
        g_clear_pointer(&elements->marker, g_free);
}

gboolean elements_open(Elements *elements, Element element)
{
    const Frame *outer = &elements->frames[elements->top];
    if (element.role == ROLE_BREAK && !outer->is_unseen)
        break_line(elements);
    if (element.role == ROLE_BREAK || element.role == ROLE_VOID)
        return TRUE;
    if (elements->top == ELEMENTS_MAX_DEPTH)
        return FALSE;

    Frame *frame = &elements->frames[++elements->top];
    *frame = *outer;
    frame->element = element;
    frame->styles |= element.styles;
    frame->cells = 0;
    frame->is_unseen |= element.role == ROLE_UNSEEN || element.role == ROLE_STRUCK;
    if (!frame->is_unseen)
        enter(elements, frame);
    return TRUE;
}

void elements_close(Elements *elements, const char *name)
{
    int index = elements->top;
    while (index > 0 && strcmp(elements->frames[index].element.name, name) != 0)
        index--;
    while (index > 0 && elements->top >= index)
        close_top(elements);
}

static gboolean is_white(const char *text, gssize length)
{
    for (gssize i = 0; length < 0 ? text[i] : i < length; i++)
        if (!g_ascii_isspace(text[i]))
            return FALSE;
    return TRUE;
}

static void begin_block(Elements *elements, const Frame *frame)
{
    BlockKind kind = kind_in(elements, frame);
    g_autofree char *marker = g_steal_pointer(&elements->marker);
    if (kind == BLOCK_PARAGRAPH && marker)
        flow_begin(elements->flow, BLOCK_ITEM, frame->level, marker);
    else
        flow_begin(elements->flow, kind, kind == BLOCK_HEADING ? frame->rank : frame->level, NULL);
    elements->is_between = FALSE;
}

/* The innermost element, ready for the text. NULL if the text does not count. */
static const Frame *make_room(Elements *elements, const char *text, gssize length)
{
    const Frame *frame = &elements->frames[elements->top];
    if (frame->is_unseen ||
        (elements->is_between && frame->kind != BLOCK_CODE && is_white(text, length)))
        return NULL;
    if (elements->is_between)
        begin_block(elements, frame);
    gsize size = length < 0 ? strlen(text) : (gsize)length;
    elements->has_line = size > 0 ? text[size - 1] != '\n' : elements->has_line;
    return frame;
}

void elements_add(Elements *elements, const char *text, gssize length)
{
    const Frame *frame = make_room(elements, text, length);
    if (frame)
        flow_add(elements->flow, text, length, frame->styles);
}

void elements_add_for(Elements *elements, const char *text, const char *source, gsize length)
{
    const Frame *frame = make_room(elements, text, -1);
    if (frame)
        flow_add_for(elements->flow, text, source, length, frame->styles);
}

Sheet *elements_refuse_depth(const char *name, GError **error)
{
    error_set(error, HONE_ERROR_TOO_LARGE,
              "\"%s\" is nested too deeply: a handout's markup can have %d levels. Save it as a "
              "PDF, or paste its text.",
              name, ELEMENTS_MAX_DEPTH);
    return NULL;
}
