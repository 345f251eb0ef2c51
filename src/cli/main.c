#include "cli/cli.h"

#include <stdio.h>

static const char help[] = "gpuwhy says why a GPU program crashed or gave wrong answers.\n"
                           "\n"
                           "usage:\n"
                           "  gpuwhy run [OPTIONS] -- COMMAND...   watch a command and its children\n"
                           "  gpuwhy explain [OPTIONS] FILE.gwr    report again on the record of a run\n"
                           "  gpuwhy --version\n"
                           "\n"
                           "Each command has a --help of its own.\n";

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : NULL;
    opterr = 0;
    if (gw_equal(command, "run"))
        return gw_run_command(argc - 1, argv + 1);
    if (gw_equal(command, "explain"))
        return gw_explain_command(argc - 1, argv + 1);
    if (gw_equal(command, "--version"))
        return puts("gpuwhy " GW_VERSION) < 0 ? GW_EXIT_TROUBLE : GW_EXIT_CLEAN;
    if (gw_equal(command, "--help") || gw_equal(command, "-h") || gw_equal(command, "help"))
        return fputs(help, stdout) < 0 ? GW_EXIT_TROUBLE : GW_EXIT_CLEAN;
    if (command)
        return gw_complain(GW_EXIT_TROUBLE, "unknown command '%s'; see gpuwhy --help", command);
    fputs(help, stderr);
    return GW_EXIT_TROUBLE;
}
