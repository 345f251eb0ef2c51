/* Correct: a failed build and a refused launch are both noticed and handled. */
#include "case.h"

int main(void)
{
    start();
    size_t global = 1000, local = 64;
    cl_mem buffer = new_buffer(global, 0);
    cl_kernel sevens =
        try_kernel("sevens", "#ifndef cl_vendor_fast_path\n#error no fast path\n#endif\n" SEVENS);
    if (!sevens)
        sevens = new_kernel("sevens", SEVENS);
    set_buffer(sevens, 0, buffer);
    if (clEnqueueNDRangeKernel(queue, sevens, 1, NULL, &global, &local, 0, NULL, NULL) != CL_SUCCESS)
        MUST(launch(queue, sevens, global));
    return verdict(read_int(queue, buffer, global - 1), 7);
}
