#include "binary/debug_file.h"

#include "base/text.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>

struct function {
    uint64_t start, size;
    const char *name;
};

struct gw_debug_file {
    Dwfl *session;
    Dwfl_Module *module;
    bool with_lines;
    /* libdw scans the whole table for each address, which takes seconds on a framework's libraries. */
    struct function *functions;
    size_t function_count;
};

static int no_debug_file(Dwfl_Module *module, void **data, const char *name, Dwarf_Addr base,
                         const char *file, const char *link, GElf_Word crc, char **found)
{
    (void)module, (void)data, (void)name, (void)base, (void)file, (void)link, (void)crc, (void)found;
    return -1;
}

static bool build_id_matches(Dwfl_Module *module, const char *expected)
{
    const unsigned char *bytes;
    GElf_Addr address;
    struct gw_buffer hex = {0};
    for (int i = 0, size = dwfl_module_build_id(module, &bytes, &address); i < size; i++)
        gw_buffer_format(&hex, "%02x", bytes[i]);
    bool matches = !expected || gw_equal(hex.bytes, expected);
    gw_buffer_free(&hex);
    return matches;
}

static int compare_starts(const void *a, const void *b)
{
    return GW_ORDER(((const struct function *)a)->start, ((const struct function *)b)->start);
}

static void index_functions(struct gw_debug_file *file)
{
    int count = dwfl_module_getsymtab(file->module);
    file->functions = gw_zeroed((size_t)GW_MAX(count, 1) * sizeof *file->functions);
    for (int i = 0; i < count; i++) {
        GElf_Sym symbol;
        GElf_Addr address;
        const char *name = dwfl_module_getsym_info(file->module, i, &symbol, &address, NULL, NULL, NULL);
        if (name && symbol.st_size && symbol.st_shndx != SHN_UNDEF &&
            GELF_ST_TYPE(symbol.st_info) == STT_FUNC)
            file->functions[file->function_count++] = (struct function){address, symbol.st_size, name};
    }
    qsort(file->functions, file->function_count, sizeof *file->functions, compare_starts);
}

struct gw_debug_file *gw_debug_file_open(struct gw_binary_name binary)
{
    static const Dwfl_Callbacks with_lines = {.find_debuginfo = dwfl_standard_find_debuginfo};
    static const Dwfl_Callbacks without_lines = {.find_debuginfo = no_debug_file};
    unsetenv("DEBUGINFOD_URLS"); /* or libdw would go to the network */
    struct gw_debug_file *file = gw_zeroed(sizeof *file);
    file->with_lines = binary.with_lines;
    file->session = gw_must(dwfl_begin(binary.with_lines ? &with_lines : &without_lines));
    file->module = dwfl_report_elf(file->session, binary.path, binary.path, -1, 0, true);
    dwfl_report_end(file->session, NULL, NULL);
    if (file->module && build_id_matches(file->module, binary.build_id))
        index_functions(file);
    else
        file->module = NULL;
    return file;
}

void gw_debug_file_close(void *file)
{
    dwfl_end(((struct gw_debug_file *)file)->session);
    free(((struct gw_debug_file *)file)->functions);
    free(file);
}

static const char *function_at(const struct gw_debug_file *file, uint64_t address)
{
    size_t low = 0, high = file->function_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (file->functions[middle].start <= address)
            low = middle + 1;
        else
            high = middle;
    }
    const struct function *function = low ? &file->functions[low - 1] : NULL;
    return function && address - function->start < function->size ? function->name : NULL;
}

/* Clang writes no table of address ranges, which is all that libdw's own search reads. */
static Dwarf_Die *unit_at(Dwfl_Module *module, uint64_t address, Dwarf_Addr *bias)
{
    Dwarf_Die *unit = dwfl_module_addrdie(module, address, bias);
    if (unit && dwarf_haspc(unit, address - *bias) > 0)
        return unit;
    for (unit = NULL; (unit = dwfl_module_nextcu(module, unit, bias));)
        if (dwarf_haspc(unit, address - *bias) > 0)
            return unit;
    return NULL;
}

static const char *text_of(Dwarf_Die *die, unsigned name)
{
    Dwarf_Attribute attribute;
    return dwarf_formstring(dwarf_attr_integrate(die, name, &attribute));
}

static Dwarf_Word number_of(Dwarf_Die *die, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    return dwarf_formudata(dwarf_attr(die, name, &attribute), &number) == 0 ? number : 0;
}

/* A file inside the folder that it was compiled in is named as the compiler was told it. */
static char *source_path(Dwarf_Die *unit, const char *path)
{
    const char *folder = text_of(unit, DW_AT_comp_dir);
    size_t length = folder ? strlen(folder) : 0;
    if (path && length > 1 && gw_starts_with(path, folder) && path[length] == '/')
        path += length + 1;
    while (path && gw_starts_with(path, "./"))
        path += 2;
    return gw_copy_text(path);
}

/* Adds a caller to the chain for each inlined call, and returns the outermost. */
static struct gw_symbol *add_inlined(Dwarf_Die *unit, Dwarf_Addr address, struct gw_symbol *symbol)
{
    Dwarf_Die *innermost = NULL, *scopes = NULL;
    Dwarf_Files *files = NULL;
    int count = dwarf_getscopes(unit, address, &innermost) > 0 ? dwarf_getscopes_die(innermost, &scopes) : 0;
    dwarf_getsrcfiles(unit, &files, NULL);
    for (int i = 0; i < count && dwarf_tag(&scopes[i]) != DW_TAG_subprogram; i++) {
        if (dwarf_tag(&scopes[i]) != DW_TAG_inlined_subroutine)
            continue;
        const char *name = text_of(&scopes[i], DW_AT_linkage_name);
        symbol->function = gw_copy_text(name ? name : text_of(&scopes[i], DW_AT_name));
        symbol = symbol->caller = gw_zeroed(sizeof *symbol);
        symbol->line = (int)number_of(&scopes[i], DW_AT_call_line);
        if (files)
            symbol->file =
                source_path(unit, dwarf_filesrc(files, number_of(&scopes[i], DW_AT_call_file), NULL, NULL));
    }
    free(innermost);
    free(scopes);
    return symbol;
}

struct gw_symbol *gw_debug_file_look_up(struct gw_debug_file *file, uint64_t address)
{
    struct gw_symbol *symbol = gw_zeroed(sizeof *symbol), *outermost = symbol;
    Dwarf_Addr bias = 0;
    Dwarf_Die *unit = file->module && file->with_lines ? unit_at(file->module, address, &bias) : NULL;
    Dwarf_Line *line = unit ? dwarf_getsrc_die(unit, address - bias) : NULL;
    if (line) {
        symbol->file = source_path(unit, dwarf_linesrc(line, NULL, NULL));
        dwarf_lineno(line, &symbol->line);
        outermost = add_inlined(unit, address - bias, symbol);
    }
    outermost->function = gw_copy_text(function_at(file, address));
    return symbol;
}
