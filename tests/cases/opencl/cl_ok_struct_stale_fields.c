/* Correct: unused fields of a by-value struct hold a host address and a freed SVM address. */
#include "case.h"

static const char source[] =
    "typedef struct { ulong owner; ulong old_data; long value; } Job;\n"
    "kernel void apply(global int *p, Job job) { p[get_global_id(0)] = job.value; }\n";

struct job {
    cl_ulong owner;
    cl_ulong old_data;
    cl_long value;
};

int main(void)
{
    start();
    cl_kernel apply = new_kernel("apply", source);
    cl_mem buffer = new_buffer(COUNT, 0);
    int *old_data = new_svm(COUNT);
    struct job job = {(uintptr_t)source, (uintptr_t)old_data, 7};
    clSVMFree(context, old_data);
    set_buffer(apply, 0, buffer);
    MUST(clSetKernelArg(apply, 1, sizeof job, &job));
    MUST(launch(queue, apply, COUNT));
    return verdict(read_int(queue, buffer, 0), 7);
}
