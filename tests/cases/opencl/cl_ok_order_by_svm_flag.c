/*
 * Correct: the host learns that a launch is over from a flag that the next kernel sets in fine-grained SVM.
 */
#include "case.h"

static const char source[] = "kernel void raise_flag(volatile global int *flag) { atomic_xchg(flag, 1); }\n";

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer), raise_flag = new_kernel("raise_flag", source);
    cl_svm_mem_flags coherent = CL_MEM_READ_WRITE | CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS;
    int *flag = need(clSVMAlloc(context, coherent, sizeof *flag, 0), "fine-grained SVM");
    *flag = 0;
    set_svm(raise_flag, 0, flag);
    MUST(launch(queue, sevens, COUNT));
    MUST(launch(queue, raise_flag, 1));
    MUST(clFlush(queue));
    while (!__atomic_load_n(flag, __ATOMIC_ACQUIRE))
        sleep_ms(1);
    int seen = read_int(other, buffer, 0);
    MUST(clFinish(queue));
    return verdict(seen, 7);
}
