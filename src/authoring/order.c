#include "authoring/order.h"

#include "authoring/verify.h"
#include "content/files.h"
#include "content/lesson.h"
#include "syntax/constructs.h"

/* What one course teaches, with all that it builds on. The tables lead to the first Unit that does
 * so. C and C++ share their constructs. */
typedef struct {
    const Course *course;
    GHashTable *python, *native; /* from the titles of constructs */
    GHashTable *concepts;
    gboolean languages[LANGUAGE_COUNT]; /* those of the course's own lessons */
} Syllabus;

/* One exercise that is being checked. */
typedef struct {
    const Syllabus *syllabus;
    const Unit *unit;
    const Exercise *exercise;
    Words *faults;
    gboolean is_meant_to_fail; /* so a name that nothing teaches may be a slip made on purpose */
} Checking;

static GHashTable *first_units_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void syllabus_clear(Syllabus *syllabus)
{
    g_hash_table_unref(syllabus->python);
    g_hash_table_unref(syllabus->native);
    g_hash_table_unref(syllabus->concepts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Syllabus, syllabus_clear)

static GHashTable *constructs_in(const Syllabus *syllabus, Language language)
{
    return language == LANGUAGE_PYTHON ? syllabus->python : syllabus->native;
}

static void teach(GHashTable *first_units, const char *what, const Unit *unit)
{
    if (!g_hash_table_contains(first_units, what))
        g_hash_table_insert(first_units, g_strdup(what), (gpointer)unit);
}

static void teach_code(Syllabus *syllabus, const Unit *unit, Language language, const char *code,
                       GPtrArray *(*find)(Language, const char *))
{
    g_autoptr(GPtrArray) constructs = find(language, code);
    for (guint i = 0; i < constructs->len; i++)
        teach(constructs_in(syllabus, language), ((const Construct *)constructs->pdata[i])->title,
              unit);
}

/* Inline code is taken to be in the lesson's language. */
static void teach_recap(Syllabus *syllabus, const Unit *unit, const Exercise *lesson)
{
    g_autoptr(GPtrArray) parts = lesson_split(lesson->recap);
    for (guint i = 0; i < parts->len; i++) {
        const LessonPart *part = parts->pdata[i];
        if (part->is_example)
            teach_code(syllabus, unit, part->language, part->text, constructs_of_program);
    }
    g_autoptr(Words) pieces = lesson_inline_code(lesson->recap);
    for (const char *const *piece = words_list(pieces); *piece; piece++)
        teach_code(syllabus, unit, exercise_language(lesson), *piece, constructs_of_fragment);
}

static void teach_course(Syllabus *syllabus, const Course *course)
{
    for (guint i = 0; i < course->units->len; i++) {
        const Unit *unit = course->units->pdata[i];
        for (guint j = 0; j < unit->exercises->len; j++) {
            const Exercise *exercise = unit->exercises->pdata[j];
            if (exercise->recap)
                teach_recap(syllabus, unit, exercise);
            for (char **concept = exercise->concepts; exercise->lesson && *concept; concept++)
                teach(syllabus->concepts, *concept, unit);
            if (exercise->lesson && course == syllabus->course)
                syllabus->languages[exercise_language(exercise)] = TRUE;
        }
    }
}

/* The end of a sentence that says where it is taught; NULL if that is soon enough. */
static char *find_lateness(const Checking *checking, const Unit *teacher, const char *nowhere)
{
    if (!teacher)
        return g_strdup(nowhere);
    if (teacher->course != checking->unit->course || teacher->index <= checking->unit->index)
        return NULL;
    return g_strdup_printf("it is taught only in unit %u, \"%s\"", teacher->index + 1,
                           teacher->title);
}

/* Whether the name belongs to a module or header that comes with the exercise. */
static gboolean is_given(const Exercise *exercise, const char *name)
{
    g_autofree char *escaped = g_regex_escape_string(name, -1);
    g_autofree char *word = g_strdup_printf("\\b%s\\b", escaped);
    for (guint i = 0; i < file_set_count(exercise->data); i++) {
        const FileEntry *file = file_set_entry(exercise->data, i);
        Language language;
        if (!language_of_file(file->name, &language) && !language_is_header(file->name))
            continue;
        g_autofree char *text = file_set_text(exercise->data, file);
        if (g_regex_match_simple(word, file->name, 0, 0) || g_regex_match_simple(word, text, 0, 0))
            return TRUE;
    }
    return FALSE;
}

/* The code starts at `first_line` of the file. */
static void check_code(const Checking *checking, const char *file, int first_line,
                       Language language, const char *code)
{
    if (!code || !checking->syllabus->languages[language])
        return;
    g_autoptr(GPtrArray) constructs = constructs_of_program(language, code);
    for (guint i = 0; i < constructs->len; i++) {
        const Construct *construct = constructs->pdata[i];
        const Unit *teacher =
            g_hash_table_lookup(constructs_in(checking->syllabus, language), construct->title);
        g_autofree char *lateness = find_lateness(checking, teacher, "no recap shows it");
        gboolean may_be_slip = !teacher && checking->is_meant_to_fail;
        if (!lateness ||
            (construct->name && (may_be_slip || is_given(checking->exercise, construct->name))))
            continue;
        g_autofree char *place = g_strdup_printf("%s:%d", file, first_line + construct->line - 1);
        proof_add(checking->faults, checking->exercise, place, "Unit %u uses %s, but %s.",
                  checking->unit->index + 1, construct->title, lateness);
    }
}

static void check_programs(const Checking *checking)
{
    static const char *const starters[LANGUAGE_COUNT] = {"starter.py", "starter.c", "starter.cpp"};
    const Exercise *exercise = checking->exercise;
    g_autoptr(GPtrArray) parts = lesson_split(exercise->lesson);
    for (guint i = 0; i < parts->len; i++) {
        const LessonPart *part = parts->pdata[i];
        Checking example = *checking;
        example.is_meant_to_fail = part->error != NULL;
        if (part->is_example)
            check_code(&example, "lesson.md", part->line, part->language, part->text);
    }
    const Source *program = &exercise->program;
    check_code(checking, program->file, 1, program->language, program->code);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const Source *solution = &exercise->solutions[i];
        check_code(checking, starters[i], 1, (Language)i, exercise->starters[i]);
        check_code(checking, solution->file, 1, (Language)i, solution->code);
    }
}

static void check_prerequisites(const Checking *checking)
{
    const Exercise *exercise = checking->exercise;
    for (char **concept = exercise->prerequisites; *concept; concept++) {
        const Unit *teacher = g_hash_table_lookup(checking->syllabus->concepts, *concept);
        g_autofree char *lateness =
            teacher == checking->unit && exercise == unit_lesson(teacher)
                ? g_strdup("this very lesson teaches it")
                : find_lateness(checking, teacher, "no lesson has it among its concepts");
        if (lateness)
            proof_add(checking->faults, exercise, "exercise.yaml",
                      "Unit %u has the prerequisite \"%s\", but %s.", checking->unit->index + 1,
                      *concept, lateness);
    }
}

static void check_course(const Catalog *catalog, const Course *course, Words *faults)
{
    g_auto(Syllabus) syllabus = {course, first_units_new(), first_units_new(), first_units_new()};
    for (guint i = 0; i < catalog->courses->len; i++)
        if (course_builds_on(course, catalog->courses->pdata[i]))
            teach_course(&syllabus, catalog->courses->pdata[i]);
    teach_course(&syllabus, course);

    g_autoptr(GHashTable) earlier = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < course->units->len; i++) {
        const Unit *unit = course->units->pdata[i];
        for (guint j = 0; j < unit->exercises->len; j++) {
            const Exercise *exercise = unit->exercises->pdata[j];
            const Checking checking = {&syllabus, unit, exercise, faults};
            check_prerequisites(&checking);
            check_programs(&checking);
            if (exercise->continues && !g_hash_table_contains(earlier, exercise->continues))
                proof_add(faults, exercise, "exercise.yaml",
                          "It continues \"%s\", which does not come before it in the course.",
                          exercise->continues);
            g_hash_table_add(earlier, exercise->id);
        }
    }
}

static void check_foundations(const Catalog *catalog, const Course *course, Words *faults)
{
    for (char **id = course->builds_on; *id; id++) {
        g_autoptr(GError) error = NULL;
        if (catalog_find_course(catalog, *id, NULL))
            continue;
        content_fail(&error, course->path, 0,
                     "It builds on \"%s\", but no course here has that id.", *id);
        words_add(faults, error->message);
    }
}

Words *order_check(const Catalog *catalog)
{
    Words *faults = words_new();
    for (guint i = 0; i < catalog->courses->len; i++) {
        const Course *course = catalog->courses->pdata[i];
        if (!course->is_strict)
            continue;
        check_foundations(catalog, course, faults);
        check_course(catalog, course, faults);
    }
    return faults;
}
