#include "unit.h"

#include "model/memory.h"

static struct gw_memory memory;
static uint64_t seq;

static int reset(void **state __attribute__((unused)))
{
    gw_memory_clear(&memory);
    seq = 0;
    return 0;
}

/* These two return the seq of their event. */
static uint64_t allocate(uint64_t address, uint64_t size, enum gw_space space)
{
    gw_memory_allocate(&memory,
                       &(struct gw_memory_event){{.seq = ++seq, .device = 1}, address, size, space, 0});
    return seq;
}

static uint64_t release(uint64_t address, uint64_t size)
{
    gw_memory_free(&memory, &(struct gw_memory_event){.head.seq = ++seq, .address = address, .size = size});
    return seq;
}

/* 0 for an address that no allocation held. */
static uint64_t born_then(uint64_t address, uint64_t when)
{
    const struct gw_allocation *allocation = gw_allocation_then(&memory, address, when);
    return allocation ? allocation->born : 0;
}

static bool is_freed(uint64_t address)
{
    return gw_freed_before(gw_allocation_at(&memory, address), seq + 1);
}

static size_t count_live(void)
{
    struct gw_list live = {0};
    gw_memory_list_live(&memory, &live);
    size_t count = live.count;
    gw_list_clear(&live, NULL);
    return count;
}

TEST(each_life_of_an_address_is_told_apart)
{
    uint64_t first = allocate(0x1000, 256, GW_SPACE_DEVICE), freed = release(0x1000, 0);
    assert_true(is_freed(0x10FF));
    seq += 10;
    uint64_t second = allocate(0x1000, 64, GW_SPACE_DEVICE);
    assert_false(is_freed(0x1000));
    assert_int_equal(born_then(0x1000, first - 1), 0);
    assert_int_equal(born_then(0x1000, first), first);
    assert_int_equal(born_then(0x1000, second), second);
    assert_true(gw_freed_before(gw_allocation_then(&memory, 0x1000, freed + 1), freed + 1));
    assert_int_equal(born_then(0x10FF, second), first); /* the part that was not used again */
}

TEST(one_past_the_end_means_the_live_neighbour)
{
    uint64_t low = allocate(0x1000, 256, GW_SPACE_DEVICE), high = allocate(0x1100, 256, GW_SPACE_DEVICE);
    assert_int_equal(born_then(0x1100, seq), high);
    release(0x1100, 0);
    assert_int_equal(born_then(0x1100, seq + 1), low);
    assert_int_equal(born_then(0x1101, seq + 1), high);
}

TEST(a_free_takes_only_what_it_names)
{
    allocate(0x1000, 256, GW_SPACE_MAPPED);
    allocate(0x1100, 256, GW_SPACE_MAPPED);
    allocate(0x1200, 256, GW_SPACE_MAPPED);
    release(0x1008, 0);
    assert_int_equal(count_live(), 3);
    release(0x1000, 512);
    assert_true(is_freed(0x1000) && is_freed(0x1100) && !is_freed(0x1200));
}

TEST(the_end_of_a_context_spares_mappings)
{
    allocate(0x1000, 256, GW_SPACE_DEVICE);
    allocate(0x2000, 256, GW_SPACE_MAPPED);
    gw_memory_free(&memory, &(struct gw_memory_event){{.seq = ++seq, .device = 2}, .size = UINT64_MAX});
    assert_int_equal(count_live(), 2);
    gw_memory_free(&memory, &(struct gw_memory_event){{.seq = ++seq, .device = 1}, .size = UINT64_MAX});
    assert_true(is_freed(0x1000) && !is_freed(0x2000));
}

TEST(memory_that_was_only_lent_is_not_remembered_as_freed)
{
    allocate(0x1000, 256, GW_SPACE_REGISTERED);
    release(0x1000, 0);
    assert_int_equal(born_then(0x1000, seq + 1), 0);
}

TEST(a_refused_free_is_undone)
{
    uint64_t born = allocate(0x1000, 256, GW_SPACE_DEVICE);
    release(0x1000, 0);
    gw_memory_undo_free(&memory, &(struct gw_memory_event){{.seq = ++seq, .overlap = 1}, .address = 0x1000});
    assert_false(is_freed(0x1000));
    assert_int_equal(born_then(0x1000, seq), born);

    release(0x1000, 0); /* and the refusal of a second free leaves the first standing */
    gw_memory_undo_free(&memory, &(struct gw_memory_event){{.seq = ++seq}, .address = 0x1000});
    assert_true(is_freed(0x1000));
}

TEST(only_the_latest_frees_are_remembered)
{
    allocate(0x100, 16, GW_SPACE_DEVICE);
    for (uint64_t i = 1; i <= 2 * GW_FREED_HISTORY; i++) {
        allocate(i << 12, 16, GW_SPACE_DEVICE);
        release(i << 12, 0);
    }
    for (uint64_t i = 1; i <= 2 * GW_FREED_HISTORY; i++)
        assert_int_equal(born_then(i << 12, seq + 1) != 0, i > GW_FREED_HISTORY);
    assert_int_equal(count_live(), 1);
}

TEST(an_allocation_may_end_with_the_address_space)
{
    uint64_t born = allocate(UINT64_MAX - 15, 16, GW_SPACE_DEVICE);
    assert_int_equal(born_then(UINT64_MAX, seq), born);
    assert_int_equal(count_live(), 1);
}

/* A new allocation ends any that it overlaps, as their frees must have gone unseen. */
TEST(live_memory_matches_a_table_of_bytes)
{
    uint64_t seed = 1, owner[200] = {0}; /* the start of the live allocation that holds each byte */
    for (int step = 0; step < 5 * GW_FREED_HISTORY; step++) {
        uint64_t address = 1 + random_below(&seed, 180), size = 1 + random_below(&seed, 16);
        bool frees = owner[address] && random_below(&seed, 4);
        for (uint64_t at = address; at < address + (frees ? 1 : size); at++) {
            uint64_t start = owner[at];
            if (frees)
                release(start, 0);
            for (uint64_t byte = start; start && owner[byte] == start; byte++)
                owner[byte] = 0;
        }
        if (!frees)
            allocate(address, size, GW_SPACE_DEVICE);
        for (uint64_t at = address; !frees && at < address + size; at++)
            owner[at] = address;

        size_t live = 0;
        for (uint64_t at = 1; at < GW_COUNT(owner); at++) {
            const struct gw_allocation *found = gw_allocation_at(&memory, at);
            assert_int_equal(found && !found->freed ? found->address : 0, owner[at]);
            live += owner[at] == at;
        }
        assert_int_equal(count_live(), live);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_life_of_an_address_is_told_apart, reset),
        cmocka_unit_test_setup(one_past_the_end_means_the_live_neighbour, reset),
        cmocka_unit_test_setup(a_free_takes_only_what_it_names, reset),
        cmocka_unit_test_setup(the_end_of_a_context_spares_mappings, reset),
        cmocka_unit_test_setup(memory_that_was_only_lent_is_not_remembered_as_freed, reset),
        cmocka_unit_test_setup(a_refused_free_is_undone, reset),
        cmocka_unit_test_setup(only_the_latest_frees_are_remembered, reset),
        cmocka_unit_test_setup(an_allocation_may_end_with_the_address_space, reset),
        cmocka_unit_test_setup(live_memory_matches_a_table_of_bytes, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
