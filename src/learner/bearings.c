#include "learner/bearings.h"

static const Unit *unit_of(const Bearings *bearings, const Standing *standing)
{
    return catalog_unit_of(bearings->mastery->catalog, standing->exercise);
}

/* An exercise that a model wrote stands where the one that it follows does. */
static const Unit *find_unit(const Bearings *bearings)
{
    const Mastery *mastery = bearings->mastery;
    const Standing *standing = mastery->latest;
    if (!standing)
        return mastery->standings->len > 0 ? unit_of(bearings, mastery->standings->pdata[0]) : NULL;
    const char *origin = standing->exercise->generated_from;
    const Standing *original = origin ? mastery_standing(mastery, origin) : NULL;
    return unit_of(bearings, original ? original : standing);
}

Bearings bearings_take(const Mastery *mastery)
{
    Bearings bearings = {mastery, .begun = g_hash_table_new(NULL, NULL)};
    bearings.unit = find_unit(&bearings);
    for (guint i = 0; i < mastery->standings->len; i++) {
        const Standing *standing = mastery->standings->pdata[i];
        bearings.has_passed |= standing->status >= STATUS_ASSISTED;
        if (standing->status != STATUS_NEW)
            g_hash_table_add(bearings.begun, (gpointer)unit_of(&bearings, standing));
    }
    return bearings;
}

void bearings_clear(Bearings *bearings)
{
    g_hash_table_unref(bearings->begun);
}

Distance bearings_distance(const Bearings *bearings, const Standing *standing)
{
    const Unit *here = bearings->unit, *there = unit_of(bearings, standing);
    if (!here || !there || here->course != there->course)
        return DISTANCE_ELSEWHERE;
    return here == there                ? DISTANCE_HERE
           : here->index < there->index ? DISTANCE_AHEAD
                                        : DISTANCE_BEHIND;
}

/* Either may be NULL. */
static gboolean builds_on(const Unit *unit, const Unit *other)
{
    return unit && other && course_builds_on(unit->course, other->course);
}

gboolean bearings_passed_over(const Bearings *bearings, const Standing *standing,
                              const Concept *concept)
{
    const Standing *lesson = concept->standings->pdata[0];
    const Unit *taught_in = unit_of(bearings, lesson);
    return concept->level == LEVEL_NOT_MET &&
           (bearings_distance(bearings, lesson) == DISTANCE_BEHIND ||
            builds_on(unit_of(bearings, standing), taught_in) ||
            builds_on(bearings->unit, taught_in));
}

static gboolean is_in_strict_course(const Bearings *bearings)
{
    return bearings->unit && bearings->unit->course->is_strict;
}

gboolean bearings_would_stray(const Bearings *bearings, const Standing *standing)
{
    return is_in_strict_course(bearings) &&
           bearings_distance(bearings, standing) == DISTANCE_ELSEWHERE;
}

gboolean bearings_would_leap(const Bearings *bearings, const Standing *standing)
{
    const Unit *unit = unit_of(bearings, standing);
    if (!unit || g_hash_table_contains(bearings->begun, unit))
        return FALSE;
    if (!unit->course->is_strict)
        return is_in_strict_course(bearings);
    const Exercise *lesson = unit_lesson(unit);
    return (lesson && standing->exercise != lesson) ||
           (bearings_distance(bearings, standing) == DISTANCE_AHEAD &&
            !g_hash_table_contains(bearings->begun, unit->course->units->pdata[unit->index - 1]));
}
