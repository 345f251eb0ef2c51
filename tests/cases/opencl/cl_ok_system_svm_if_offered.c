/* Correct: a kernel gets plain host memory only if the device says that it may, and SVM otherwise. */
#include "case.h"

int main(void)
{
    start();
    static int host_values[COUNT];
    cl_device_svm_capabilities offered;
    MUST(clGetDeviceInfo(device, CL_DEVICE_SVM_CAPABILITIES, sizeof offered, &offered, NULL));
    int *values = offered & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM ? host_values : new_svm(COUNT);
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    set_svm(sevens, 0, values);
    MUST(launch(queue, sevens, COUNT));
    return verdict(read_svm(queue, values), 7);
}
