#include <limits.h>

#include "base/numbers.h"
#include "support/test.h"

TEST(a_shift_rounds_down_as_a_division_does)
{
    for (int bits = 0; bits <= 8; bits++) {
        for (int value = -600; value <= 600; value++)
            assert_int_equal(floor_shift(value, bits), floor_div(value, 1 << bits));
        assert_int_equal(floor_shift(INT_MIN, bits), floor_div(INT_MIN, 1 << bits));
        assert_int_equal(floor_shift(INT_MAX, bits), floor_div(INT_MAX, 1 << bits));
    }
    assert_int_equal(floor_shift(-1, 4), -1);
    assert_int_equal(floor_shift(-17, 4), -2);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shift_rounds_down_as_a_division_does),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
