#include "api/routes.h"

const Route search_routes[] = {
    {NULL},
};
