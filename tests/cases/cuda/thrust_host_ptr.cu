// A std::vector is reduced with the thrust::device policy; the exception is not caught.
#include <stdio.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <vector>

int main()
{
    std::vector<float> values(4096, 1.f);
    float sum = thrust::reduce(thrust::device, values.data(), values.data() + values.size()); // GUILTY
    printf("result %g\n", sum);
    return 0;
}
