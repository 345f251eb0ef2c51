/* A plugin that does its GPU work while it is being loaded. */
#include "workload.h"

#include <stdlib.h>

static __attribute__((constructor)) void start(void)
{
    workload(getenv("CONSTRUCTOR_IS_FAULTY") != NULL);
}
