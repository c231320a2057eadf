#include "handout/offers.h"

GPtrArray *offers_find(const Sheet *sheet G_GNUC_UNUSED,
                       const GPtrArray *requirements G_GNUC_UNUSED, Language language G_GNUC_UNUSED)
{
    return g_ptr_array_new();
}
