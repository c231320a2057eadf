#include "base/language.h"

#include <string.h>

const char *const language_names[] = {"python", "c", "cpp", NULL};

const char *language_title(Language language)
{
    static const char *const titles[] = {"Python", "C", "C++"};
    return titles[language];
}

gboolean language_of_file(const char *name, Language *language)
{
    static const struct {
        const char *extension;
        Language language;
    } known[] = {
        {".py", LANGUAGE_PYTHON}, {".c", LANGUAGE_C},     {".cpp", LANGUAGE_CPP},
        {".cc", LANGUAGE_CPP},    {".cxx", LANGUAGE_CPP}, {".c++", LANGUAGE_CPP},
    };
    const char *extension = strrchr(name, '.');
    for (gsize i = 0; extension && i < G_N_ELEMENTS(known); i++) {
        if (g_ascii_strcasecmp(extension, known[i].extension) == 0) {
            *language = known[i].language;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean language_is_header(const char *name)
{
    static const char *const extensions[] = {".h", ".hh", ".hpp", ".hxx", ".tpp", ".inc", NULL};
    const char *extension = strrchr(name, '.');
    return extension && g_strv_contains(extensions, extension);
}
