#include "watch/collector.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The ring holds some 50,000 launches, and a launch takes the driver microseconds. */
#define BUSY_PAUSE_MS 4
#define IDLE_PAUSE_MS 20
#define BUSY_BYTES (256 * GW_KIB)
#define LIVENESS_NS (50 * GW_NS_PER_MS)

struct watched {
    struct gw_source source;
    pid_t pid;
};

struct collector {
    const struct gw_sink *sink;
    struct gw_list watched;
    pid_t command;
};

static void finish(struct collector *collector, size_t index, bool alive, int status, int signal)
{
    struct watched *watched = gw_list_remove(&collector->watched, index);
    gw_source_finish(&watched->source, alive, status, signal);
    free(watched);
}

static int receive_hello(int peer, struct gw_hello *hello)
{
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
    struct msghdr message = {.msg_iov = &(struct iovec){hello, sizeof *hello},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    int memory = -1;
    if (poll(&(struct pollfd){.fd = peer, .events = POLLIN}, 1, 1000) <= 0 ||
        recvmsg(peer, &message, MSG_CMSG_CLOEXEC | MSG_DONTWAIT) != sizeof *hello)
        return -1;
    const struct cmsghdr *rights = CMSG_FIRSTHDR(&message);
    if (rights && rights->cmsg_type == SCM_RIGHTS && rights->cmsg_len == CMSG_LEN(sizeof memory))
        memcpy(&memory, CMSG_DATA(rights), sizeof memory);
    return memory;
}

static const char *reason_for(struct gw_hello hello)
{
    if (hello.version != GW_SEGMENT_VERSION)
        return "its probe is from another version of gpuwhy";
    if (hello.error == EFBIG)
        return "its limit on file size (ulimit -f) is too low for the shared memory";
    if (hello.error == EPERM)
        return "its GPU library could not be hooked";
    return hello.error ? strerror(hello.error) : "its shared memory could not be mapped";
}

static void greet(struct collector *collector, int peer)
{
    struct ucred credentials;
    socklen_t size = sizeof credentials;
    /* Anyone can reach an abstract socket. */
    if (getsockopt(peer, SOL_SOCKET, SO_PEERCRED, &credentials, &size) != 0 ||
        (credentials.uid != geteuid() && geteuid() != 0))
        return;
    struct gw_hello hello = {GW_SEGMENT_VERSION, 0};
    int memory = receive_hello(peer, &hello);
    for (size_t i = collector->watched.count; memory >= 0 && i-- > 0;) {
        struct watched *earlier = collector->watched.items[i];
        gw_source_drain(&earlier->source); /* a parent's story comes before its child's */
        if (earlier->pid == credentials.pid)
            finish(collector, i, false, -1, 0); /* it has exec'd */
    }
    struct watched watched = {.pid = credentials.pid};
    if (memory >= 0 && hello.version == GW_SEGMENT_VERSION &&
        gw_source_open(&watched.source, memory, collector->sink))
        gw_list_add(&collector->watched, gw_copy(&watched, sizeof watched));
    else
        collector->sink->unseen(collector->sink->data,
                                gw_words("a process used a GPU library unseen: %s", reason_for(hello)).text);
    if (memory >= 0)
        close(memory);
}

static void accept_all(struct collector *collector, int listener)
{
    for (int peer; (peer = accept4(listener, NULL, NULL, SOCK_CLOEXEC)) >= 0; close(peer))
        greet(collector, peer);
}

/* A zombie has ended too. Its first thread may be one while others still run, so they are counted. */
static bool is_alive(pid_t pid)
{
    char line[1024] = "", state = '?';
    FILE *file = fopen(gw_words("/proc/%d/stat", pid).text, "re");
    if (!file)
        return kill(pid, 0) == 0 || errno != ESRCH;
    const char *field = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    if (field && field[1])
        state = field[2];
    for (int skipped = 0; field && skipped < 18; skipped++)
        field = strchr(field + 1, ' ');
    return field && (state != 'Z' || strtol(field, NULL, 10) > 1);
}

static void finish_the_dead(struct collector *collector)
{
    for (size_t i = collector->watched.count; i-- > 0;) {
        pid_t pid = ((const struct watched *)collector->watched.items[i])->pid;
        if (pid != collector->command && !is_alive(pid))
            finish(collector, i, false, -1, 0);
    }
}

static void finish_all(struct collector *collector, struct gw_fate fate)
{
    for (size_t i = 0; i < collector->watched.count; i++)
        gw_source_drain(&((struct watched *)collector->watched.items[i])->source);
    finish_the_dead(collector);
    for (size_t i = collector->watched.count; i-- > 0;) {
        bool is_command = ((const struct watched *)collector->watched.items[i])->pid == fate.pid;
        if (!is_command && fate.pid)
            collector->sink->unseen(collector->sink->data,
                                    "a process outlived the command, and its later calls were not checked");
        finish(collector, i, !is_command, is_command ? fate.status : -1, is_command ? fate.signal : 0);
    }
    gw_list_clear(&collector->watched, NULL);
}

struct gw_fate gw_collect(const struct gw_lines *lines, const struct gw_sink *sink)
{
    struct collector collector = {.sink = sink, .command = lines->command};
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) /* unwinding opens every library of the process */
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0}); /* waking up must not preempt the program */
    uint64_t checked_ns = 0;
    for (int pause_ms = IDLE_PAUSE_MS;;) {
        struct pollfd waits[] = {{.fd = lines->listener, .events = POLLIN},
                                 {.fd = lines->fate, .events = POLLIN}};
        poll(waits, GW_COUNT(waits), collector.watched.count ? pause_ms : 200);
        accept_all(&collector, lines->listener);
        if (waits[1].revents)
            break;
        uint64_t bytes = 0;
        for (size_t i = 0; i < collector.watched.count; i++) {
            uint64_t drained = gw_source_drain(&((struct watched *)collector.watched.items[i])->source);
            bytes = GW_MAX(bytes, drained);
        }
        pause_ms = bytes > BUSY_BYTES * (unsigned)pause_ms / IDLE_PAUSE_MS ? BUSY_PAUSE_MS : IDLE_PAUSE_MS;
        if (gw_now_ns() - checked_ns > LIVENESS_NS) {
            finish_the_dead(&collector);
            checked_ns = gw_now_ns();
        }
        sink->idle(sink->data);
    }
    struct gw_fate fate;
    if (read(lines->fate, &fate, sizeof fate) != sizeof fate)
        fate = (struct gw_fate){.status = -1};
    finish_all(&collector, fate);
    return fate;
}
