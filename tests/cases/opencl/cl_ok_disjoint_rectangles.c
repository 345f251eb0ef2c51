/* Correct: two queues write the left and right halves of a matrix, whose rows interleave in memory. */
#include "case.h"

enum {
    SIDE = 16,
    ROW_BYTES = SIDE * sizeof(int),
};

static void write_half(cl_command_queue on, cl_mem matrix, size_t first_byte, const int *values)
{
    size_t origin[] = {first_byte, 0, 0}, region[] = {ROW_BYTES / 2, SIDE, 1};
    MUST(clEnqueueWriteBufferRect(on, matrix, CL_FALSE, origin, origin, region, ROW_BYTES, 0, ROW_BYTES, 0,
                                  values, 0, NULL, NULL));
}

int main(void)
{
    static int values[COUNT];
    start();
    cl_command_queue other = new_queue(0);
    cl_mem matrix = new_buffer(COUNT, 0);
    fill_ints(values, COUNT, 7);
    cl_event gate = hold(queue);
    write_half(queue, matrix, 0, values);
    write_half(other, matrix, ROW_BYTES / 2, values);
    open_gate(gate);
    MUST(clFinish(queue));
    MUST(clFinish(other));
    return verdict(read_int(queue, matrix, 0) + read_int(queue, matrix, COUNT - 1), 14);
}
