/* Correct: a process that uses the GPU starts another by fork and exec, and both do their own work. */
#include "case.h"

int main(int argc, char **argv)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    if (argc == 1 && !worker_succeeds(argv[0]))
        return 1;
    MUST(launch(queue, sevens, COUNT));
    return verdict(read_int(queue, buffer, 0), 7);
}
