/* Correct: the host side of a copy is malloc memory, at the address where a freed SVM block was. */
#include "case.h"

int main(void)
{
    start();
    int *values = new_svm(COUNT);
    fill_svm(values, COUNT, 7);
    int *scratch = new_svm(LARGE_COUNT);
    uintptr_t old = (uintptr_t)scratch;
    clSVMFree(context, scratch);

    /* The middle of the new block lies inside the old one, even if their starts differ a little. */
    int *block = need(malloc(LARGE_BYTES), "host memory");
    int *out = block + LARGE_COUNT / 2;
    fprintf(stderr, "the address was %s\n", (uintptr_t)out - old < LARGE_BYTES ? "reused" : "not reused");
    out[0] = 0;
    MUST(clEnqueueSVMMemcpy(queue, CL_TRUE, out, values, BYTES, 0, NULL, NULL));
    int seen = out[0];
    free(block);
    return verdict(seen, 7);
}
