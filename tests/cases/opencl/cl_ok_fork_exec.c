/* Correct: a process that uses the GPU starts another by fork and exec, and both do their own work. */
#include "case.h"

#include <sys/wait.h>
#include <unistd.h>

static bool worker_succeeds(const char *name)
{
    pid_t child = fork();
    if (child == 0) {
        execl("/proc/self/exe", name, "worker", NULL);
        _exit(127);
    }
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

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
