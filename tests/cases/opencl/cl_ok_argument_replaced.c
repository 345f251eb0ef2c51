/* Correct: an argument's buffer is released, but the argument is set again before the next launch. */
#include "case.h"

int main(void)
{
    start();
    cl_mem first = new_buffer(COUNT, 0), second = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(first);
    MUST(launch(queue, sevens, COUNT));
    MUST(clReleaseMemObject(first));
    set_buffer(sevens, 0, second);
    MUST(launch(queue, sevens, COUNT));
    return verdict(read_int(queue, second, 0), 7);
}
