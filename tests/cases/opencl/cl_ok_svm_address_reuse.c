/*
 * Correct: SVM blocks are allocated, used and freed on alternating queues, so that one address has many
 * lives.
 */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue lanes[] = {queue, new_queue(0)};
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    uintptr_t previous = 0;
    int sum = 0, reused = 0;
    for (int round = 0; round < 8; round++) {
        int *values = new_svm(LARGE_COUNT);
        reused += (uintptr_t)values == previous;
        previous = (uintptr_t)values;
        set_svm(sevens, 0, values);
        MUST(launch(lanes[round % 2], sevens, COUNT));
        sum += read_svm(lanes[round % 2], values);
        clSVMFree(context, values);
    }
    fprintf(stderr, "the address was %s\n", reused ? "reused" : "not reused");
    return verdict(sum, 8 * 7);
}
