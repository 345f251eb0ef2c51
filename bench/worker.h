/* A benchmark worker answers each line of its input with one line:
 *   on N, off N   the nanoseconds for each of N launches, with the probe on or bypassed
 *   fault 0       0, once it has committed a fault */
#ifndef BENCH_WORKER_H
#define BENCH_WORKER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
extern "C"
#endif
    void
    bench_bypass(const char *library, const char *function, int bypassed);

static inline double now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static inline void serve(const char *library, const char *function, void (*launch)(long), void (*fault)(void))
{
    char line[64];
    launch(1);
    printf("0\n");
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        long count = strtol(line + strcspn(line, " "), NULL, 10);
        bench_bypass(library, function, strncmp(line, "off", 3) == 0);
        double start = now_ns();
        if (count > 0)
            launch(count);
        else
            fault();
        printf("%.1f\n", count > 0 ? (now_ns() - start) / (double)count : 0);
    }
}

#endif
