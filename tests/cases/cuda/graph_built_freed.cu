// The second node of a hand-built graph reads a buffer that is freed between two launches.
#include "graph.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *bias = device_floats(N), *table = device_floats(LARGE);
    fill<<<BLOCKS, THREADS, 0, stream>>>(out, N, 0.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(bias, N, 1.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(table, N, 2.f);

    int n = N;
    void *bias_arguments[] = {&out, &bias, &n}, *table_arguments[] = {&out, &table, &n};
    cudaKernelNodeParams add_bias = accumulate_node(bias_arguments);
    cudaKernelNodeParams add_table = accumulate_node(table_arguments);
    cudaGraph_t graph;
    cudaGraphNode_t first, second;
    CHECK(cudaGraphCreate(&graph, 0));
    CHECK(cudaGraphAddKernelNode(&first, graph, nullptr, 0, &add_bias));
    CHECK(cudaGraphAddKernelNode(&second, graph, &first, 1, &add_table)); // GUILTY

    cudaGraphExec_t exec;
    CHECK(cudaGraphInstantiate(&exec, graph, 0));
    CHECK(cudaGraphLaunch(exec, stream));
    CHECK(cudaStreamSynchronize(stream));
    CHECK(cudaFree(table)); // CAUSE
    CHECK(cudaGraphLaunch(exec, stream));
    RETURN_VERDICT(out, N, 6.f);
}
