/* The driver is given source text whose mapping is gone, and crashes as it reads it. */
#include "case.h"

#include <sys/mman.h>

int main(void)
{
    start();
    char *text = mmap(NULL, sizeof SEVENS, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    memcpy(text, SEVENS, sizeof SEVENS);
    /* Unlike munmap, this lets no later mapping take the address. */
    MUST(mprotect(text, sizeof SEVENS, PROT_NONE));
    new_program(text); // GUILTY
    return 0;
}
