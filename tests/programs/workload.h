#ifndef PROGRAMS_WORKLOAD_H
#define PROGRAMS_WORKLOAD_H

#include <stdbool.h>

/* Makes three launches and prints how they ended. If `faulty`, the last is given a freed buffer. */
void workload(bool faulty);

#endif
