/* Capture, and graphs that are a line of kernels. */
#include "internal.h"

#include <stdlib.h>

struct node {
    struct launch launch;
    void *parameters[2];
};

struct graph {
    struct node nodes[16];
    size_t count;
};

int add_node(struct graph *graph, const struct launch *launch)
{
    if (graph->count == COUNT(graph->nodes))
        return CUDA_ERROR_OUT_OF_MEMORY;
    graph->nodes[graph->count++].launch = *launch;
    return CUDA_SUCCESS;
}

int cuGraphCreate(CUgraph *graph, unsigned flags)
{
    TRY(flags ? CUDA_ERROR_INVALID_VALUE : enter_context(__func__));
    *graph = calloc(1, sizeof **graph);
    return *graph ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

int cuStreamBeginCapture_v2(CUstream stream, int mode)
{
    (void)mode;
    TRY(cuGraphCreate(&stream_of(stream)->capture, 0));
    trace("begin-capture", stream_of(stream));
    return CUDA_SUCCESS;
}

int cuStreamEndCapture(CUstream stream, CUgraph *graph)
{
    TRY(enter_context(__func__));
    *graph = stream_of(stream)->capture;
    stream_of(stream)->capture = NULL;
    trace("end-capture", stream_of(stream));
    return CUDA_SUCCESS;
}

int cuStreamIsCapturing(CUstream stream, int *status)
{
    TRY(enter_context(__func__));
    *status = stream_of(stream)->capture != NULL;
    return CUDA_SUCCESS;
}

int cuGraphAddKernelNode_v2(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t after_count,
                            const CUDA_KERNEL_NODE_PARAMS *parameters)
{
    (void)after, (void)after_count;
    struct launch launch;
    TRY(enter_context(__func__));
    TRY(read_launch(&launch, parameters->function, parameters->parameters, parameters->extra));
    *node = &graph->nodes[graph->count];
    return add_node(graph, &launch);
}

int cuGraphGetNodes(CUgraph graph, CUgraphNode *nodes, size_t *count)
{
    TRY(enter_context(__func__));
    for (size_t i = 0; nodes && i < *count && i < graph->count; i++)
        nodes[i] = &graph->nodes[i];
    *count = graph->count;
    return CUDA_SUCCESS;
}

int cuGraphNodeGetType(CUgraphNode node, int *type)
{
    TRY(node ? enter_context(__func__) : CUDA_ERROR_INVALID_VALUE);
    *type = 0; /* a kernel */
    return CUDA_SUCCESS;
}

int cuGraphKernelNodeGetParams_v2(CUgraphNode node, CUDA_KERNEL_NODE_PARAMS *parameters)
{
    TRY(enter_context(__func__));
    node->parameters[0] = &node->launch.arguments.data;
    node->parameters[1] = &node->launch.arguments.fault;
    *parameters = (CUDA_KERNEL_NODE_PARAMS){.function = node->launch.kernel,
                                            .grid = {1, 1, 1},
                                            .block = {1, 1, 1},
                                            .parameters = node->parameters};
    return CUDA_SUCCESS;
}

int cuGraphInstantiateWithFlags(CUgraphExec *executable, CUgraph graph, unsigned long long flags)
{
    TRY(cuGraphCreate(executable, (unsigned)flags));
    **executable = *graph;
    return CUDA_SUCCESS;
}

int cuGraphLaunch(CUgraphExec executable, CUstream stream)
{
    TRY(enter_context(__func__));
    trace("graph-launch", stream_of(stream));
    for (size_t i = 0; i < executable->count; i++)
        TRY(enqueue(stream_of(stream),
                    (struct work){.type = WORK_LAUNCH, .launch = executable->nodes[i].launch}));
    return CUDA_SUCCESS;
}
