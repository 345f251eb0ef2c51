// A graph holds two copies of a child graph; the original is then pointed at a buffer that is freed.
#include "graph.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *ones = device_floats(N), *other = device_floats(LARGE);
    fill<<<BLOCKS, THREADS, 0, stream>>>(out, N, 0.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(ones, N, 1.f);

    int n = N;
    void *arguments[] = {&out, &ones, &n};
    cudaKernelNodeParams params = accumulate_node(arguments);
    cudaGraph_t child, parent;
    cudaGraphNode_t kernel, first, second;
    CHECK(cudaGraphCreate(&child, 0));
    CHECK(cudaGraphAddKernelNode(&kernel, child, nullptr, 0, &params));
    CHECK(cudaGraphCreate(&parent, 0));
    CHECK(cudaGraphAddChildGraphNode(&first, parent, nullptr, 0, child));
    CHECK(cudaGraphAddChildGraphNode(&second, parent, &first, 1, child));

    // The parent holds clones, so none of this reaches it.
    arguments[1] = &other;
    CHECK(cudaGraphKernelNodeSetParams(kernel, &params));
    CHECK(cudaFree(other));

    cudaGraphExec_t exec;
    CHECK(cudaGraphInstantiate(&exec, parent, 0));
    CHECK(cudaGraphDestroy(child));
    CHECK(cudaGraphDestroy(parent));
    for (int replay = 0; replay < 3; replay++)
        CHECK(cudaGraphLaunch(exec, stream));
    RETURN_VERDICT(out, N, 6.f);
}
