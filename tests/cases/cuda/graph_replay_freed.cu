// A captured graph keeps a pointer that is freed before the 4th replay.
#include "graph.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *table = device_floats(LARGE);
    fill<<<BLOCKS, THREADS, 0, stream>>>(out, N, 0.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(table, N, 1.f);

    cudaGraph_t graph;
    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    add_one<<<BLOCKS, THREADS, 0, stream>>>(out, N);
    accumulate<<<BLOCKS, THREADS, 0, stream>>>(out, table, N); // GUILTY
    add_one<<<BLOCKS, THREADS, 0, stream>>>(out, N);
    CHECK(cudaStreamEndCapture(stream, &graph));

    cudaGraphExec_t exec;
    CHECK(cudaGraphInstantiate(&exec, graph, 0));
    for (int replay = 0; replay < 6; replay++) {
        if (replay == 3) {
            CHECK(cudaStreamSynchronize(stream));
            CHECK(cudaFree(table)); // CAUSE
        }
        CHECK(cudaGraphLaunch(exec, stream));
    }
    RETURN_VERDICT(out, N, 18.f);
}
