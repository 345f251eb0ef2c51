// cudaGraphExecUpdate replaces a graph's input, and the old one is freed before the next launch.
#include "graph.h"

static cudaGraph_t capture_step(cudaStream_t stream, float *out, const float *in)
{
    cudaGraph_t graph;
    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    accumulate<<<BLOCKS, THREADS, 0, stream>>>(out, in, N);
    add_one<<<BLOCKS, THREADS, 0, stream>>>(out, N);
    CHECK(cudaStreamEndCapture(stream, &graph));
    return graph;
}

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *old_input = device_floats(LARGE), *new_input = device_floats(LARGE);
    fill<<<BLOCKS, THREADS, 0, stream>>>(out, N, 0.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(old_input, N, 1.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(new_input, N, 10.f);

    cudaGraphExec_t exec;
    CHECK(cudaGraphInstantiate(&exec, capture_step(stream, out, old_input), 0));
    CHECK(cudaGraphLaunch(exec, stream));
    CHECK(cudaStreamSynchronize(stream));

    cudaGraph_t updated = capture_step(stream, out, new_input);
    cudaGraphExecUpdateResultInfo result;
    CHECK(cudaGraphExecUpdate(exec, updated, &result));
    CHECK(cudaGraphDestroy(updated));
    CHECK(cudaFree(old_input));
    CHECK(cudaGraphLaunch(exec, stream));
    RETURN_VERDICT(out, N, 13.f);
}
