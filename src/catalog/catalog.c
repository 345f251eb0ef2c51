#include "catalog/catalog.h"

#include "base/text.h"

#include <stdio.h>
#include <yaml.h>

static const char *const kinds[] = {"host-pointer",
                                    "null-pointer",
                                    "misaligned",
                                    "out-of-bounds",
                                    "use-after-free",
                                    "missing-sync",
                                    "device-assert",
                                    "device-fault",
                                    "driver-crash",
                                    "host-crash",
                                    "stack-overflow",
                                    "bad-launch",
                                    "bad-api-use",
                                    "out-of-device-memory",
                                    "out-of-host-memory",
                                    "timeout",
                                    "unsupported-feature",
                                    "arch-mismatch",
                                    "driver-mismatch",
                                    "no-device",
                                    "library-missing",
                                    "library-conflict",
                                    "package-conflict",
                                    "toolchain-missing",
                                    "kernel-build",
                                    "load-order",
                                    "fork",
                                    "communication",
                                    "hardware",
                                    "slow-transfer"};

struct reading {
    yaml_document_t document;
    const char *name;
    struct gw_error *error;
};

static bool fail_at(const struct reading *in, const yaml_node_t *node, const char *problem,
                    const char *subject)
{
    return gw_fail(in->error, "%s:%zu: %s%s", in->name, node->start_mark.line + 1, problem, subject);
}

static const char *text_of(const yaml_node_t *node)
{
    return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

/* One text, or a list of them. */
static bool read_texts(struct reading *in, const yaml_node_t *node, struct gw_list *out)
{
    if (text_of(node)) {
        gw_list_add(out, gw_copy_text(text_of(node)));
        return true;
    }
    if (node->type != YAML_SEQUENCE_NODE)
        return fail_at(in, node, "expected text or a list of texts", "");
    for (yaml_node_item_t *item = node->data.sequence.items.start; item < node->data.sequence.items.top;
         item++) {
        const yaml_node_t *text = yaml_document_get_node(&in->document, *item);
        if (!text_of(text))
            return fail_at(in, text, "expected text", "");
        gw_list_add(out, gw_copy_text(text_of(text)));
    }
    return true;
}

static bool read_field(struct reading *in, struct gw_entry *entry, const yaml_node_t *key,
                       const yaml_node_t *value)
{
    const char *name = text_of(key) ? text_of(key) : "";
    char **text = gw_equal(name, "id")      ? &entry->id
                  : gw_equal(name, "kind")  ? &entry->kind
                  : gw_equal(name, "cause") ? &entry->cause
                                            : NULL;
    struct gw_list *list = gw_equal(name, "summary")   ? &entry->summaries
                           : gw_equal(name, "fixes")   ? &entry->fixes
                           : gw_equal(name, "sources") ? &entry->sources
                                                       : NULL;
    if (list)
        return read_texts(in, value, list);
    if (!text)
        return fail_at(in, key, "unknown field ", name);
    if (*text || !text_of(value))
        return fail_at(in, value, "expected one text for ", name);
    *text = gw_copy_text(text_of(value));
    return true;
}

static const struct gw_entry *find_in(const struct gw_list *entries, const char *id)
{
    for (size_t i = 0; i < entries->count; i++)
        if (gw_equal(((const struct gw_entry *)entries->items[i])->id, id))
            return entries->items[i];
    return NULL;
}

static bool read_entry(struct reading *in, const yaml_node_t *node, struct gw_list *entries)
{
    if (node->type != YAML_MAPPING_NODE)
        return fail_at(in, node, "expected an entry", "");
    struct gw_entry *entry = gw_zeroed(sizeof *entry);
    gw_list_add(entries, entry);
    for (yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair < node->data.mapping.pairs.top; pair++)
        if (!read_field(in, entry, yaml_document_get_node(&in->document, pair->key),
                        yaml_document_get_node(&in->document, pair->value)))
            return false;
    if (!entry->id || !entry->kind || !entry->cause || !entry->summaries.count || !entry->fixes.count)
        return fail_at(in, node, "an entry needs an id, a kind, a summary, a cause and fixes", "");
    if (find_in(entries, entry->id) != entry)
        return fail_at(in, node, "a second entry with the id ", entry->id);
    for (size_t i = 0; i < GW_COUNT(kinds); i++)
        if (gw_equal(entry->kind, kinds[i]))
            return true;
    return fail_at(in, node, "unknown kind ", entry->kind);
}

static bool read_entries(struct reading *in, struct gw_list *entries)
{
    const yaml_node_t *root = yaml_document_get_root_node(&in->document);
    if (!root || root->type != YAML_SEQUENCE_NODE)
        return gw_fail(in->error, "%s: expected a list of entries", in->name);
    for (yaml_node_item_t *item = root->data.sequence.items.start; item < root->data.sequence.items.top;
         item++)
        if (!read_entry(in, yaml_document_get_node(&in->document, *item), entries))
            return false;
    return true;
}

bool gw_catalog_parse(struct gw_list *entries, const struct gw_knowledge_file *file, struct gw_error *error)
{
    struct reading in = {.name = file->name, .error = error};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        gw_must(NULL);
    yaml_parser_set_input_string(&parser, file->text, file->size);
    bool ok = yaml_parser_load(&parser, &in.document);
    if (ok) {
        ok = read_entries(&in, entries);
        yaml_document_delete(&in.document);
    } else {
        gw_fail(error, "%s:%zu: %s", file->name, parser.problem_mark.line + 1, parser.problem);
    }
    yaml_parser_delete(&parser);
    return ok;
}

void gw_entry_free(void *item)
{
    struct gw_entry *entry = item;
    gw_list_clear(&entry->summaries, free);
    gw_list_clear(&entry->fixes, free);
    gw_list_clear(&entry->sources, free);
    free(entry->id);
    free(entry->kind);
    free(entry->cause);
    free(entry);
}

const struct gw_list *gw_catalog(void)
{
    static struct gw_list entries;
    static bool loaded;
    struct gw_error error;
    for (const struct gw_knowledge_file *file = gw_knowledge; !loaded && file->name; file++) {
        if (!gw_catalog_parse(&entries, file, &error)) { /* the tests keep this from shipping */
            fprintf(stderr, "gpuwhy: built-in knowledge is broken: %s\n", error.text);
            abort();
        }
    }
    loaded = true;
    return &entries;
}

const struct gw_entry *gw_catalog_find(const char *id)
{
    return find_in(gw_catalog(), id);
}

/* A name that starts with '?' only has to be known; it adds no text. */
char *gw_fill_template(const char *template, gw_value_fn *value, const void *data)
{
    struct gw_buffer out = {0};
    for (const char *at = template; *at;) {
        const char *open = strchrnul(at, '{'), *close = strchrnul(open, '}');
        gw_buffer_add(&out, at, (size_t)((*close ? open : close) - at));
        if (!*close)
            break;
        bool silent = open[1] == '?';
        const char *name = open + 1 + silent,
                   *text = value(gw_words("%.*s", (int)(close - name), name).text, data);
        if (!text) {
            gw_buffer_free(&out);
            return NULL;
        }
        gw_buffer_format(&out, "%s", silent ? "" : text);
        at = close + 1;
    }
    return gw_buffer_take(&out);
}
