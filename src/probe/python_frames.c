#include "probe/python_frames.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

/* Offsets into CPython's private structures, for the default (GIL) builds on x86-64. */
struct layout {
    int minor;
    int state_frame, cframe_frame; /* the second is -1 where the state points straight at the frame */
    int frame_previous, frame_code, frame_instruction;
    int frame_owner; /* 0 where there are no entry frames to skip */
    int code_file, code_first_line, code_lines;
    int code_version; /* a number that no other code object gets; 0 where there is none */
    int code_bytes;   /* 0 where the frame holds an index instead of a pointer */
    int index_unit;
    int ascii_text, wide_text;
};

static const struct layout layouts[] = {
    {9, 24, -1, 24, 32, 104, 0, 104, 40, 120, 0, 0, 1, 48, 72},
    {10, 24, -1, 24, 32, 96, 0, 104, 40, 120, 0, 0, 2, 48, 72},
    {11, 56, 8, 48, 32, 56, 0, 112, 72, 136, 0, 184, 0, 48, 72},
    {12, 56, 0, 8, 0, 56, 70, 112, 68, 136, 92, 192, 0, 40, 56},
    {13, 72, -1, 8, 0, 56, 70, 112, 68, 136, 92, 200, 0, 40, 56},
    {14, 72, -1, 8, 0, 56, 74, 112, 68, 136, 92, 208, 0, 40, 56},
};

enum {
    OBJECT_TYPE = 8,
    OBJECT_LENGTH = 16,
    BYTES_TEXT = 32,
    STRING_STATE = 32,
    STRING_COMPACT = 0x20,
    STRING_ASCII = 0x40,
    FIRST_ENTRY_OWNER = 3, /* from this owner on, a frame only marks a call from C */
};

static const struct layout *layout;
static void *(*own_state)(void);
static int (*address_to_line)(const void *, int);
static const void *code_type;

#define FIELD(type, object, offset) (*(type const volatile *)((const char *)(object) + (offset)))

/* A failed dlsym must not leave an error for the program's next dlerror(). */
static void *symbol(const char *name)
{
    void *address = dlsym(RTLD_DEFAULT, name);
    if (!address)
        dlerror();
    return address;
}

bool gw_python_detect(void)
{
    const char *(*version)(void) = symbol("Py_GetVersion");
    /* Free-threaded and reference-tracing builds have other object headers. */
    if (!version || symbol("_Py_DecRefShared") || symbol("_Py_RefTotal") || !gw_starts_with(version(), "3."))
        return false;
    long minor = strtol(version() + 2, NULL, 10);
    own_state = symbol("PyGILState_GetThisThreadState");
    address_to_line = symbol("PyCode_Addr2Line");
    code_type = symbol("PyCode_Type");
    for (size_t i = 0; i < GW_COUNT(layouts); i++)
        if (layouts[i].minor == minor)
            layout = &layouts[i];
    return layout && own_state && address_to_line && code_type;
}

void *gw_python_own_state(void)
{
    return own_state();
}

void gw_python_start(struct gw_python_frame *frame, const void *state)
{
    frame->next = FIELD(char *, state, layout->state_frame);
    if (frame->next && layout->cframe_frame >= 0)
        frame->next = FIELD(char *, frame->next, layout->cframe_frame);
}

bool gw_python_next(struct gw_python_frame *frame)
{
    const char *raw = frame->next;
    for (int skipped = 0;
         raw && layout->frame_owner && FIELD(char, raw, layout->frame_owner) >= FIRST_ENTRY_OWNER;)
        raw = skipped++ < 8 ? FIELD(char *, raw, layout->frame_previous) : NULL;
    if (!raw)
        return false;
    frame->next = FIELD(char *, raw, layout->frame_previous);
    frame->code =
        (const char *)(FIELD(uintptr_t, raw, layout->frame_code) & ~(uintptr_t)3); /* 3.14 tags it */
    if (!frame->code)
        return false;
    frame->offset =
        layout->code_bytes
            ? (int)(FIELD(char *, raw, layout->frame_instruction) - (frame->code + layout->code_bytes))
            : FIELD(int, raw, layout->frame_instruction) * layout->index_unit;
    return true;
}

bool gw_python_is_code(const struct gw_python_frame *frame)
{
    return FIELD(void *, frame->code, OBJECT_TYPE) == code_type;
}

static const char *file_of(const struct gw_python_frame *frame)
{
    return FIELD(char *, frame->code, layout->code_file);
}

static uint32_t version_of(const struct gw_python_frame *frame)
{
    return layout->code_version ? FIELD(uint32_t, frame->code, layout->code_version) : 0;
}

uint64_t gw_python_code_hash(const struct gw_python_frame *frame)
{
    return gw_mix((uintptr_t)frame->code, version_of(frame) ? version_of(frame) : (uintptr_t)file_of(frame));
}

struct string {
    const char *data;
    size_t length, width;
};

static struct string open_string(const char *object)
{
    unsigned state = FIELD(uint8_t, object, STRING_STATE);
    size_t length = FIELD(size_t, object, OBJECT_LENGTH);
    if (!(state & STRING_COMPACT) || length > 4096)
        return (struct string){"?", 1, 1};
    return (struct string){object + (state & STRING_ASCII ? layout->ascii_text : layout->wide_text), length,
                           GW_MIN(state >> 2 & 7, 4)};
}

static void to_utf8(const char *object, char *out, size_t size)
{
    struct string string = open_string(object);
    unsigned char *at = (unsigned char *)out, *end = at + size - 5;
    for (size_t i = 0; i < string.length && at < end; i++) {
        uint32_t point = 0;
        memcpy(&point, string.data + i * string.width, string.width);
        if (point < 0x80 || (point >= 0xDC80 && point <= 0xDCFF)) { /* or a byte that was not UTF-8 */
            *at++ = (unsigned char)point;
            continue;
        }
        int more = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
        *at++ = (unsigned char)(0xFF80U >> more | point >> (6 * more));
        while (more-- > 0)
            *at++ = (unsigned char)(0x80 | (point >> (6 * more) & 0x3F));
    }
    *at = '\0';
}

static const char *function_of(const struct gw_python_frame *frame)
{
    return FIELD(char *, frame->code, layout->code_file + (int)sizeof(void *));
}

uint64_t gw_python_frame_hash(const struct gw_python_frame *frame)
{
    if (version_of(frame))
        return gw_mix(gw_python_code_hash(frame), (uint32_t)frame->offset);
    struct string file = open_string(file_of(frame));
    const char *lines = FIELD(char *, frame->code, layout->code_lines);
    size_t lines_size = FIELD(size_t, lines, OBJECT_LENGTH);
    uint64_t place =
        (uint64_t)FIELD(uint32_t, frame->code, layout->code_first_line) << 32 | (uint32_t)frame->offset;
    uint64_t hash =
        gw_mix(gw_mix(gw_mix((uintptr_t)frame->code, (uintptr_t)function_of(frame)), place), lines_size);
    hash = gw_hash_bytes(hash, file.data, file.length * file.width);
    return gw_hash_bytes(hash, lines + BYTES_TEXT, GW_MIN(lines_size, 64));
}

void gw_python_file(const struct gw_python_frame *frame, char *out, size_t size)
{
    to_utf8(file_of(frame), out, size);
}

void gw_python_describe(const struct gw_python_frame *frame, union gw_event_room *room)
{
    char function[256], text[2048];
    to_utf8(function_of(frame), function, sizeof function);
    int used = snprintf(text, sizeof text, "%d:%s:", address_to_line(frame->code, frame->offset), function);
    to_utf8(file_of(frame), text + used, sizeof text - (size_t)used);
    gw_event_note(gw_event_start(room, GW_EV_SCRIPT_SITE), "frame", text);
}
