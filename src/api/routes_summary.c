#include "api/routes.h"

const Route summary_routes[] = {
    {NULL},
};
