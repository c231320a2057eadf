#include "handout/spec.h"

#include "base/json.h"
#include "handout/deliverables.h"

#include <string.h>

static char *title_from_name(const char *name)
{
    char *title = g_filename_display_basename(name);
    char *dot = strrchr(title, '.');
    if (dot && dot > title)
        *dot = '\0';
    return title;
}

Spec *spec_read(const HandoutFile *file, GError **error)
{
    Sheet *sheet = handout_read(file, error);
    if (!sheet)
        return NULL;
    g_autoptr(GDateTime) today = g_date_time_new_now_local();
    Spec *spec = g_new(Spec, 1);
    *spec = (Spec){sheet, requirements_title(sheet), deliverables_language(sheet),
                   .deadline = deadline_find(sheet, today), .files = deliverables_files(sheet)};
    if (!spec->title)
        spec->title = title_from_name(file->name);
    spec->requirements = requirements_find(sheet, &spec->is_cut);
    spec->offers = offers_find(sheet, spec->requirements, spec->language);
    return spec;
}

void spec_free(Spec *spec)
{
    sheet_free(spec->sheet);
    g_free(spec->title);
    g_ptr_array_unref(spec->requirements);
    g_ptr_array_unref(spec->offers);
    g_clear_pointer(&spec->deadline, deadline_free);
    g_ptr_array_unref(spec->files);
    g_free(spec);
}

/* Takes and returns `object`. */
static json_t *with_quote(json_t *object, const Sheet *sheet, Span span)
{
    g_autofree char *quote = sheet_quote(sheet, span);
    json_object_set_new(object, "quote", json_from_text(quote));
    if (sheet->pages > 0)
        json_object_set_new(object, "page", json_integer(sheet_page(sheet, span)));
    return object;
}

static json_t *requirements_to_json(const Spec *spec)
{
    json_t *list = json_array();
    for (guint i = 0; i < spec->requirements->len; i++) {
        const Requirement *each = spec->requirements->pdata[i];
        json_t *item = json_pack("{s:s, s:s, s:s}", "text", each->text, "part", each->part, "kind",
                                 requirement_kind_names[each->kind]);
        json_object_set_new(item, "place", span_to_json(spec->sheet, each->span));
        json_array_append_new(list, with_quote(item, spec->sheet, each->span));
    }
    return list;
}

static json_t *offers_to_json(const Spec *spec)
{
    json_t *list = json_array();
    for (guint i = 0; i < spec->offers->len; i++) {
        const Offer *offer = spec->offers->pdata[i];
        json_t *check = with_quote(check_to_json(offer->check), spec->sheet, offer->span);
        if (offer->requirement >= 0)
            json_object_set_new(check, "requirement", json_integer(offer->requirement));
        json_object_set_new(check, "partial", json_boolean(offer->is_partial));
        json_array_append_new(list, check);
    }
    return list;
}

json_t *spec_to_json(const Spec *spec)
{
    json_t *json =
        json_pack("{s:s, s:s, s:o, s:b, s:o, s:o}", "title", spec->title, "language",
                  language_names[spec->language], "requirements", requirements_to_json(spec),
                  "truncated", spec->is_cut, "checks", offers_to_json(spec), "files",
                  json_from_texts(words_list(spec->files)));
    const char *const *readings = spec->deadline ? words_list(spec->deadline->readings) : NULL;
    if (readings && readings[1])
        json_object_set_new(json, "deadline_readings", json_from_texts(readings));
    if (readings && spec->deadline->as_written)
        json_object_set_new(json, "deadline", json_string(spec->deadline->as_written));
    return json;
}
