// The GPU work is right, after one allocation was retried; the program exits 1 as it has nowhere to save it.
#include "common.h"

int main(int argc, char **argv)
{
    float *d, *h = host_floats(N, 0.f);
    if (cudaMalloc(&d, 1ULL << 44) != cudaSuccess)
        CHECK(cudaMalloc(&d, BYTES));
    fill<<<BLOCKS, THREADS>>>(d, N, 3.f);
    CHECK(cudaMemcpy(h, d, BYTES, cudaMemcpyDeviceToHost));
    int status = verdict(h, N, 3.f);
    if (argc < 2) {
        fprintf(stderr, "no output file was named\n");
        return 1;
    }
    printf("would write %s\n", argv[1]);
    return status;
}
