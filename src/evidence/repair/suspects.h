/* How much each line of a program is to be suspected, from the runs that went through it. */
#pragma once

#include "evidence/repair/trace.h"

typedef struct Suspects Suspects;

Suspects *suspects_new(const char *code);
void suspects_free(Suspects *suspects);

int suspects_line_count(const Suspects *suspects);

/* The line that has that byte. */
int suspects_line_at(const Suspects *suspects, guint offset);

void suspects_add_run(Suspects *suspects, const Trace *trace, gboolean passed);

/* Adds to a line what its coverage does not show. Any number is taken for a line. */
void suspects_accuse(Suspects *suspects, int line, double weight);

/* From 0 to 1: high if failing runs go through the line, and passing runs do not. */
double suspects_coverage(const Suspects *suspects, int line);

double suspects_accusation(const Suspects *suspects, int line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Suspects, suspects_free)
