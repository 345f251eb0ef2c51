#include "binary/unwind.h"

#include "base/memory.h"

#include <elfutils/libdwfl.h>

enum {
    SP = 7,
    PC = 16,
    REGISTER_COUNT
};

struct walk {
    const struct gw_dead_thread *thread;
    uint64_t *pcs;
    size_t count, limit;
};

static pid_t next_thread(Dwfl *session, void *walk, void **thread)
{
    (void)session;
    if (*thread)
        return 0;
    *thread = walk;
    return 1;
}

static bool read_word(Dwfl *session, Dwarf_Addr address, Dwarf_Word *word, void *walk)
{
    (void)session;
    const struct gw_dead_thread *thread = ((const struct walk *)walk)->thread;
    for (const struct gw_stack_bytes *stack = thread->stacks; stack < thread->stacks + 2; stack++) {
        if (stack->size >= sizeof *word && address - stack->address <= stack->size - sizeof *word) {
            memcpy(word, stack->bytes + (address - stack->address), sizeof *word);
            return true;
        }
    }
    return false;
}

static bool set_registers(Dwfl_Thread *state, void *data)
{
    struct walk *walk = data;
    Dwarf_Word registers[REGISTER_COUNT];
    memcpy(registers, walk->thread->registers, sizeof registers);
    /* After a call through a bad pointer there is no code to describe the frame, so it is undone by hand. */
    if (registers[PC] == walk->thread->fault_address &&
        read_word(NULL, registers[SP], &registers[PC], walk)) {
        walk->pcs[walk->count++] = walk->thread->fault_address;
        registers[PC]--;
        registers[SP] += sizeof(Dwarf_Word);
    }
    return dwfl_thread_state_registers(state, 0, REGISTER_COUNT, registers);
}

static int add_frame(Dwfl_Frame *frame, void *data)
{
    struct walk *walk = data;
    Dwarf_Addr pc;
    bool exact;
    if (walk->count == walk->limit || !dwfl_frame_pc(frame, &pc, &exact) || !pc)
        return DWARF_CB_ABORT;
    walk->pcs[walk->count++] = exact ? pc : pc - 1;
    return DWARF_CB_OK;
}

size_t gw_unwind(struct gw_dead_thread *thread, uint64_t *pcs, size_t limit)
{
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = dwfl_build_id_find_debuginfo};
    static const Dwfl_Thread_Callbacks reading = {
        .next_thread = next_thread, .memory_read = read_word, .set_initial_registers = set_registers};
    unsetenv("DEBUGINFOD_URLS");
    Dwfl *session = gw_must(dwfl_begin(&callbacks));
    for (struct gw_loaded_file *file = thread->files; file < thread->files + thread->file_count; file++) {
        Dwfl_Module *module = dwfl_report_elf(session, file->path, file->path, -1, file->bias, true);
        if (module)
            dwfl_module_info(module, NULL, &file->start, &file->end, NULL, NULL, NULL, NULL);
    }
    dwfl_report_end(session, NULL, NULL);
    struct walk walk = {thread, pcs, 0, limit};
    if (dwfl_attach_state(session, NULL, 1, &reading, &walk))
        dwfl_getthread_frames(session, 1, add_frame, &walk);
    if (walk.count == 0)
        pcs[walk.count++] = thread->registers[PC];
    dwfl_end(session);
    return walk.count;
}
