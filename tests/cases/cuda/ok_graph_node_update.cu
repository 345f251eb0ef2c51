// A node's input is replaced and then freed, first in the graph and then in its instance.
#include "graph.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *inputs[3];
    fill<<<BLOCKS, THREADS, 0, stream>>>(out, N, 0.f);
    for (int k = 0; k < 3; k++) {
        inputs[k] = device_floats(LARGE);
        fill<<<BLOCKS, THREADS, 0, stream>>>(inputs[k], N, (float)(1 << k));
    }

    int n = N;
    void *arguments[] = {&out, &inputs[0], &n};
    cudaKernelNodeParams params = accumulate_node(arguments);
    cudaGraph_t graph;
    cudaGraphNode_t node;
    CHECK(cudaGraphCreate(&graph, 0));
    CHECK(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &params));

    arguments[1] = &inputs[1];
    CHECK(cudaGraphKernelNodeSetParams(node, &params));
    CHECK(cudaFree(inputs[0]));
    cudaGraphExec_t exec;
    CHECK(cudaGraphInstantiate(&exec, graph, 0));
    CHECK(cudaGraphLaunch(exec, stream));
    CHECK(cudaStreamSynchronize(stream));

    arguments[1] = &inputs[2];
    CHECK(cudaGraphExecKernelNodeSetParams(exec, node, &params));
    CHECK(cudaFree(inputs[1]));
    CHECK(cudaGraphLaunch(exec, stream));
    RETURN_VERDICT(out, N, 6.f);
}
