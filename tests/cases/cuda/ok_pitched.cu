// Two streams copy the left and right halves of a pitched image: the spans interleave, but share no byte.
#include "common.h"

__global__ void brighten(float *image, size_t pitch)
{
    float *row = (float *)((char *)image + blockIdx.x * pitch);
    row[threadIdx.x] += 1.f;
}

int main()
{
    const int rows = 64, columns = 250, half = columns / 2;
    const size_t width = columns * sizeof(float);
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *h = pinned_floats(rows * columns, 1.f), *d;
    size_t pitch;
    CHECK(cudaMallocPitch(&d, &pitch, width, rows));
    CHECK(cudaMemset2D(d, pitch, 0, width, rows));
    CHECK(cudaDeviceSynchronize());

    // From d + half, rows * pitch bytes would pass the end of the buffer, but the last row stops short of it.
    CHECK(cudaMemcpy2DAsync(d, pitch, h, width, width / 2, rows, cudaMemcpyHostToDevice, a));
    CHECK(cudaMemcpy2DAsync(d + half, pitch, h + half, width, width / 2, rows, cudaMemcpyHostToDevice, b));
    CHECK(cudaDeviceSynchronize());

    brighten<<<rows, columns>>>(d, pitch);
    CHECK(cudaMemcpy2D(h, width, d, pitch, width, rows, cudaMemcpyDeviceToHost));
    return verdict(h, rows * columns, 2.f);
}
