// One field of a by-value struct still points at host memory.
#include "common.h"

struct Job {
    int n;
    float *data;
    const float *weights;
};

__global__ void weigh(Job job)
{
    int i = thread_index();
    if (i < job.n)
        job.data[i] *= job.weights[i];
}

int main()
{
    float *weights = host_floats(N, 2.f);
    Job job = {N, device_floats(N), weights};
    fill<<<BLOCKS, THREADS>>>(job.data, N, 1.f);
    weigh<<<BLOCKS, THREADS>>>(job); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(job.data, N);
    RETURN_VERDICT(job.data, N, 3.f);
}
