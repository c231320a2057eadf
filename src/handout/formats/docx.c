#include "handout/formats/docx.h"

#include "base/error.h"
#include "base/pattern.h"
#include "base/text.h"
#include "handout/formats/docx_look.h"
#include "handout/formats/docx_math.h"
#include "handout/formats/elements.h"
#include "handout/formats/zip.h"

#include <libxml/parser.h>

enum {
    MAX_PART_BYTES = 32 << 20,
    MAX_CELL_LINES = 2,
    INDENT_STEP = 720, /* Word's own, from one level of a list to the next */
    INDENT_SLACK = 120,
};

typedef enum {
    PART_DOCUMENT,
    PART_STYLES,
    PART_NUMBERING,
    PART_PROPERTIES,
    PART_COUNT,
} Part;

static Pattern part_names[PART_COUNT] = {{"^word/document\\d*\\.xml$"},
                                         {"^word/styles\\d*\\.xml$"},
                                         {"^word/numbering\\d*\\.xml$"},
                                         {"^docProps/core\\.xml$"}};

typedef struct {
    xmlDoc *parts[PART_COUNT];
} Package;

typedef struct {
    Writer *writer;
    Flow *flow;
    Looks *looks;
    int indents[LOOK_LEVELS], depth; /* of the items that are open */
    gboolean is_in_row;
} Reader;

/* The paragraph in hand. */
typedef struct {
    Look look;
    GPtrArray *boxes; /* the text boxes that are anchored in it, to be read after it */
    gboolean has_text;
} Paragraph;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

static void package_clear(Package *package)
{
    for (int i = 0; i < PART_COUNT; i++)
        xmlFreeDoc(package->parts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Package, package_clear)

static gboolean refuse_damaged(const char *name, GError **error)
{
    return error_set(error, HONE_ERROR_INVALID,
                     "\"%s\" is a damaged Word document. Download it again, or open it in Word and "
                     "save it.",
                     name);
}

/* libxml2 refuses more than 256 levels, which bounds every recursion over the tree. */
static xmlDoc *parse_part(const char *name, GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    if (xml_is_too_long(text, size)) {
        writer_refuse_length(name, error);
        return NULL;
    }
    xmlInitParser();
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    g_autoptr(xmlDoc) part =
        xmlCtxtReadMemory(parser, text ? text : "", (int)size, NULL, NULL,
                          XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (part && !part->intSubset) /* Word takes no DTD either. */
        return g_steal_pointer(&part);
    if (parser->nameMax > ELEMENTS_MAX_DEPTH)
        elements_refuse_depth(name, error);
    else
        refuse_damaged(name, error);
    return NULL;
}

static gboolean package_load(Package *package, const HandoutFile *file, GError **error)
{
    g_autoptr(Zip) zip = zip_open(file->name, file->bytes);
    g_autoptr(GError) failure = NULL;
    for (const ZipEntry *entry; !failure && (entry = zip_next(zip, &failure));) {
        for (int i = 0; i < PART_COUNT; i++) {
            if (package->parts[i] || !pattern_matches(&part_names[i], entry->name))
                continue;
            g_autoptr(GBytes) bytes = zip_content(zip, MAX_PART_BYTES, &failure);
            package->parts[i] = bytes ? parse_part(file->name, bytes, &failure) : NULL;
        }
    }
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    return package->parts[PART_DOCUMENT] || refuse_damaged(file->name, error);
}

static const xmlNode *root_of(const Package *package, Part part)
{
    return package->parts[part] ? xmlDocGetRootElement(package->parts[part]) : NULL;
}

/* Deleted text, the second copy of a drawing that is kept for old programs, and properties. */
static gboolean is_passed_over(const xmlNode *node)
{
    return node->type != XML_ELEMENT_NODE || xml_is(node, "del moveFrom Fallback rt pPr rPr sdtPr");
}

static Styles styles_of(const Look *look)
{
    gboolean is_marked = look_is(look, LOOK_ITALIC) || look_is(look, LOOK_UNDERLINED) ||
                         look_is(look, LOOK_COLOURED) || look_is(look, LOOK_HIGHLIGHTED);
    Styles styles = (look_is(look, LOOK_TYPEWRITER) ? AS_CODE : 0) |
                    (look_is(look, LOOK_RAISED) ? AS_RAISED : 0);
    if (look_is(look, LOOK_DECORATED))
        return styles;
    return styles | (look_is(look, LOOK_BOLD) ? AS_STRONG : 0) | (is_marked ? AS_EMPHASIS : 0);
}

/* Those that Word puts in as one types, and that matter in an assignment. */
static const char *symbol_text(const xmlNode *symbol)
{
    static const struct {
        const char *font;
        guint8 code;
        const char *text;
    } symbols[] = {{"Wingdings", 0xE0, "→"}, {"Wingdings", 0xE8, "→"}, {"Wingdings", 0xDF, "←"},
                   {"Symbol", 0xAE, "→"},    {"Symbol", 0xA3, "≤"},    {"Symbol", 0xB3, "≥"},
                   {"Symbol", 0xB9, "≠"},    {"Symbol", 0xB4, "×"},    {"Symbol", 0x70, "π"},
                   {"Symbol", 0xB7, "•"},    {"Symbol", 0xB0, "°"},    {"Symbol", 0x2D, "-"}};
    const char *code = xml_attribute(symbol, "char");
    for (gsize i = 0; code && i < G_N_ELEMENTS(symbols); i++)
        if (g_strcmp0(xml_attribute(symbol, "font"), symbols[i].font) == 0 &&
            (g_ascii_strtoull(code, NULL, 16) & 0xFF) == symbols[i].code)
            return symbols[i].text;
    return "";
}

/* NULL if the element is no character. */
static const char *text_of(const xmlNode *node)
{
    return xml_is(node, "t")               ? xml_text(node)
           : xml_is(node, "tab ptab")      ? "\t"
           : xml_is(node, "noBreakHyphen") ? "-"
           : xml_is(node, "sym")           ? symbol_text(node)
                                           : NULL;
}

/* `look` is that of the run that the nodes are in, or else the paragraph's. */
static void read_inline(Reader *reader, Paragraph *paragraph, const xmlNode *node, const Look *look)
{
    for (; node; node = node->next) {
        if (is_passed_over(node))
            continue;
        if (xml_is(node, "r")) {
            Look run = look_of_run(reader->looks, &paragraph->look, node);
            if (xml_is(node->parent, "hyperlink"))
                run.traits[LOOK_DECORATED] = TRUE;
            if (!look_is(&run, LOOK_HIDDEN) && !look_is(&run, LOOK_STRUCK))
                read_inline(reader, paragraph, node->children, &run);
        } else if (text_of(node)) {
            flow_add(reader->flow, text_of(node), -1, styles_of(look));
            paragraph->has_text = paragraph->has_text || !text_is_blank(text_of(node));
        } else if (xml_is(node, "br cr")) {
            flow_break(reader->flow);
        } else if (xml_is(node, "oMath")) {
            g_autofree char *equation = docx_math_text(node);
            flow_add(reader->flow, equation, -1, AS_PLAIN);
        } else if (xml_is(node, "txbxContent")) {
            g_ptr_array_add(paragraph->boxes, (xmlNode *)node);
        } else {
            read_inline(reader, paragraph, node->children, look);
        }
    }
}

static gboolean is_heading(const Look *look)
{
    return look->traits[LOOK_OUTLINE] >= 0 && look->traits[LOOK_OUTLINE] < LOOK_LEVELS;
}

/* How many open items a paragraph with this indentation lies in. */
static int level_at(const Reader *reader, int indent)
{
    int level = reader->depth;
    while (level > 0 && indent < reader->indents[level - 1] - INDENT_SLACK)
        level--;
    return level;
}

/* Authors nest a list by indenting it as often as by giving it a level. */
static int open_item(Reader *reader, const Look *look)
{
    int own_level = look->traits[LOOK_LIST_LEVEL], indent = look->traits[LOOK_INDENT];
    if (indent == LOOK_UNSET)
        indent = (own_level + 1) * INDENT_STEP;
    int outer = MAX(level_at(reader, indent - 2 * INDENT_SLACK - 1), MIN(own_level, reader->depth));
    outer = MIN(outer, LOOK_LEVELS - 1);
    reader->indents[outer] = indent;
    return reader->depth = outer + 1;
}

static void begin_heading(Reader *reader, Look *look, const char *marker)
{
    reader->depth = 0;
    flow_begin(reader->flow, BLOCK_HEADING, look->traits[LOOK_OUTLINE] + 1, NULL);
    if (marker && !g_str_equal(marker, "•")) {
        flow_add(reader->flow, marker, -1, AS_PLAIN);
        flow_add(reader->flow, " ", -1, AS_PLAIN);
    }
    /* That is how all such headings look, so it stresses nothing. */
    for (int trait = LOOK_BOLD; trait <= LOOK_TYPEWRITER; trait++)
        look->traits[trait] = FALSE;
}

static void begin_paragraph(Reader *reader, Look *look, const char *marker)
{
    if (reader->is_in_row)
        flow_add(reader->flow, " ", -1, AS_PLAIN);
    else if (is_heading(look))
        begin_heading(reader, look, marker);
    else if (marker && *marker)
        flow_begin(reader->flow, BLOCK_ITEM, open_item(reader, look), marker);
    else
        flow_begin(reader->flow, BLOCK_PARAGRAPH,
                   level_at(reader, MAX(look->traits[LOOK_INDENT], 0)), NULL);
}

static void read_blocks(Reader *reader, const xmlNode *node);

static void read_paragraph(Reader *reader, const xmlNode *node)
{
    g_autoptr(GPtrArray) boxes = g_ptr_array_new();
    Paragraph paragraph = {look_of_paragraph(reader->looks, node), boxes};
    if (look_is(&paragraph.look, LOOK_CONTENTS))
        return;
    gboolean is_deleted =
        xml_child(xml_child(xml_child(node, "pPr"), "rPr"), "del moveFrom") != NULL;
    g_autofree char *marker = is_deleted ? NULL : looks_count(reader->looks, &paragraph.look);
    begin_paragraph(reader, &paragraph.look, marker);
    read_inline(reader, &paragraph, node->children, &paragraph.look);

    if (!paragraph.has_text && !is_deleted)
        flow_break(reader->flow); /* It may be a listing's blank line. */
    else if (!marker && !reader->is_in_row && !look_is(&paragraph.look, LOOK_TYPEWRITER))
        reader->depth = level_at(reader, MAX(paragraph.look.traits[LOOK_INDENT], 0));
    for (guint i = 0; i < boxes->len; i++)
        read_blocks(reader, ((const xmlNode *)boxes->pdata[i])->children);
}

/* Whether a table places things on the page, as against holding rows of short facts. */
static gboolean is_layout(const Reader *reader, const xmlNode *table)
{
    int cells = 0, most_cells = 0, lines = 0;
    for (const xmlNode *node = table; (node = xml_next_within(table, node));) {
        cells = xml_is(node, "tr") ? 0 : cells + xml_is(node, "tc");
        lines = xml_is(node, "tc")
                    ? 0
                    : lines + xml_is(node, "br") + (xml_is(node, "p") && xml_child(node, "r"));
        most_cells = MAX(most_cells, cells);
        if (lines > MAX_CELL_LINES || xml_is(node, "tbl"))
            return TRUE;
        if (xml_is(node, "p")) {
            Look look = look_of_paragraph(reader->looks, node);
            if (is_heading(&look) || (look_is(&look, LOOK_LIST) && xml_child(node, "r")))
                return TRUE;
        }
    }
    return most_cells < 2;
}

static void read_block(Reader *reader, const xmlNode *node)
{
    if (xml_is(node, "p")) {
        read_paragraph(reader, node);
    } else if (xml_is(node, "tbl")) {
        reader->is_in_row = !is_layout(reader, node);
        read_blocks(reader, node->children);
        reader->is_in_row = FALSE;
    } else if (xml_is(node, "tr") && reader->is_in_row) {
        flow_begin(reader->flow, BLOCK_ROW, 0, NULL);
        read_blocks(reader, node->children);
    } else if (xml_is(node, "tc") && reader->is_in_row) {
        read_blocks(reader, node->children);
        flow_next_cell(reader->flow);
    } else if (xml_is(node, "tc")) {
        flow_end_listing(reader->flow);
        read_blocks(reader, node->children);
        flow_end_listing(reader->flow);
    } else if (!is_passed_over(node)) {
        read_blocks(reader, node->children);
    }
}

static void read_blocks(Reader *reader, const xmlNode *node)
{
    for (; node && !writer_is_full(reader->writer); node = node->next)
        read_block(reader, node);
}

Sheet *docx_read(const HandoutFile *file, GError **error)
{
    g_auto(Package) package = {0};
    if (!package_load(&package, file, error))
        return NULL;
    g_autoptr(Writer) writer = writer_new("docx");
    g_autoptr(Flow) flow = flow_new(writer, SPACES_COUNT);
    g_autoptr(Looks) looks =
        looks_new(root_of(&package, PART_STYLES), root_of(&package, PART_NUMBERING));
    Reader reader = {writer, flow, looks};
    read_blocks(&reader, root_of(&package, PART_DOCUMENT));

    Sheet *sheet = flow_finish(flow, file->name, error);
    const char *title = xml_text(xml_child(root_of(&package, PART_PROPERTIES), "title"));
    if (sheet && title)
        sheet->title = writer_clean_line(title);
    return sheet;
}
