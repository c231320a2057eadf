/* Tells the files of office programs apart. The newer ones are zips, the older ones OLE containers.
 */
#pragma once

#include <glib.h>

typedef enum {
    OFFICE_NONE,
    OFFICE_WORD,
    OFFICE_OLD_WORD,
    OFFICE_ENCRYPTED,
    OFFICE_SLIDES,
    OFFICE_SPREADSHEET,
    OFFICE_OPEN_DOCUMENT,
    OFFICE_PAGES,
    OFFICE_OTHER,
} OfficeKind;

/* A damaged file is known by as much of it as is left. */
OfficeKind office_kind(GBytes *bytes);
