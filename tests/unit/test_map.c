#include "unit.h"

enum {
    KEYS = 500
};

static void count_release(void *value)
{
    ++*(int *)value;
}

TEST(a_zeroed_map_is_empty)
{
    struct gw_map map = {0};
    size_t cursor = 0;
    assert_null(gw_map_get(&map, 0));
    assert_null(gw_map_remove(&map, 0));
    assert_null(gw_map_next(&map, &cursor));
}

TEST(clearing_releases_each_value_once)
{
    struct gw_map map = {0};
    int released[KEYS] = {0};
    for (size_t i = 0; i < KEYS; i++)
        gw_map_set(&map, -i, &released[i]);
    gw_map_clear(&map, count_release);
    for (size_t i = 0; i < KEYS; i++)
        assert_int_equal(released[i], 1);
    assert_int_equal(map.count, 0);
    assert_null(gw_map_get(&map, 0));
}

static void expect_same(const struct gw_map *map, void *const *model, size_t keys, unsigned shift)
{
    size_t count = 0;
    uintptr_t sum = 0;
    for (uint64_t key = 0; key < keys; key++) {
        assert_ptr_equal(gw_map_get(map, key << shift), model[key]);
        count += model[key] != NULL;
        sum += (uintptr_t)model[key];
    }
    assert_int_equal(map->count, count);
    size_t cursor = 0;
    for (void *value; (value = gw_map_next(map, &cursor)); count--)
        sum -= (uintptr_t)value;
    assert_int_equal(count, 0);
    assert_int_equal(sum, 0);
}

/* With few keys, runs wrap round the table's end. Shifted keys are like aligned addresses. */
TEST(behaves_like_an_array)
{
    for (uint64_t round = 0; round < 60; round++) {
        uint64_t seed = round;
        size_t keys = round % 2 ? KEYS : 12;
        unsigned shift = random_below(&seed, 55);
        struct gw_map map = {0};
        void *model[KEYS] = {0};
        for (uintptr_t step = 1; step <= 1500; step++) {
            uint64_t key = random_below(&seed, keys);
            if (random_below(&seed, 5) < 3) {
                model[key] = (void *)step;
                assert_true(gw_map_put(&map, key << shift, model[key]));
            } else {
                assert_ptr_equal(gw_map_remove(&map, key << shift), model[key]);
                model[key] = NULL;
            }
            expect_same(&map, model, keys, shift);
        }
        gw_map_clear(&map, NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zeroed_map_is_empty),
        cmocka_unit_test(clearing_releases_each_value_once),
        cmocka_unit_test(behaves_like_an_array),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
