#include "handout/formats/docx_look.h"

#include "base/pattern.h"
#include "base/text.h"
#include "handout/formats/flow.h"
#include "handout/formats/marker.h"

#include <string.h>

enum {
    MAX_BASES = 16,         /* of a style; they may form a loop */
    MIN_COLOUR_SPREAD = 48, /* between red, green and blue: less is a black or a grey */
    MAX_COUNT = 1000000,
};

typedef struct {
    Look own, whole; /* without and with what it is based on */
    const char *base;
} NamedStyle;

typedef struct {
    const char *format, *text; /* as "lowerLetter" and "(%2)" */
    int start, indent;
} Level;

/* Lists that share a definition go on from one another's numbers. */
typedef struct {
    Level levels[LOOK_LEVELS];
    int counts[LOOK_LEVELS]; /* LOOK_UNSET before a level's first item */
    const char *borrows;     /* the name of the definition that stands for this one */
} Definition;

typedef struct {
    Definition *definition;
    Level levels[LOOK_LEVELS];
    gboolean restarts[LOOK_LEVELS]; /* at its first item of that level */
} List;

struct Looks {
    GHashTable *styles, *lists; /* of NamedStyle by id, and of List by number */
    GPtrArray *definitions;
};

static Look look_unset(void)
{
    Look look;
    for (int i = 0; i < LOOK_TRAITS; i++)
        look.traits[i] = LOOK_UNSET;
    return look;
}

static void inherit(Look *look, const Look *base)
{
    for (int i = 0; i < LOOK_TRAITS; i++)
        if (look->traits[i] == LOOK_UNSET)
            look->traits[i] = base->traits[i];
}

static const char *value_of(const xmlNode *parent, const char *name)
{
    return xml_attribute(xml_child(parent, name), "val");
}

static gboolean is_colourful(const char *hexadecimal)
{
    guint64 colour = hexadecimal ? g_ascii_strtoull(hexadecimal, NULL, 16) : 0;
    guint8 red = colour >> 16 & 0xFF, green = colour >> 8 & 0xFF, blue = colour & 0xFF;
    return MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) >= MIN_COLOUR_SPREAD;
}

static void read_run_properties(Look *look, const xmlNode *properties)
{
    static const struct {
        const char *names;
        Trait trait;
    } switches[] = {{"b", LOOK_BOLD},        {"i", LOOK_ITALIC},
                    {"u", LOOK_UNDERLINED},  {"highlight", LOOK_HIGHLIGHTED},
                    {"vanish", LOOK_HIDDEN}, {"strike dstrike", LOOK_STRUCK}};
    for (const xmlNode *node = properties ? properties->children : NULL; node; node = node->next) {
        if (node->type != XML_ELEMENT_NODE)
            continue;
        const char *value = xml_attribute(node, "val"), *font = xml_attribute(node, "ascii");
        for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
            if (xml_is(node, switches[i].names))
                look->traits[switches[i].trait] = !text_is_among(value, "0 false off none");
        if (xml_is(node, "color"))
            look->traits[LOOK_COLOURED] = g_strcmp0(value, "auto") != 0 && is_colourful(value);
        else if (xml_is(node, "vertAlign"))
            look->traits[LOOK_RAISED] = g_strcmp0(value, "superscript") == 0;
        else if (xml_is(node, "rFonts") && xml_attribute(node, "asciiTheme"))
            look->traits[LOOK_TYPEWRITER] = FALSE;
        else if (xml_is(node, "rFonts") && font)
            look->traits[LOOK_TYPEWRITER] = flow_is_typewriter_font(font);
    }
}

static int indent_of(const xmlNode *properties, int otherwise)
{
    const xmlNode *indent = xml_child(properties, "ind");
    return xml_number(indent, "left", xml_number(indent, "start", otherwise));
}

static Look read_paragraph_properties(const xmlNode *properties)
{
    Look look = look_unset();
    const xmlNode *list = xml_child(properties, "numPr");
    look.traits[LOOK_OUTLINE] = xml_number(xml_child(properties, "outlineLvl"), "val", LOOK_UNSET);
    look.traits[LOOK_LIST] = xml_number(xml_child(list, "numId"), "val", LOOK_UNSET);
    look.traits[LOOK_LIST_LEVEL] = xml_number(xml_child(list, "ilvl"), "val", LOOK_UNSET);
    look.traits[LOOK_INDENT] = indent_of(properties, LOOK_UNSET);
    return look;
}

/* Word keeps its own styles' names in English, but other programs translate them. */
static void read_style_name(Look *look, const char *name)
{
    static Pattern heading = {"(?i)^(?:heading|(?:Ü|ü)?berschrift|titre|t(?:í|i)?tulo|titolo|kop|"
                              "rubrik|nagłówek|Заголовок|标题|標題|見出し|제목) ?([1-9])$"};
    static Pattern title = {"(?i)^(?:title|titel|titre|título|titolo)$"};
    static Pattern code = {"(?i)\\bcode\\b|sourcecode|verbatim|preformatted"};
    static Pattern decorated = {"Hyperlink|Internet Link|Tok$"};
    static Pattern contents = {"(?i)^(?:toc|contents) ?(?:[1-9]|heading)$"};
    g_auto(GStrv) level = pattern_groups(&heading, name);
    if (level || pattern_matches(&title, name))
        look->traits[LOOK_OUTLINE] = level ? *level[0] - '1' : 0;
    if (pattern_matches(&code, name))
        look->traits[LOOK_TYPEWRITER] = TRUE;
    if (pattern_matches(&decorated, name))
        look->traits[LOOK_DECORATED] = TRUE;
    look->traits[LOOK_CONTENTS] = pattern_matches(&contents, name);
}

static const NamedStyle *find_style(const Looks *looks, const char *id)
{
    return id ? g_hash_table_lookup(looks->styles, id) : NULL;
}

static void resolve_style(gpointer id G_GNUC_UNUSED, gpointer value, gpointer looks)
{
    NamedStyle *style = value;
    style->whole = style->own;
    const NamedStyle *base = style;
    for (int i = 0; i < MAX_BASES && (base = find_style(looks, base->base)); i++)
        inherit(&style->whole, &base->own);
}

static void read_styles(Looks *looks, const xmlNode *root)
{
    for (const xmlNode *node = root ? root->children : NULL; node; node = node->next) {
        const char *id = xml_is(node, "style") ? xml_attribute(node, "styleId") : NULL;
        if (!id)
            continue;
        NamedStyle *style = g_new(NamedStyle, 1);
        *style = (NamedStyle){read_paragraph_properties(xml_child(node, "pPr")),
                              .base = value_of(node, "basedOn")};
        read_run_properties(&style->own, xml_child(node, "rPr"));
        read_style_name(&style->own, value_of(node, "name") ? value_of(node, "name") : id);
        g_hash_table_insert(looks->styles, (char *)id, style);
    }
    g_hash_table_foreach(looks->styles, resolve_style, looks);
}

static int level_index(const xmlNode *node)
{
    return CLAMP(xml_number(node, "ilvl", 0), 0, LOOK_LEVELS - 1);
}

static Level read_level(const xmlNode *node)
{
    return (Level){value_of(node, "numFmt"), value_of(node, "lvlText"),
                   xml_number(xml_child(node, "start"), "val", 1),
                   indent_of(xml_child(node, "pPr"), LOOK_UNSET)};
}

static Definition *read_definition(const xmlNode *node)
{
    Definition *definition = g_new0(Definition, 1);
    definition->borrows = value_of(node, "numStyleLink");
    for (int i = 0; i < LOOK_LEVELS; i++) {
        definition->levels[i] = (Level){"bullet", "•", 1, LOOK_UNSET};
        definition->counts[i] = LOOK_UNSET;
    }
    for (const xmlNode *level = node->children; level; level = level->next)
        if (xml_is(level, "lvl"))
            definition->levels[level_index(level)] = read_level(level);
    return definition;
}

static List *read_list(const xmlNode *node, Definition *definition)
{
    List *list = g_new0(List, 1);
    list->definition = definition;
    memcpy(list->levels, definition->levels, sizeof list->levels);
    for (const xmlNode *change = node->children; change; change = change->next) {
        if (!xml_is(change, "lvlOverride"))
            continue;
        Level *level = &list->levels[level_index(change)];
        const xmlNode *start = xml_child(change, "startOverride");
        if (xml_child(change, "lvl"))
            *level = read_level(xml_child(change, "lvl"));
        level->start = xml_number(start, "val", level->start);
        list->restarts[level_index(change)] = start != NULL;
    }
    return list;
}

/* The definitions come first in the file. */
static void read_numbering(Looks *looks, const xmlNode *root)
{
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    for (const xmlNode *node = root ? root->children : NULL; node; node = node->next) {
        if (xml_is(node, "abstractNum") && xml_attribute(node, "abstractNumId")) {
            Definition *definition = read_definition(node);
            g_ptr_array_add(looks->definitions, definition);
            g_hash_table_insert(named, (char *)xml_attribute(node, "abstractNumId"), definition);
            if (value_of(node, "styleLink"))
                g_hash_table_insert(named, (char *)value_of(node, "styleLink"), definition);
        } else if (xml_is(node, "num") && value_of(node, "abstractNumId")) {
            Definition *definition = g_hash_table_lookup(named, value_of(node, "abstractNumId"));
            if (definition && definition->borrows)
                definition = g_hash_table_lookup(named, definition->borrows);
            if (definition)
                g_hash_table_insert(looks->lists, GINT_TO_POINTER(xml_number(node, "numId", 0)),
                                    read_list(node, definition));
        }
    }
}

Looks *looks_new(const xmlNode *styles, const xmlNode *numbering)
{
    Looks *looks = g_new(Looks, 1);
    *looks = (Looks){g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                     g_hash_table_new_full(NULL, NULL, NULL, g_free),
                     g_ptr_array_new_with_free_func(g_free)};
    read_styles(looks, styles);
    read_numbering(looks, numbering);
    return looks;
}

void looks_free(Looks *looks)
{
    g_hash_table_unref(looks->styles);
    g_hash_table_unref(looks->lists);
    g_ptr_array_unref(looks->definitions);
    g_free(looks);
}

static List *find_list(const Looks *looks, const Look *look)
{
    return look_is(look, LOOK_LIST)
               ? g_hash_table_lookup(looks->lists, GINT_TO_POINTER(look->traits[LOOK_LIST]))
               : NULL;
}

Look look_of_paragraph(const Looks *looks, const xmlNode *paragraph)
{
    const xmlNode *properties = xml_child(paragraph, "pPr");
    const char *id = value_of(properties, "pStyle");
    const NamedStyle *style = find_style(looks, id);
    Look look = read_paragraph_properties(properties);
    gboolean has_own_indent = look.traits[LOOK_INDENT] != LOOK_UNSET;
    if (style)
        inherit(&look, &style->whole);
    else if (id)
        read_style_name(&look, id);

    int level = CLAMP(look.traits[LOOK_LIST_LEVEL], 0, LOOK_LEVELS - 1);
    const List *list = find_list(looks, &look);
    look.traits[LOOK_LIST_LEVEL] = level;
    if (list && !has_own_indent && list->levels[level].indent != LOOK_UNSET)
        look.traits[LOOK_INDENT] = list->levels[level].indent;
    return look;
}

Look look_of_run(const Looks *looks, const Look *paragraph, const xmlNode *run)
{
    const xmlNode *properties = xml_child(run, "rPr");
    const NamedStyle *style = find_style(looks, value_of(properties, "rStyle"));
    Look look = look_unset();
    read_run_properties(&look, properties);
    if (style)
        inherit(&look, &style->whole);
    inherit(&look, paragraph);
    return look;
}

/* As for marker_spell. */
static char counting_of(const Level *level)
{
    static const char *const formats[] = {"lowerLetter", "upperLetter", "lowerRoman", "upperRoman",
                                          NULL};
    return "1aAiI"[level->format ? text_choice(formats, level->format) + 1 : 0];
}

static char *spell_marker(const List *list, const char *pattern)
{
    GString *marker = g_string_new(NULL);
    for (; *pattern && marker->len < MARKER_MAX_BYTES; pattern++) {
        if (*pattern != '%' || pattern[1] < '1' || pattern[1] > '9') {
            g_string_append_c(marker, *pattern);
            continue;
        }
        int index = *++pattern - '1', count = list->definition->counts[index];
        const Level *level = &list->levels[index];
        g_autofree char *number =
            marker_spell(count == LOOK_UNSET ? level->start : count, counting_of(level));
        g_string_append(marker, number);
    }
    g_string_truncate(marker, text_whole_length(marker->str, marker->len));
    return g_strstrip(g_string_free(marker, FALSE));
}

char *looks_count(Looks *looks, const Look *paragraph)
{
    List *list = find_list(looks, paragraph);
    if (!list)
        return look_is(paragraph, LOOK_LIST) ? g_strdup("•") : NULL;
    int index = paragraph->traits[LOOK_LIST_LEVEL], *counts = list->definition->counts;
    const Level *level = &list->levels[index];
    gboolean is_first = counts[index] == LOOK_UNSET || list->restarts[index];
    counts[index] = is_first ? level->start : MIN(counts[index] + 1, MAX_COUNT);
    list->restarts[index] = FALSE;
    for (int i = index + 1; i < LOOK_LEVELS; i++)
        counts[i] = LOOK_UNSET;

    if (!level->text || text_is_blank(level->text))
        return g_strdup("");
    return g_strcmp0(level->format, "bullet") == 0 ? g_strdup("•")
                                                   : spell_marker(list, level->text);
}
