#include "handout/deliverables.h"

Language deliverables_language(const Sheet *sheet G_GNUC_UNUSED)
{
    return LANGUAGE_PYTHON;
}

Words *deliverables_files(const Sheet *sheet G_GNUC_UNUSED)
{
    return words_new();
}
