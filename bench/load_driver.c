/* Loads a GPU library and ends. All of gpuwhy's fixed cost falls within that, without the noise of
 * setting a device up. */
#include <dlfcn.h>
#include <stddef.h>

int main(int argc, char **argv)
{
    return argc == 2 && dlopen(argv[1], RTLD_NOW) ? 0 : 1;
}
