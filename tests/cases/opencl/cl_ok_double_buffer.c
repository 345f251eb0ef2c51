/* Correct: one queue uploads the halves of a buffer in turn, while another runs a kernel on the other half.
 */
#include "case.h"

int main(void)
{
    static const int input[COUNT / 2];
    start();
    cl_command_queue upload = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    cl_event busy = hold(queue), used[2], written;
    for (size_t turn = 0, half = COUNT / 2; turn < 6; turn++) {
        size_t first = turn % 2 * half;
        cl_event *previous = turn < 2 ? NULL : &used[turn % 2];
        MUST(clEnqueueWriteBuffer(upload, buffer, CL_FALSE, first * sizeof(int), sizeof input, input,
                                  previous != NULL, previous, &written));
        MUST(clEnqueueNDRangeKernel(queue, sevens, 1, &first, &half, NULL, 1, &written, &used[turn % 2]));
    }
    open_gate(busy);
    return verdict(read_int(queue, buffer, COUNT - 1), 7);
}
