#include "api/routes.h"

const Route breakage_routes[] = {
    {NULL},
};
