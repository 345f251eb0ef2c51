/* One build fails unnoticed, an unrelated one succeeds, and then the first program is used. */
#include "case.h"

static const char source[] = "kernel void scale(global int *p) { p[get_global_id(0)] *= FACTOR; }\n";

int main(void)
{
    start();
    cl_program bad = new_program(source), good = new_program(SEVENS);
    clBuildProgram(bad, 1, &device, "", NULL, NULL); // GUILTY
    clBuildProgram(good, 1, &device, "", NULL, NULL);
    need(clCreateKernel(good, "sevens", NULL), "the kernel sevens");
    need(clCreateKernel(bad, "scale", NULL), "the kernel scale");
    return 0;
}
