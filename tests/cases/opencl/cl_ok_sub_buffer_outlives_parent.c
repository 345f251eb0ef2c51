/* Correct: a sub-buffer keeps its released parent's memory alive. */
#include "case.h"

int main(void)
{
    start();
    cl_mem parent = new_buffer(2 * COUNT, 0);
    cl_mem upper = new_sub_buffer(parent, COUNT, COUNT);
    MUST(clReleaseMemObject(parent));
    MUST(launch(queue, sevens_into(upper), COUNT));
    int seen = read_int(queue, upper, 0);
    MUST(clReleaseMemObject(upper));
    return verdict(seen, 7);
}
