#include "handout/formats/office.h"

#include "base/pattern.h"
#include "handout/formats/zip.h"

#include <string.h>

enum {
    FIRST_NAME_OFFSET = 30, /* in a zip */
    FIRST_NAME_BYTES = 20,
};

typedef struct {
    const char *name;
    OfficeKind kind;
} Sign;

/* The starts of names in a zip. */
static const Sign parts[] = {
    {"word/document", OFFICE_WORD},       {"ppt/presentation.xml", OFFICE_SLIDES},
    {"xl/workbook.", OFFICE_SPREADSHEET}, {"META-INF/manifest.xml", OFFICE_OPEN_DOCUMENT},
    {"Index/Document.iwa", OFFICE_PAGES}, {"META-INF/container.xml", OFFICE_OTHER},
};

/* The names of streams in an OLE container. */
static const Sign streams[] = {
    {"EncryptedPackage", OFFICE_ENCRYPTED},
    {"WordDocument", OFFICE_OLD_WORD},
    {"PowerPoint Document", OFFICE_SLIDES},
    {"Workbook", OFFICE_SPREADSHEET},
};

static OfficeKind kind_of_container(const char *data, gsize size)
{
    for (gsize i = 0; i < G_N_ELEMENTS(streams); i++) {
        gsize length = 0;
        g_autofree char *name =
            g_convert(streams[i].name, -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);
        if (name && memmem(data, size, name, length))
            return streams[i].kind;
    }
    return OFFICE_OTHER;
}

/* For a zip that has lost its directory. Only documents begin with these. */
static OfficeKind kind_of_remains(const char *data, gsize size)
{
    static Pattern first = {"^(?:\\[Content_Types\\]|_rels/|docProps/|word/)"};
    if (size < FIRST_NAME_OFFSET + FIRST_NAME_BYTES)
        return OFFICE_NONE;
    g_autofree char *name = g_strndup(data + FIRST_NAME_OFFSET, FIRST_NAME_BYTES);
    return pattern_matches(&first, name) ? OFFICE_WORD : OFFICE_NONE;
}

OfficeKind office_kind(GBytes *bytes)
{
    static const char container[] = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size >= strlen(container) && memcmp(data, container, strlen(container)) == 0)
        return kind_of_container(data, size);
    if (!zip_has_signature(bytes))
        return OFFICE_NONE;

    g_autoptr(Zip) zip = zip_open("", bytes);
    g_autoptr(GError) error = NULL;
    for (const ZipEntry *entry; (entry = zip_next(zip, &error));)
        for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
            if (g_str_has_prefix(entry->name, parts[i].name))
                return parts[i].kind;
    return error ? kind_of_remains(data, size) : OFFICE_NONE;
}
