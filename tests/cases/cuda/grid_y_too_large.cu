// One block a row, in the grid's y dimension, for 70,000 rows; the launch error is never read.
#include "common.h"

__global__ void brighten(float *image)
{
    image[blockIdx.y * blockDim.x + threadIdx.x] += 1.f;
}

int main()
{
    const int rows = 70000, columns = 32, n = rows * columns;
    float *image = device_floats(n);
    fill<<<rows, columns>>>(image, n, 1.f);
    brighten<<<dim3(1, rows), columns>>>(image); // GUILTY
    RETURN_VERDICT(image, n, 2.f);
}
