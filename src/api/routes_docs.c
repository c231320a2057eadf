#include "api/routes.h"

const Route docs_routes[] = {
    {NULL},
};
