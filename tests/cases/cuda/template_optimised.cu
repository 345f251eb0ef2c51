// Built with -O3: a templated kernel in a namespace reads a buffer whose owner has gone out of scope.
#include "common.h"

namespace solver
{

template <typename T> class Field
{
  public:
    explicit Field(size_t count)
    {
        CHECK(cudaMalloc(&data_, count * sizeof(T)));
    }
    ~Field()
    {
        cudaFree(data_); // CAUSE
    }
    Field(const Field &) = delete;
    Field &operator=(const Field &) = delete;

    T *data() const
    {
        return data_;
    }

  private:
    T *data_;
};

template <typename T, int Sweeps> __global__ void relax(T *out, const T *in, T weight, int n)
{
    int i = thread_index();
    for (int sweep = 0; sweep < Sweeps && i < n; sweep++)
        out[i] += weight * in[i];
}

template <typename T> void smooth(T *out, const T *in, int n)
{
    relax<T, 4><<<n / THREADS, THREADS>>>(out, in, T(0.25), n); // GUILTY
}

} // namespace solver

static const float *boundary_values()
{
    solver::Field<float> boundary(LARGE);
    fill<<<BLOCKS, THREADS>>>(boundary.data(), N, 1.f);
    return boundary.data();
}

int main()
{
    solver::Field<float> field(N);
    fill<<<BLOCKS, THREADS>>>(field.data(), N, 0.f);
    solver::smooth(field.data(), boundary_values(), N);
    RETURN_VERDICT(field.data(), N, 1.f);
}
