/* The form in which a handout wants the work. */
#pragma once

#include "base/language.h"
#include "base/words.h"
#include "handout/sheet.h"

/* The language that it is to be written in; Python if nothing tells. */
Language deliverables_language(const Sheet *sheet);

/* The names of the files to hand in, in the sheet's order. Each passes file_name_check. */
Words *deliverables_files(const Sheet *sheet);

/* The source files that it names besides those. None if it names none to hand in. */
Words *deliverables_others(const Sheet *sheet);
