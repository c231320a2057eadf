#include "references/local.h"

#include "base/error.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "base/words.h"
#include "references/address.h"
#include "references/map.h"

#include <string.h>

enum {
    MAX_PAGE_MB = 4
};

static const char *const manual_folders[] = {
    "/usr/share/man",
    "/usr/local/share/man",
    "/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/share/man",
    NULL,
};

static Words *folders_to_search(const Settings *settings, const char *const *usual)
{
    g_auto(GStrv) own = g_strsplit(settings->docs_dirs ? settings->docs_dirs : "", ":", -1);
    Words *folders = words_new();
    words_add_list(folders, (const char *const *)own);
    words_add_list(folders, usual);
    return folders;
}

static char *find_within(const char *folder, const char *name, const char *suffix)
{
    g_autofree char *path = g_strconcat(folder, "/", name, suffix, NULL);
    if (!*folder || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autofree char *real_folder = folder_real_path(folder);
    g_autofree char *real_path = folder_real_path(path);
    return folder_contains(real_folder, real_path) ? g_steal_pointer(&real_path) : NULL;
}

char *local_find_html(const Settings *settings, const char *url)
{
    const Site *site = map_site_of(url);
    if (!site)
        return NULL;
    g_autofree char *name = address_page(url + strlen(site->url));
    if (!*site->suffix && !g_str_has_suffix(name, ".html"))
        return NULL;

    g_autoptr(Words) folders = folders_to_search(settings, (const char *const *)site->folders);
    for (const char *const *folder = words_list(folders); *folder; folder++) {
        g_autofree char *landmark = find_within(*folder, site->landmark, "");
        char *path = landmark ? find_within(*folder, name, site->suffix) : NULL;
        if (path)
            return path;
    }
    return NULL;
}

/* A C library's pages are often installed with nothing to read them by. */
static gboolean can_typeset(void)
{
    return g_file_test("/usr/bin/groff", G_FILE_TEST_IS_EXECUTABLE) ||
           g_file_test("/usr/bin/mandoc", G_FILE_TEST_IS_EXECUTABLE);
}

char *local_find_man(const Settings *settings, const char *page)
{
    static Pattern named = {"^\\w+\\.([23])\\z"};
    g_auto(GStrv) section = pattern_groups(&named, page);
    if (!section || !can_typeset())
        return NULL;
    g_autofree char *name = g_strconcat("man", section[0], "/", page, NULL);
    g_autoptr(Words) folders = folders_to_search(settings, manual_folders);
    char *path = NULL;
    for (const char *const *folder = words_list(folders); *folder && !path; folder++)
        if (!(path = find_within(*folder, name, "")))
            path = find_within(*folder, name, ".gz");
    return path;
}

GBytes *local_read(const char *path, GError **error)
{
    GStatBuf status;
    char *content = NULL;
    gsize length = 0;
    if (g_stat(path, &status) == 0 && status.st_size > MAX_PAGE_MB << 20) {
        error_set(error, HONE_ERROR_TOO_LARGE,
                  "The installed page is larger than %d MB. Use the link instead.", MAX_PAGE_MB);
        return NULL;
    }
    return g_file_get_contents(path, &content, &length, error) ? g_bytes_new_take(content, length)
                                                               : NULL;
}

gboolean local_has_anchor(const char *path, const char *anchor)
{
    g_autoptr(GBytes) page = local_read(path, NULL);
    if (!page || !*anchor)
        return page != NULL;
    g_autofree char *attribute = g_strdup_printf(" id=\"%s\"", anchor);
    gsize length = 0;
    const char *content = g_bytes_get_data(page, &length);
    return length > 0 && memmem(content, length, attribute, strlen(attribute));
}
