#include "handout/formats/zip.h"

#include "base/error.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

enum {
    CHUNK_BYTES = 64 << 10
};

#define ENTRY_START "PK\3\4"
#define DIRECTORY_END "PK\5\6"

struct Zip {
    const char *name;
    struct archive *archive;
    gboolean is_open, is_empty, is_encrypted;
    guint count;
    ZipEntry entry;
    char *entry_name;
};

locale_t zip_enter_locale(void)
{
    static locale_t unicode;
    if (g_once_init_enter(&unicode)) {
        locale_t made = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
        made = made ? made : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", NULL); /* macOS */
        g_once_init_leave(&unicode, made ? made : LC_GLOBAL_LOCALE);
    }
    return uselocale(unicode);
}

static gboolean starts_with(GBytes *bytes, const char *signature)
{
    return g_bytes_get_size(bytes) >= strlen(signature) &&
           memcmp(g_bytes_get_data(bytes, NULL), signature, strlen(signature)) == 0;
}

gboolean zip_has_signature(GBytes *bytes)
{
    return starts_with(bytes, ENTRY_START) || starts_with(bytes, DIRECTORY_END);
}

Zip *zip_open(const char *name, GBytes *bytes)
{
    Zip *zip = g_new(Zip, 1);
    *zip = (Zip){name, archive_read_new(), .is_empty = starts_with(bytes, DIRECTORY_END)};

    /* By its directory, so that entries are passed without being inflated and a cut end is seen. */
    archive_read_support_format_zip_seekable(zip->archive);
    archive_read_set_format_option(zip->archive, "zip", "mac-ext", NULL);
    zip->is_open = archive_read_open_memory(zip->archive, g_bytes_get_data(bytes, NULL),
                                            g_bytes_get_size(bytes)) == ARCHIVE_OK;
    return zip;
}

void zip_free(Zip *zip)
{
    archive_read_free(zip->archive);
    g_free(zip->entry_name);
    g_free(zip);
}

static gpointer refuse_damaged(const Zip *zip, GError **error)
{
    error_set(error, HONE_ERROR_INVALID, "\"%s\" is damaged or incomplete. Download it again.",
              zip->name);
    return NULL;
}

/* The format has names in UTF-8 or, as Windows writes them, in code page 437. */
static char *decode_name(const char *raw)
{
    g_autofree char *name = g_utf8_validate(raw, -1, NULL)
                                ? g_strdup(raw)
                                : g_convert(raw, -1, "UTF-8", "CP437", NULL, NULL, NULL);
    return name ? g_utf8_normalize(g_strdelimit(name, "\\", '/'), -1, G_NORMALIZE_NFC) : NULL;
}

const ZipEntry *zip_next(Zip *zip, GError **error)
{
    if (zip->is_empty)
        return NULL;
    if (!zip->is_open)
        return refuse_damaged(zip, error);
    struct archive_entry *header = NULL;
    locale_t before = zip_enter_locale();
    int status = archive_read_next_header(zip->archive, &header);
    const char *name = status >= ARCHIVE_WARN && header ? archive_entry_pathname(header) : NULL;
    uselocale(before);
    if (status == ARCHIVE_EOF)
        return NULL;
    if (++zip->count > ZIP_MAX_ENTRIES) {
        error_set(
            error, HONE_ERROR_TOO_LARGE,
            "\"%s\" has too many entries: a zip can have %d. Zip only the assignment's files.",
            zip->name, ZIP_MAX_ENTRIES);
        return NULL;
    }
    g_free(zip->entry_name);
    if (!(zip->entry_name = name ? decode_name(name) : NULL))
        return refuse_damaged(zip, error);
    zip->is_encrypted = archive_entry_is_encrypted(header);
    zip->entry = (ZipEntry){zip->entry_name,
                            archive_entry_filetype(header) == AE_IFREG &&
                                !g_str_has_suffix(zip->entry_name, "/"),
                            (gsize)MAX(archive_entry_size(header), 0)};
    return &zip->entry;
}

static gpointer refuse_size(const Zip *zip, gsize limit, GError **error)
{
    error_set(error, HONE_ERROR_TOO_LARGE,
              "\"%s\" is too large when it is unpacked: \"%s\" would take more than %zu MiB.",
              zip->name, zip->entry.name, limit >> 20);
    return NULL;
}

GBytes *zip_content(Zip *zip, gsize limit, GError **error)
{
    if (zip->is_encrypted) {
        error_set(error, HONE_ERROR_INVALID,
                  "\"%s\" is encrypted. Unpack it with its password, and add the folder.",
                  zip->name);
        return NULL;
    }
    if (zip->entry.declared_bytes > limit)
        return refuse_size(zip, limit, error);

    g_autoptr(GByteArray) content = g_byte_array_new();
    g_autofree guint8 *chunk = g_malloc(CHUNK_BYTES);
    la_ssize_t count = 0;
    while ((count = archive_read_data(zip->archive, chunk, CHUNK_BYTES)) > 0)
        if (g_byte_array_append(content, chunk, (guint)count)->len > limit)
            return refuse_size(zip, limit, error);
    if (count == 0)
        return g_byte_array_free_to_bytes(g_steal_pointer(&content));
    const char *cause = archive_error_string(zip->archive);
    if (!cause || !strstr(cause, "compression method"))
        return refuse_damaged(zip, error);
    error_set(error, HONE_ERROR_INVALID,
              "\"%s\" is compressed in a way that Hone cannot read. Unpack it, and add the folder.",
              zip->name);
    return NULL;
}
