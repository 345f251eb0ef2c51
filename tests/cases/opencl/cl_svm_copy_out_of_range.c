/* An SVM copy reads past the end of its block. */
#include "case.h"

int main(void)
{
    start();
    static int out[2 * COUNT];
    int *values = new_svm(COUNT);
    fill_svm(values, COUNT, 7);
    MUST(clEnqueueSVMMemcpy(queue, CL_TRUE, out, values, sizeof out, 0, NULL, NULL)); // GUILTY
    return verdict(out[2 * COUNT - 1], 7);
}
