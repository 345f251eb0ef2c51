#ifndef PROGRAMS_LOADER_H
#define PROGRAMS_LOADER_H

/* The driver's function of that exported name, found in the scenario's way. */
void *find_function(const char *name);

#endif
