#include "api/routes.h"

const Route transfer_routes[] = {
    {NULL},
};
