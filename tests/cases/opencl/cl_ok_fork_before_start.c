/* Correct: the process forks before its first OpenCL call, so the child may use the GPU without an exec. */
#include "case.h"

#include <sys/wait.h>
#include <unistd.h>

int main(void)
{
    pid_t child = fork();
    int status = 0;
    if (child < 0 || (child > 0 && waitpid(child, &status, 0) != child))
        return 2;
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    MUST(launch(queue, sevens_into(buffer), COUNT));
    return verdict(read_int(queue, buffer, 0), 7) || status != 0;
}
