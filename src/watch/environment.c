#include "watch/environment.h"

#include "base/memory.h"
#include "base/text.h"
#include "record/origin.h"
#include "record/segment.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* The loader splits LD_PRELOAD at spaces and colons, and has no way to quote them. So such a folder
 * is named through a descriptor that this process holds open. */
static char *without_separators(char *folder, struct gw_error *error)
{
    if (!strpbrk(folder, " :"))
        return gw_format("%s/" GW_PROBE_NAME, folder);
    int opened = open(folder, O_PATH | O_CLOEXEC), fd = opened < 0 ? -1 : fcntl(opened, F_DUPFD_CLOEXEC, 100);
    if (fd < 0)
        gw_fail(error, "cannot open %s: %s", folder, strerror(errno));
    if (opened >= 0)
        close(opened);
    return fd < 0 ? NULL : gw_format("/proc/%d/fd/%d/" GW_PROBE_NAME, getpid(), fd);
}

char *gw_find_probe(struct gw_error *error)
{
    static const char *const places[] = {"", "/../lib/gpuwhy"};
    char *own = realpath("/proc/self/exe", NULL), *found = NULL;
    if (!own) {
        gw_fail(error, "cannot find its own program through /proc/self/exe: %s", strerror(errno));
        return NULL;
    }
    *strrchr(own, '/') = '\0';
    gw_fail(error, GW_PROBE_NAME " is neither in %s nor in %s%s; build or install gpuwhy again", own, own,
            places[1]);
    for (size_t i = 0; i < GW_COUNT(places) && !found; i++) {
        char *folder = gw_format("%s%s", own, places[i]), *path = gw_format("%s/" GW_PROBE_NAME, folder);
        if (access(path, R_OK) == 0)
            found = without_separators(folder, error);
        free(folder);
        free(path);
    }
    free(own);
    return found;
}

static void append_to(const char *name, const char *value)
{
    const char *old = getenv(name);
    char *joined = old && *old ? gw_format("%s:%s", old, value) : gw_copy_text(value);
    if (!old || !strstr(old, value))
        setenv(name, joined, true);
    free(joined);
}

void gw_set_probe_environment(const char *probe, const char *socket_name, const char *mode)
{
    append_to("LD_PRELOAD", probe);
    /* For a program that overrides the probe's __asan_default_options with its own. */
    append_to("ASAN_OPTIONS", "verify_asan_link_order=0");
    setenv(GW_SOCKET_VARIABLE, socket_name, true);
    setenv(GW_MODE_VARIABLE, mode, true);
}
