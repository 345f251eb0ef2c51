// A thread makes its first launches during another's capture in global mode, which one unsafe call would
// spoil.
#include "common.h"

#include <thread>

int main()
{
    cudaStream_t captured = nonblocking_stream(), live = nonblocking_stream();
    float *d = device_floats(2 * N);
    PRELOAD(add_one);
    CHECK(cudaMemset(d, 0, 2 * BYTES));
    CHECK(cudaDeviceSynchronize());

    cudaGraph_t graph;
    CHECK(cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal));
    add_one<<<BLOCKS, THREADS, 0, captured>>>(d, N);
    std::thread worker([=] {
        for (int pass = 0; pass < 100; pass++)
            add_one<<<BLOCKS, THREADS, 0, live>>>(d + N, N);
        CHECK(cudaGetLastError());
    });
    worker.join();
    add_one<<<BLOCKS, THREADS, 0, captured>>>(d, N);
    CHECK(cudaStreamEndCapture(captured, &graph));

    size_t nodes;
    CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
    printf("%zu nodes\n", nodes);
    cudaGraphExec_t exec;
    CHECK(cudaGraphInstantiate(&exec, graph, 0));
    for (int replay = 0; replay < 50; replay++)
        CHECK(cudaGraphLaunch(exec, captured));
    CHECK(cudaDeviceSynchronize());
    RETURN_VERDICT(d, 2 * N, 100.f);
}
