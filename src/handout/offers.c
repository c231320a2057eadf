#include "handout/offers.h"

#include "handout/offers/harvest.h"

static int compare_places(gconstpointer left, gconstpointer right)
{
    Span a = (*(const Offer *const *)left)->span, b = (*(const Offer *const *)right)->span;
    return a.block != b.block ? (int)a.block - (int)b.block : (int)a.start - (int)b.start;
}

GPtrArray *offers_find(const Sheet *sheet, const GPtrArray *requirements, Language language)
{
    g_autoptr(Harvest) harvest = harvest_new(sheet, requirements, language);
    names_find(harvest);
    limits_find(harvest);
    samples_find(harvest);
    examples_find(harvest);
    coverage_mark(harvest);
    g_ptr_array_sort(harvest->offers, compare_places);
    return g_ptr_array_ref(harvest->offers);
}
