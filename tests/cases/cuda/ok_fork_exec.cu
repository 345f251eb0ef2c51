// After CUDA is initialised, a forked child runs this program anew, and both use the GPU.
#include "common.h"

#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 1.f);
    if (argc == 1) {
        pid_t child = fork();
        if (child == 0) {
            execl("/proc/self/exe", argv[0], "child", (char *)nullptr);
            _exit(127);
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
            fprintf(stderr, "the child failed\n");
            return 1;
        }
    }
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 2.f);
}
