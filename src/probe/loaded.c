#include "probe/loaded.h"

#include "probe/elf_patch.h"
#include "probe/guard.h"
#include "probe/thread.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#define OBJECT_LIMIT 16384
#define BUILD_ID_SIZE 128

/* Weak, so that the probe need not link the loader. */
#pragma weak _r_debug

struct copy {
    struct gw_loaded objects[OBJECT_LIMIT];
    char texts[OBJECT_LIMIT * 512];
    char path[PATH_MAX]; /* here, as the stack of a thread that loads a library may be small */
};

/* Written only under the loader's lock. An entry never moves, and a forked child inherits them all. */
static struct copy *copy;
static _Atomic size_t count;
static _Atomic uint64_t listing; /* the loader's count of loads, when the copy was last completed */
static _Atomic bool is_full;
static size_t texts_used;

/* The innermost: an old loader leaves a gap between its segments, in which libraries may land. */
struct gw_loaded *gw_loaded_at(uintptr_t address)
{
    uint64_t latest = listing;
    struct gw_loaded *found = NULL;
    for (size_t total = count, i = 0; i < total; i++) {
        struct gw_loaded *object = &copy->objects[i];
        if (address >= object->start && address < object->end && object->listing >= latest &&
            (!found || object->start > found->start))
            found = object;
    }
    return found;
}

void gw_program_path(char *out, size_t size)
{
    ssize_t length = readlink("/proc/self/exe", out, size - 1);
    out[GW_MAX(length, 0)] = '\0';
}

static uintptr_t segment_of(const struct gw_object *object, uint32_t type)
{
    for (size_t i = 0; i < object->header_count; i++)
        if (object->headers[i].p_type == type)
            return object->bias + object->headers[i].p_vaddr;
    return 0;
}

/* Searches start at `place`, and leave it at what they found. The copy is mostly in the loader's order, so
 * a walk stays linear in a process with thousands of compiled kernels. */
static struct gw_loaded *find(bool (*fits)(const struct gw_loaded *known, const struct gw_loaded *wanted),
                              const struct gw_loaded *wanted, size_t *place)
{
    for (size_t total = count, left = total; left > 0; left--, *place = *place + 1 < total ? *place + 1 : 0)
        if (fits(&copy->objects[*place], wanted))
            return &copy->objects[*place];
    return NULL;
}

static bool is_same(const struct gw_loaded *known, const struct gw_loaded *wanted)
{
    return known->start == wanted->start && known->end == wanted->end && known->dynamic == wanted->dynamic &&
           known->unwind_table == wanted->unwind_table && known->name_hash == wanted->name_hash;
}

static const char *keep_text(const char *text)
{
    char *kept = copy->texts + texts_used;
    size_t whole = strlen(text), length = GW_MIN(whole, (size_t)PATH_MAX - 1);
    *(char *)mempcpy(kept, text, length) = '\0';
    texts_used += length + 1;
    return kept;
}

static void add(const struct gw_loaded *found, const struct gw_object *object)
{
    if (count == OBJECT_LIMIT || sizeof copy->texts - texts_used < PATH_MAX + BUILD_ID_SIZE) {
        is_full = true;
        return;
    }
    const char *path = object->path;
    if (!path[0])
        gw_program_path(copy->path, sizeof copy->path), path = copy->path;
    else if (path[0] != '/' && realpath(path, copy->path))
        path = copy->path;
    char build_id[BUILD_ID_SIZE];
    gw_object_build_id(object, build_id, sizeof build_id);

    struct gw_loaded *entry = &copy->objects[count];
    *entry = *found;
    entry->path = keep_text(path);
    entry->build_id = keep_text(build_id);
    entry->origin = gw_module_origin(path);
    entry->is_sycl = gw_is_sycl_runtime(path);
    count++;
}

static int copy_object(struct dl_phdr_info *info, size_t size, void *place)
{
    (void)size;
    struct gw_object object;
    gw_object_open(&object, info);
    struct gw_loaded found = {.bias = object.bias,
                              .start = object.start,
                              .end = object.end,
                              .dynamic = segment_of(&object, PT_DYNAMIC),
                              .unwind_table = segment_of(&object, PT_GNU_EH_FRAME),
                              .name_hash = gw_hash_text(0, object.path),
                              .listing = info->dlpi_adds};
    struct gw_loaded *known = find(is_same, &found, place);
    if (!known) {
        add(&found, &object);
        return 0;
    }
    if (known->listing != listing) /* it is back, and another may have had its place */
        known->told_to = 0;
    known->listing = info->dlpi_adds;
    return 0;
}

/* Runs as the callback of an outer dl_iterate_phdr, for the sake of its lock. */
static int copy_if_changed(struct dl_phdr_info *info, size_t size, void *place)
{
    (void)size;
    if (info->dlpi_adds != listing && (copy || (copy = gw_pages(sizeof *copy)))) {
        dl_iterate_phdr(copy_object, place);
        listing = info->dlpi_adds;
    }
    return 1;
}

void gw_loaded_copy(void)
{
    dl_iterate_phdr(copy_if_changed, &(size_t){0});
}

/* The list that debuggers read. Another thread may free a link under us, so walks are guarded and bounded. */
static const struct link_map *first_link(void)
{
    return &_r_debug ? _r_debug.r_map : NULL;
}

static void mix_links(void *version)
{
    const struct link_map *link = first_link();
    for (size_t i = 0; link && i < OBJECT_LIMIT; i++, link = link->l_next)
        *(uint64_t *)version = gw_mix(*(uint64_t *)version, (uintptr_t)link->l_ld);
}

uint64_t gw_loaded_version(void)
{
    uint64_t version = listing;
    gw_guarded(mix_links, &version);
    return version;
}

static bool is_listed(const struct gw_loaded *known, const struct gw_loaded *wanted)
{
    return known->dynamic == wanted->dynamic && known->listing >= wanted->listing;
}

static struct gw_loaded *copy_of(const struct link_map *link, size_t *place)
{
    struct gw_loaded wanted = {.dynamic = (uintptr_t)link->l_ld, .listing = listing};
    return link->l_ld ? find(is_listed, &wanted, place) : NULL;
}

void gw_loaded_each(void (*visit)(struct gw_loaded *object, void *data), void *data)
{
    struct link_map link = {.l_next = (struct link_map *)first_link()};
    for (size_t i = 0, place = 0; i < OBJECT_LIMIT && gw_guarded_copy(&link, link.l_next, sizeof link); i++) {
        if (link.l_ld && !copy_of(&link, &place) && !is_full)
            gw_loaded_copy();
        struct gw_loaded *object = copy_of(&link, &place);
        if (object)
            visit(object, data);
    }
}

bool gw_loaded_unwind_table(uintptr_t address, uintptr_t *table)
{
    const struct gw_loaded *object = gw_loaded_at(address);
    const struct link_map *link = object ? first_link() : NULL;
    *table = 0;
    for (size_t i = 0; link && !*table && i < OBJECT_LIMIT; i++, link = link->l_next)
        if ((uintptr_t)link->l_ld == object->dynamic)
            *table = object->unwind_table;
    return count && !is_full;
}
