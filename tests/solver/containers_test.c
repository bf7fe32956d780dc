#include "base/numbers.h"
#include "base/random.h"
#include "solver/heap.h"
#include "solver/tally.h"
#include "support/test.h"

constexpr int COUNT = 5000;
constexpr int PLENTY = 1 << 20;

TEST(a_heap_gives_the_least_first_even_after_priorities_change)
{
    Allowance allowance = {PLENTY};
    Heap heap = {};
    Random random = {1};
    for (uint32_t item = 0; item < COUNT; item++)
        assert_true(heap_push(&heap, &allowance, (HeapEntry){random_next(&random), item}));
    for (size_t i = 0; i < heap.count; i++)
        heap.entries[i].priority = (COUNT - 1 - heap.entries[i].item) / 2;
    heap_reorder(&heap);
    for (uint32_t i = 0; i < COUNT; i++)
        assert_int_equal(heap_pop(&heap).item, (COUNT - 1 - i) ^ 1);
    heap_free(&heap, &allowance);
    assert_int_equal(allowance.left, PLENTY);
}

TEST(a_tally_keeps_its_numbers_as_it_grows)
{
    Allowance allowance = {PLENTY};
    Tally tally = {};
    for (int i = 1; i <= COUNT; i++) {
        assert_true(tally_reserve(&tally, &allowance, 1));
        assert_true(tally_raise(&tally, hash_add(HASH_START, i), i));
    }
    for (int i = 1; i <= COUNT; i++) {
        assert_false(tally_raise(&tally, hash_add(HASH_START, i), i));
        assert_int_equal(tally_count(&tally, hash_add(HASH_START, i)), int_min(i, TALLY_LIMIT));
    }
    assert_false(tally_reserve(&tally, &allowance, PLENTY));
    tally_clear(&tally);
    assert_int_equal(tally_count(&tally, hash_add(HASH_START, 1)), 0);
    tally_free(&tally, &allowance);
    assert_int_equal(allowance.left, PLENTY);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heap_gives_the_least_first_even_after_priorities_change),
        cmocka_unit_test(a_tally_keeps_its_numbers_as_it_grows),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
