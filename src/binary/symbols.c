#include "binary/symbols.h"

#include "base/text.h"
#include "binary/debug_file.h"

#include <inttypes.h>

static void free_symbol(void *item)
{
    for (struct gw_symbol *symbol = item, *caller; symbol; symbol = caller) {
        caller = symbol->caller;
        free(symbol->function);
        free(symbol->file);
        free(symbol);
    }
}

/* What is cached must survive being stored as JSON unchanged. */
static void make_printable(char **text)
{
    char *raw = *text;
    *text = raw ? gw_printable(raw) : NULL;
    free(raw);
}

const struct gw_symbol *gw_symbolise(struct gw_symbols *symbols, struct gw_binary_name binary,
                                     uint64_t address)
{
    uint64_t identity = gw_hash_text(gw_hash_text(0, binary.path), binary.build_id),
             key = gw_mix(identity, address);
    struct gw_symbol *symbol = gw_map_get(&symbols->cache, key);
    if (symbol)
        return symbol;
    struct gw_debug_file *file = gw_map_get(&symbols->binaries, identity);
    if (!file && !symbols->offline)
        gw_map_set(&symbols->binaries, identity, file = gw_debug_file_open(binary));
    symbol = file ? gw_debug_file_look_up(file, address) : gw_zeroed(sizeof *symbol);
    for (struct gw_symbol *each = symbol; each; each = each->caller) {
        make_printable(&each->function);
        make_printable(&each->file);
    }
    gw_map_set(&symbols->cache, key, symbol);
    return symbol;
}

json_t *gw_symbols_save(const struct gw_symbols *symbols)
{
    json_t *saved = json_object();
    for (size_t i = 0; i < symbols->cache.capacity; i++) {
        const struct gw_map_entry *entry = &symbols->cache.entries[i];
        if (!entry->value)
            continue;
        json_t *chain = json_array();
        for (const struct gw_symbol *symbol = entry->value; symbol; symbol = symbol->caller)
            json_array_append_new(chain, json_pack("[s?s?i]", symbol->function, symbol->file, symbol->line));
        json_object_set_new(saved, gw_words("%" PRIx64, entry->key).text, chain);
    }
    return saved;
}

void gw_symbols_load(struct gw_symbols *symbols, json_t *saved)
{
    const char *name;
    json_t *chain;
    json_object_foreach(saved, name, chain)
    {
        struct gw_symbol *symbol = NULL;
        for (size_t i = json_array_size(chain); i-- > 0;) {
            const json_t *row = json_array_get(chain, i);
            struct gw_symbol inner = {gw_copy_text(json_string_value(json_array_get(row, 0))),
                                      gw_copy_text(json_string_value(json_array_get(row, 1))),
                                      (int)json_integer_value(json_array_get(row, 2)), symbol};
            symbol = gw_copy(&inner, sizeof inner);
        }
        uint64_t key = strtoull(name, NULL, 16);
        free_symbol(gw_map_remove(&symbols->cache, key));
        if (symbol)
            gw_map_set(&symbols->cache, key, symbol);
    }
}

void gw_symbols_free(struct gw_symbols *symbols)
{
    gw_map_clear(&symbols->cache, free_symbol);
    gw_map_clear(&symbols->binaries, gw_debug_file_close);
}
