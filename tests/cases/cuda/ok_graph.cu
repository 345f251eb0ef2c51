// Capture with a fork and join across two streams and a graph-owned allocation, replayed 5 times.
#include "graph.h"

int main()
{
    cudaStream_t a = blocking_stream(), b = blocking_stream();
    cudaEvent_t forked, joined;
    CHECK(cudaEventCreate(&forked));
    CHECK(cudaEventCreate(&joined));
    float *out = device_floats(N), *scratch;
    fill<<<BLOCKS, THREADS, 0, a>>>(out, N, 0.f);

    cudaGraph_t graph;
    CHECK(cudaStreamBeginCapture(a, cudaStreamCaptureModeGlobal));
    CHECK(cudaMallocAsync(&scratch, BYTES, a));
    CHECK(cudaEventRecord(forked, a));
    CHECK(cudaStreamWaitEvent(b, forked));
    fill<<<BLOCKS, THREADS, 0, b>>>(scratch, N, 2.f);
    add_one<<<BLOCKS, THREADS, 0, a>>>(out, N);
    CHECK(cudaEventRecord(joined, b));
    CHECK(cudaStreamWaitEvent(a, joined));
    accumulate<<<BLOCKS, THREADS, 0, a>>>(out, scratch, N);
    CHECK(cudaFreeAsync(scratch, a));
    CHECK(cudaStreamEndCapture(a, &graph));

    cudaGraphExec_t exec;
    CHECK(cudaGraphInstantiate(&exec, graph, 0));
    for (int replay = 0; replay < 5; replay++)
        CHECK(cudaGraphLaunch(exec, a));
    RETURN_VERDICT(out, N, 15.f);
}
