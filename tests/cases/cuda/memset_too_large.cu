// The second half of a buffer is cleared with the size of the whole.
#include "common.h"

int main()
{
    float *d = device_floats(LARGE), *second_half = d + LARGE / 2;
    CHECK(cudaMemset(second_half, 0, LARGE * sizeof(float))); // GUILTY
    RETURN_VERDICT(second_half, N, 0.f);
}
