// cudaGraphExecKernelNodeSetParams points a node that worked at the next batch, which is still on the host.
#include "graph.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *batch = device_floats(N);
    fill<<<BLOCKS, THREADS, 0, stream>>>(out, N, 0.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(batch, N, 1.f);

    int n = N;
    void *arguments[] = {&out, &batch, &n};
    cudaKernelNodeParams params = accumulate_node(arguments);
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t exec;
    CHECK(cudaGraphCreate(&graph, 0));
    CHECK(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &params));
    CHECK(cudaGraphInstantiate(&exec, graph, 0));
    CHECK(cudaGraphLaunch(exec, stream));

    batch = host_floats(N, 2.f);                                  // CAUSE
    CHECK(cudaGraphExecKernelNodeSetParams(exec, node, &params)); // GUILTY
    CHECK(cudaGraphLaunch(exec, stream));
    RETURN_VERDICT(out, N, 3.f);
}
