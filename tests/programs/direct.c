/* Runs the workload, linked to the driver: direct [faulty] */
#include "workload.h"

int main(int argc, char **argv)
{
    (void)argv;
    workload(argc > 1);
    return 0;
}
