/* Finds names within the declarators, qualifiers and templates that C and C++ wrap them in. */
#pragma once

#include "syntax/outline.h"

/* The `c` of `a::b::c<d>`. If there is a `::`, `*qualifier` becomes the `b`, or "". */
TSNode c_plain_name(const Outline *outline, TSNode node, const char **qualifier);

/* The class that a variable of that type holds or points to. */
const char *c_class_of_type(const Outline *outline, TSNode type);

/* The part of a function's definition that has its name and parameters, or the null node. */
TSNode c_function_declarator(TSNode node);

gboolean c_is_constant(const Outline *outline, TSNode declaration);
gboolean c_is_being_declared(const TreeVisit *visit);
