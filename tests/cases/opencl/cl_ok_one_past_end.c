/* Correct: a kernel takes a range as two SVM pointers, the second one past the end of the block. */
#include "case.h"

static const char source[] =
    "kernel void fill_range(global int *p, global int *end) { while (p < end) *p++ = 7; }\n";

int main(void)
{
    start();
    cl_kernel fill_range = new_kernel("fill_range", source);
    int *values = new_svm(COUNT);
    set_svm(fill_range, 0, values);
    set_svm(fill_range, 1, values + COUNT);
    MUST(launch(queue, fill_range, 1));
    return verdict(read_svm(queue, values + COUNT - 1), 7);
}
