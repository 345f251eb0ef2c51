// A slow producer and its consumer, for the cases about order. Run in that order they give CONSUMED.
#ifndef CASES_PIPELINE_H
#define CASES_PIPELINE_H

#include "common.h"

constexpr float PRODUCED = 4.f;
constexpr float CONSUMED = PRODUCED + 1.f;

__global__ void produce(float *p, int n, int delay_us)
{
    wait_us(delay_us);
    int i = thread_index();
    if (i < n)
        p[i] = PRODUCED;
}

__global__ void consume(float *out, const float *in, int n)
{
    int i = thread_index();
    if (i < n)
        out[i] = in[i] + 1.f;
}

// Keeps the loading of these kernels from ordering them by accident.
static inline void preload_pipeline()
{
    PRELOAD(produce);
    PRELOAD(consume);
}

#endif
