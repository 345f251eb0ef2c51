// Crashes inside the C++ library's templates, below a method of the user's.
#include <algorithm>
#include <vector>

extern "C" int cuInit(unsigned flags);

long *volatile null_data;

namespace solver
{
template <typename T> struct Grid {
    std::vector<T> cells = std::vector<T>(64);

    __attribute__((noinline)) void export_to(T *out) const
    {
        std::reverse_copy(cells.begin(), cells.end(), out); // GUILTY
    }
};
} // namespace solver

int main()
{
    cuInit(0);
    solver::Grid<long>().export_to(null_data); // CALLER
    return 0;
}
