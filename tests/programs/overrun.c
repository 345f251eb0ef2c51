/* Makes far more calls than the ring holds. It says when it is about to and when it has, and waits
 * for a line of input each time. The number says whether an object is made during the flood. */
#include "support.h"

#define FLOOD_LAUNCHES 300000

static struct gpu gpu;

static void pause_at(const char *stage)
{
    puts(stage);
    if (getchar() == EOF)
        exit(2);
}

static void flood(void)
{
    CUdeviceptr buffer;
    CHECK(cuMemAlloc_v2(&buffer, 2 * BUFFER_SIZE));
    for (int i = 1; i <= FLOOD_LAUNCHES; i++) {
        launch(gpu.scale, NULL, buffer, 0);
        if (i % 1000 == 0)
            CHECK(cuStreamSynchronize(NULL));
    }
    pause_at("flooded");
}

/* What makes the last launches right falls into the gap: a synchronise, and the reuse of an address. */
static void correct(int unused)
{
    (void)unused;
    CUstream first = new_stream(), second = new_stream();
    CUdeviceptr shared = new_buffer(), reused = new_buffer();
    CHECK(cuMemFree_v2(reused));
    launch(gpu.relax, first, shared, 0);
    pause_at("ready");
    CHECK(cuStreamSynchronize(first));
    CHECK(new_buffer() != reused);
    flood();
    launch(gpu.relax, second, shared, 0);
    launch(gpu.relax, second, reused, 0);
    CHECK(cuStreamSynchronize(second));
    CHECK(cuMemFree_v2(shared));
    CHECK(cuMemFree_v2(reused));
}

static void freed_buffer(int during)
{
    if (during)
        pause_at("ready");
    CUdeviceptr buffer = new_buffer(); // freed_buffer allocation
    if (!during)
        pause_at("ready");
    flood();
    CHECK(cuMemFree_v2(buffer));
    launch(gpu.relax, NULL, buffer, 0); // freed_buffer
    CHECK(cuCtxSynchronize());
}

static void stale_graph(int during)
{
    if (during)
        pause_at("ready");
    CUstream stream = new_stream();
    CUdeviceptr buffer = new_buffer(); // stale_graph allocation
    CHECK(cuStreamBeginCapture_v2(stream, 0));
    launch(gpu.relax, stream, buffer, 0); // stale_graph
    CUgraphExec graph = end_capture(stream);
    if (!during)
        pause_at("ready");
    flood();
    CHECK(cuMemFree_v2(buffer));
    CHECK(cuGraphLaunch(graph, stream));
    CHECK(cuStreamSynchronize(stream));
}

int main(int argc, char **argv)
{
    static const struct scenario scenarios[] = {
        SCENARIO(correct), SCENARIO(freed_buffer), SCENARIO(stale_graph), {0}};
    gpu = open_gpu();
    return run_scenario(scenarios, argc, argv);
}
