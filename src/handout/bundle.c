#include "handout/bundle.h"

#include "base/error.h"
#include "base/language.h"
#include "base/pattern.h"
#include "base/text.h"
#include "handout/formats/office.h"
#include "handout/formats/zip.h"
#include "handout/read.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

enum {
    SAMPLE_BYTES = 4096, /* of a text file, to see whether it has sentences */
    MIN_LIKELIHOOD = 4,
    FILE_MODE = 0644,
};

/* What makes a file likely to be the handout, by its name in lower case. The weights add up. */
static struct {
    Pattern name;
    int weight;
} clues[] = {
    {{"\\.(?:pdf|docx)$"}, 6}, /* which are seldom anything else */
    {{"\\.(?:md|markdown)$"}, 4},
    {{"\\.(?:html?|xhtml)$"}, 2}, /* which may be what a program is to parse */
    {{"(?:^|/)readme[^/]*$"}, 4},
    {{"(?:^|[^a-z])(?:handout|assignment|instructions?|spec(?:ification)?|write-?up|description|"
      "statement|prompt|homework|hw|pset|ps|pa|lab|project|problems?|exercises?|tasks?|aufgabe)"
      "(?![a-z])[^/]*$"},
     5},
    {{"(?:^|[^a-z])(?:solutions?|answers?|rubric|syllabus|slides|lecture|style|report|template|"
      "licen[cs]e|changelog|contributing|conduct|input|output|expected|sample|data|words)"
      "(?![a-z])[^/]*$"},
     -7},
    {{"(?:^|/)(?:data|tests?|inputs?|outputs?|fixtures|lib|vendor|third.party|\\.[^/]+)/"}, -7},
    {{"/"}, -1}, /* The top folder is the likeliest place. */
};

gboolean bundle_is_zip(GBytes *bytes)
{
    return zip_has_signature(bytes) && office_kind(bytes) == OFFICE_NONE;
}

static gboolean is_litter(const char *path)
{
    static Pattern litter = {"(?:^|/)(?:(?:__MACOSX|__pycache__|\\.git|\\.svn|\\.idea|\\.vscode|"
                             "\\.vs|\\.ipynb_checkpoints|\\.pytest_cache|\\.mypy_cache)/|"
                             "(?:\\.DS_Store|Thumbs\\.db|desktop\\.ini|Icon\\r|\\._[^/]*|~\\$[^/]*|"
                             "\\.[^/]*\\.swp)$)|~$"};
    return pattern_matches(&litter, path);
}

static gboolean leads_out(const char *path)
{
    static Pattern outside = {"^/|^[A-Za-z]:|(?:^|/)\\.\\.(?:/|$)"};
    return pattern_matches(&outside, path);
}

/* Without the "./" and "//" that some programs write. */
static char *tidy_path(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, "/");
    return g_strdup(absolute + 1);
}

static gboolean refuse_size(const char *name, GError **error)
{
    return error_set(
        error, HONE_ERROR_TOO_LARGE,
        "\"%s\" is too large when it is unpacked: a session holds %d files of up to %d "
        "MiB each and %d MiB in all. Zip only the files that you need.",
        name, FILE_SET_MAX_COUNT, FILE_MAX_BYTES >> 20, FILE_SET_MAX_BYTES >> 20);
}

typedef struct {
    const char *name; /* the zip's */
    Zip *zip;
    GHashTable *contents; /* of GBytes, by path */
    guint count;
    gsize bytes;
} Unpacking;

static gboolean take_entry(Unpacking *unpacking, const ZipEntry *entry, GError **error)
{
    if (leads_out(entry->name)) {
        g_autofree char *shown = text_excerpt(entry->name, strlen(entry->name));
        return error_set(error, HONE_ERROR_INVALID,
                         "\"%s\" holds \"%s\", a name that leads outside its folder. Nothing was "
                         "unpacked.",
                         unpacking->name, shown);
    }
    if (!entry->is_file || is_litter(entry->name))
        return TRUE;
    if (++unpacking->count > FILE_SET_MAX_COUNT)
        return refuse_size(unpacking->name, error);

    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) content =
        zip_content(unpacking->zip,
                    MIN((gsize)FILE_MAX_BYTES, FILE_SET_MAX_BYTES - unpacking->bytes), &failure);
    if (!content)
        return error_code(failure) == HONE_ERROR_TOO_LARGE
                   ? refuse_size(unpacking->name, error)
                   : error_set(error, error_code(failure), "%s", failure->message);
    unpacking->bytes += g_bytes_get_size(content);

    g_autofree char *path = tidy_path(entry->name);
    GBytes *earlier = g_hash_table_lookup(unpacking->contents, path);
    if (earlier && !g_bytes_equal(earlier, content))
        return error_set(error, HONE_ERROR_INVALID,
                         "\"%s\" holds two different files named \"%s\". Unpack it, and add the "
                         "folder.",
                         unpacking->name, path);
    g_hash_table_insert(unpacking->contents, g_steal_pointer(&path), g_steal_pointer(&content));
    return TRUE;
}

gboolean bundle_is_data(const char *const *names)
{
    for (const char *const *name = names; *name; name++)
        if (language_of_file(*name, &(Language){0}) || language_is_header(*name))
            return FALSE;
    return !bundle_guess_handout(names);
}

/* The length, with its slash, of a folder that holds them all and is to be dropped; or 0. */
static gsize measure_top_folder(const char *const *paths)
{
    gsize length = strcspn(*paths, "/") + 1;
    for (const char *const *path = paths; *path; path++)
        if (!strchr(*path, '/') || strncmp(*path, *paths, length) != 0)
            return 0;
    return bundle_is_data(paths) ? 0 : length;
}

static FileSet *gather(const Unpacking *unpacking, GError **error)
{
    g_autofree const char **paths =
        (const char **)g_hash_table_get_keys_as_array(unpacking->contents, NULL);
    if (!*paths) {
        error_set(error, HONE_ERROR_INVALID, "\"%s\" is empty: it has no files in it.",
                  unpacking->name);
        return NULL;
    }
    gsize top = measure_top_folder(paths);
    g_autoptr(FileSet) files = file_set_new(NULL, NULL);
    for (const char **path = paths; *path; path++) {
        GBytes *content = g_hash_table_lookup(unpacking->contents, *path);
        g_autoptr(GError) failure = NULL;
        if (!file_set_admits(files, *path + top, g_bytes_get_size(content), &failure)) {
            error_set(error, HONE_ERROR_INVALID, "\"%s\" cannot be unpacked. %s", unpacking->name,
                      failure->message);
            return NULL;
        }
        file_set_add(files, *path + top, content);
    }
    return g_steal_pointer(&files);
}

FileSet *bundle_unpack(const char *name, GBytes *bytes, GError **error)
{
    g_autofree char *shown = g_filename_display_basename(name);
    g_autoptr(Zip) zip = zip_open(shown, bytes);
    g_autoptr(GHashTable) contents =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    Unpacking unpacking = {shown, zip, contents};
    GError *failure = NULL;
    for (const ZipEntry *entry; !failure && (entry = zip_next(zip, &failure));)
        take_entry(&unpacking, entry, &failure);
    if (!failure)
        return gather(&unpacking, error);
    g_propagate_error(error, failure);
    return NULL;
}

/* Whether a text file has sentences, as against a word or a record to a line. */
static gboolean has_sentences(const FileSet *files, const FileEntry *entry)
{
    static Pattern sentence = {"(?:[A-Za-z\\x80-\\xFF]{2,20}+,? ){4}[^\\n]{0,200}?[.:]\\s|。"};
    g_autoptr(GBytes) content = file_set_content(files, entry, NULL);
    gsize size = 0;
    const char *bytes = content ? g_bytes_get_data(content, &size) : NULL;
    g_autofree char *sample = bytes ? g_strndup(bytes, MIN(size, SAMPLE_BYTES)) : g_strdup("");
    return pattern_matches(&sentence, sample);
}

/* `entry` is NULL where only the name is known. */
static int weigh(const char *path, const FileSet *files, const FileEntry *entry)
{
    static Pattern document = {"\\.(?:pdf|docx|md|markdown|html?|xhtml)$"};
    static Pattern plain = {"\\.txt$|(?:^|/)readme$"};
    g_autofree char *name = g_ascii_strdown(path, -1);
    if ((entry && (entry->size == 0 || entry->size > HANDOUT_MAX_BYTES)) ||
        !(pattern_matches(&document, name) ||
          (pattern_matches(&plain, name) && (!entry || has_sentences(files, entry)))))
        return 0;
    int weight = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(clues); i++)
        weight += pattern_matches(&clues[i].name, name) ? clues[i].weight : 0;
    return weight;
}

const char *bundle_guess_handout(const char *const *names)
{
    const char *best = NULL;
    for (int most = MIN_LIKELIHOOD - 1; *names; names++) {
        int weight = weigh(*names, NULL, NULL);
        best = weight > most ? *names : best;
        most = MAX(most, weight);
    }
    return best;
}

const FileEntry *bundle_find_handout(const FileSet *files)
{
    const FileEntry *best = NULL;
    int most = MIN_LIKELIHOOD - 1;
    for (guint i = 0; i < file_set_count(files); i++) {
        const FileEntry *entry = file_set_entry(files, i);
        int weight = weigh(entry->name, files, entry);
        if (weight > most || (weight == most && best && entry->size > best->size)) {
            best = entry;
            most = weight;
        }
    }
    return best;
}

static la_ssize_t append_packed(struct archive *archive G_GNUC_UNUSED, void *packed,
                                const void *bytes, size_t length)
{
    g_byte_array_append(packed, bytes, (guint)length);
    return (la_ssize_t)length;
}

static gboolean refuse_packing(struct archive *archive, GError **error)
{
    const char *cause = archive_error_string(archive);
    return error_set(error, HONE_ERROR_FAILED, "The zip could not be made: %s.",
                     cause ? cause : "no cause was given");
}

static gboolean pack_file(struct archive *archive, const FileSet *files, const FileEntry *file,
                          GError **error)
{
    g_autoptr(GBytes) content = file_set_content(files, file, error);
    if (!content)
        return FALSE;
    gsize size = 0;
    const void *bytes = g_bytes_get_data(content, &size);
    struct archive_entry *header = archive_entry_new();
    archive_entry_set_pathname(header, file->name);
    archive_entry_set_mode(header, AE_IFREG | FILE_MODE);
    archive_entry_set_size(header, (la_int64_t)size);
    archive_entry_set_mtime(header, g_get_real_time() / G_USEC_PER_SEC, 0);
    gboolean is_written = archive_write_header(archive, header) >= ARCHIVE_WARN &&
                          (size == 0 || archive_write_data(archive, bytes, size) >= 0);
    archive_entry_free(header);
    return is_written || refuse_packing(archive, error);
}

GBytes *bundle_pack(const FileSet *files, GError **error)
{
    g_autoptr(GByteArray) packed = g_byte_array_new();
    locale_t before = zip_enter_locale();
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1); /* no padding */
    gboolean is_packed =
        archive_write_open(archive, packed, NULL, append_packed, NULL) == ARCHIVE_OK ||
        refuse_packing(archive, error);
    for (guint i = 0; is_packed && i < file_set_count(files); i++)
        is_packed = pack_file(archive, files, file_set_entry(files, i), error);
    is_packed =
        is_packed && (archive_write_close(archive) == ARCHIVE_OK || refuse_packing(archive, error));
    archive_write_free(archive);
    uselocale(before);
    return is_packed ? g_byte_array_free_to_bytes(g_steal_pointer(&packed)) : NULL;
}
