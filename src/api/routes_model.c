#include "api/routes.h"

const Route model_routes[] = {
    {NULL},
};
