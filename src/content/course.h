/* Exercises in the order in which they are taught. See "Courses" in docs/authoring.md. */
#pragma once

#include "content/exercise.h"

typedef struct Course Course;

typedef struct {
    const Course *course;
    guint index; /* among the course's */
    char *title;
    GPtrArray *exercises; /* borrowed from the catalog */
} Unit;

struct Course {
    char *id;
    char *path; /* of its file */
    char *title;
    char *summary;
    GPtrArray *units;   /* of Unit */
    GStrv builds_on;    /* the ids of the courses that it takes for granted */
    gboolean is_strict; /* it uses nothing before it has taught it */
};

/* What courses are made from. */
typedef struct {
    GHashTable *by_id;   /* to exercises */
    GPtrArray *filed;    /* of Filed, in the order of their paths */
    GPtrArray *problems; /* takes a sentence for each fault */
} CourseStock;

/* An exercise that was found, by its id, since another may have replaced it. */
typedef struct {
    char *path; /* from course_path_key */
    char *id;
} Filed;

/* One spelling for all the ways to write a path. */
char *course_path_key(const char *path);

/* NULL if the file is broken. An exercise that is missing leaves the rest of the course. */
Course *course_load(const char *path, const CourseStock *stock);
void course_free(Course *course);

/* Whether `other` is one of those that it takes for granted. */
gboolean course_builds_on(const Course *course, const Course *other);

/* Its first exercise that has a lesson, or NULL. */
const Exercise *unit_lesson(const Unit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Course, course_free)
