/* A built-in function is misspelt, and the program carries on with a null kernel. */
#include "case.h"

static const char source[] = "kernel void typo(global int *p) {\n"
                             "    p[get_globl_id(0)] = 7;\n"
                             "}\n";

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel typo = try_kernel("typo", source); // GUILTY
    set_buffer(typo, 0, buffer);
    return 0;
}
