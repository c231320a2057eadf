/* A file's content says what it is. Its name only tells the kinds of text apart. */
#include "handout/read.h"

#include "base/error.h"
#include "base/text.h"
#include "handout/formats/docx.h"
#include "handout/formats/glyph.h"
#include "handout/formats/html.h"
#include "handout/formats/markdown.h"
#include "handout/formats/office.h"
#include "handout/formats/pdf.h"
#include "handout/formats/scan.h"
#include "handout/formats/text.h"
#include "handout/formats/writer.h"

#include <string.h>

enum {
    /* Of Markdown or plain text, which may hold pictures besides what a reader sees. */
    MAX_SOURCE_BYTES = 8 << 20,
    MAX_SOURCE_LINES = 200000,
    MAX_PDF_PRELUDE_BYTES = 1024,
    /* Of a document that is code all through, but perhaps for a title. */
    TYPESCRIPT_PERCENT = 90,
    MAX_TITLE_BYTES = 200,
};

typedef Sheet *Reader(const HandoutFile *file, GError **error);

static Sheet *refuse(const HandoutFile *file, const char *cause, GError **error)
{
    error_set(error, HONE_ERROR_INVALID, "\"%s\" %s", file->name, cause);
    return NULL;
}

static gboolean starts_with(const HandoutFile *file, const char *signature, gsize length)
{
    return g_bytes_get_size(file->bytes) >= length &&
           memcmp(g_bytes_get_data(file->bytes, NULL), signature, length) == 0;
}

static gboolean has_extension(const HandoutFile *file, const char *extensions)
{
    const char *dot = strrchr(file->name, '.');
    g_autofree char *extension = dot ? g_ascii_strdown(dot + 1, -1) : NULL;
    return text_is_among(extension, extensions);
}

/* As the file itself states it. */
static char *encoding_of(const HandoutFile *file)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(file->bytes, &size);
    if (starts_with(file, "\xFF\xFE", 2) || starts_with(file, "\xFE\xFF", 2))
        return g_strdup("UTF-16");
    char *declared = g_utf8_validate_len(bytes, size, NULL) ? NULL : html_encoding(bytes, size);
    return declared ? declared : g_strdup("UTF-8");
}

/* As UTF-8 with LF for its line ends. */
static char *decode(const HandoutFile *file, GError **error)
{
    gsize size = 0, length = 0;
    const char *bytes = g_bytes_get_data(file->bytes, &size);
    g_autofree char *encoding = encoding_of(file);
    g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &length, NULL);
    if (text && g_utf8_validate_len(text, length, NULL))
        return g_string_free(text_with_newlines(text, length), FALSE);
    refuse(file,
           memchr(bytes, '\0', size)
               ? "has NUL bytes, so it is not text in UTF-8. Hone reads PDF, Word (.docx), HTML, "
                 "Markdown and plain text."
               : "is not UTF-8 text. Save it again with the encoding UTF-8, or paste its text.",
           error);
    return NULL;
}

static gboolean is_too_long(const char *text)
{
    gsize bytes = 0, lines = 0;
    for (; text[bytes]; bytes++)
        lines += text[bytes] == '\n' || text[bytes] == '\f';
    return bytes > MAX_SOURCE_BYTES || lines > MAX_SOURCE_LINES;
}

static gboolean is_typescript(const Sheet *sheet)
{
    gsize all = 0, code = 0;
    for (guint i = 0; i < sheet->blocks->len; i++) {
        const Block *block = sheet_block(sheet, i);
        all += block->text->len;
        code += block->kind == BLOCK_CODE ? block->text->len : 0;
    }
    return all - code <= MAX_TITLE_BYTES && 100 * code > TYPESCRIPT_PERCENT * all;
}

/* A document that is all in a typewriter font, or one <pre>, is plain text and not one listing.
 * Takes the sheet, which may be NULL. */
static Sheet *reread_typescript(const HandoutFile *file, Sheet *sheet, GError **error)
{
    if (!sheet || !is_typescript(sheet))
        return sheet;
    g_autoptr(Sheet) typed = sheet;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < typed->blocks->len; i++) {
        const Block *block = sheet_block(typed, i);
        g_string_append_printf(text, "%s%s%s\n\n", block->marker ? block->marker : "",
                               block->marker ? " " : "", block->text->str);
    }
    Sheet *plain = plain_text_read(file->name, text->str, error);
    if (plain) {
        plain->format = typed->format;
        plain->title = g_steal_pointer(&typed->title);
    }
    return plain;
}

static Sheet *read_text(const HandoutFile *file, GError **error)
{
    g_autofree char *raw = decode(file, error);
    if (!raw)
        return NULL;
    const char *start = raw + (g_str_has_prefix(raw, "\uFEFF") ? strlen("\uFEFF") : 0);
    gboolean is_markdown = has_extension(file, "md markdown mdown mkd rmd qmd");
    if (html_is_page(start) || has_extension(file, "html htm xhtml") ||
        (!is_markdown && html_is_fragment(start) && !markdown_is_likely(start)))
        return reread_typescript(file, html_read(file->name, start, error), error);
    if (is_too_long(start))
        return writer_refuse_length(file->name, error);

    g_autofree char *text = glyph_spell_text(start);
    return is_markdown || markdown_is_likely(text) ? markdown_read(file->name, text, error)
                                                   : plain_text_read(file->name, text, error);
}

#define SIGNATURE(bytes) bytes, sizeof(bytes) - 1

static const struct {
    const char *signature;
    gsize length;
    Reader *read;
    const char *cause; /* if there is no reader */
} kinds[] = {
    {SIGNATURE("%PDF-"), pdf_read},
    {SIGNATURE("\x89PNG"), scan_read},
    {SIGNATURE("\xFF\xD8\xFF"), scan_read},
    {SIGNATURE("II*\0"), scan_read},
    {SIGNATURE("MM\0*"), scan_read},
    {SIGNATURE("{\\rtf"), NULL, "is Rich Text, which Hone cannot read. Save it as .docx or PDF."},
    {SIGNATURE("%!PS"), NULL, "is PostScript, which Hone cannot read. Save it as a PDF."},
    {SIGNATURE("GIF8"), NULL, "is a GIF picture, which Hone cannot read. Save it as PNG or JPEG."},
    {SIGNATURE("\x1F\x8B"), NULL, "is a gzip archive. Unpack it, and add the folder or a zip."},
    {SIGNATURE("Rar!\x1A"), NULL, "is a RAR archive. Unpack it, and add the folder or a zip."},
    {SIGNATURE("7z\xBC\xAF"), NULL, "is a 7-Zip archive. Unpack it, and add the folder or a zip."},
};

static const char *const office_causes[] = {
    [OFFICE_OLD_WORD] =
        "is in Word's old format (.doc), which Hone cannot read. Save it as .docx or PDF.",
    [OFFICE_ENCRYPTED] = "is encrypted. Open it with its password, and save a copy without one.",
    [OFFICE_SLIDES] = "is a PowerPoint presentation, which Hone cannot read. Save it as a PDF.",
    [OFFICE_SPREADSHEET] = "is an Excel spreadsheet, which Hone cannot read. Save it as a PDF.",
    [OFFICE_OPEN_DOCUMENT] =
        "is an OpenDocument file, which Hone cannot read. Save it as .docx or PDF.",
    [OFFICE_PAGES] =
        "is from Apple's Pages or Keynote, which Hone cannot read. Export it as a PDF.",
    [OFFICE_OTHER] = "is a kind of document that Hone cannot read. Save it as a PDF.",
};

/* PDF readers pass over what a careless server has put before the signature. */
static gboolean is_pdf_with_prelude(const HandoutFile *file)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(file->bytes, &size);
    return has_extension(file, "pdf") &&
           memmem(bytes, MIN(size, MAX_PDF_PRELUDE_BYTES), SIGNATURE("%PDF-"));
}

static Sheet *read_by_kind(const HandoutFile *file, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (starts_with(file, kinds[i].signature, kinds[i].length))
            return kinds[i].read ? kinds[i].read(file, error) : refuse(file, kinds[i].cause, error);

    if (has_extension(file, "pdf") && pdf_has_signature(file->bytes))
        return pdf_read(file, error);

    OfficeKind office = office_kind(file->bytes);
    if (office == OFFICE_WORD)
        return reread_typescript(file, docx_read(file, error), error);
    if (office != OFFICE_NONE)
        return refuse(file, office_causes[office], error);

    if (is_pdf_with_prelude(file))
        return pdf_read(file, error);
    if (has_extension(file, "pdf docx png jpg jpeg tif tiff zip"))
        return refuse(file, "is damaged: its content is not what its name says. Download it again.",
                      error);
    if (has_extension(file, "ipynb"))
        return refuse(file,
                      "is a Jupyter notebook. Import it as a session, or export it as Markdown to "
                      "make it a handout.",
                      error);
    return read_text(file, error);
}

Sheet *handout_read(const HandoutFile *file, GError **error)
{
    g_autofree char *name = g_filename_display_basename(file->name);
    const HandoutFile shown = {name, file->bytes, file->runner, file->cancel};
    if (g_bytes_get_size(file->bytes) == 0)
        return refuse(&shown, "is empty. Download or save it again.", error);
    if (g_bytes_get_size(file->bytes) > HANDOUT_MAX_BYTES) {
        error_set(error, HONE_ERROR_TOO_LARGE, "\"%s\" is too large: a handout can have %d MiB.",
                  name, HANDOUT_MAX_BYTES >> 20);
        return NULL;
    }
    g_autoptr(Sheet) sheet = read_by_kind(&shown, error);
    if (sheet && sheet->blocks->len == 0)
        return refuse(&shown,
                      "has no text. If it shows some as a picture, or only in a browser, save it "
                      "as a PDF.",
                      error);
    return g_steal_pointer(&sheet);
}
