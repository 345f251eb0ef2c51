/*
 * Correct: two queues take turns to upload, compute and download chunks of shared buffers, by global offset.
 */
#include "case.h"

enum {
    CHUNKS = 4,
    TOTAL = CHUNKS * COUNT,
};

int main(void)
{
    static int values[TOTAL], results[TOTAL];
    start();
    cl_command_queue lanes[] = {queue, new_queue(0)};
    cl_mem in = new_buffer(TOTAL, 0), out = new_buffer(TOTAL, 0);
    cl_kernel twice = twice_into(in, out);
    fill_ints(values, TOTAL, 7);
    cl_event gate = hold(queue);
    for (size_t chunk = 0; chunk < CHUNKS; chunk++) {
        cl_command_queue lane = lanes[chunk % 2];
        size_t first = chunk * COUNT, items = COUNT, offset = chunk * BYTES;
        MUST(clEnqueueWriteBuffer(lane, in, CL_FALSE, offset, BYTES, values + first, 0, NULL, NULL));
        MUST(clEnqueueNDRangeKernel(lane, twice, 1, &first, &items, NULL, 0, NULL, NULL));
        MUST(clEnqueueReadBuffer(lane, out, CL_FALSE, offset, BYTES, results + first, 0, NULL, NULL));
    }
    open_gate(gate);
    MUST(clFinish(lanes[0]));
    MUST(clFinish(lanes[1]));
    return verdict(results[0] + results[TOTAL - 1], 28);
}
