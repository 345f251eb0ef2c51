/* Correct: a blocking read of another buffer drains one queue before a second uses the launch's result. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0), unrelated = new_buffer(1, 0);
    MUST(launch(queue, sevens_into(buffer), COUNT));
    read_int(queue, unrelated, 0);
    return verdict(read_int(other, buffer, 0), 7);
}
