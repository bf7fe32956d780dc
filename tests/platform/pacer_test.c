#include <math.h>

#include "base/geometry.h"
#include "base/random.h"
#include "platform/pacer.h"
#include "support/test.h"

/* A display that says `stated` hertz and shows `real`, read by a clock that jitters. */
static void check_even_steps(int stated, double real, int speed)
{
    Pacer pacer = {};
    Random random = {3};
    const double step = (double)TICKS_PER_SECOND / stated * speed / FULL_SPEED;
    double shown = 0;
    int ticks = 0;
    for (int frame = 0; frame < 60 * stated; frame++) {
        const double now = 1000 + (frame + random_real(&random, -0.15, 0.15)) / real;
        const Pace pace = pacer_frame(&pacer, now, (Display){stated, true}, speed);
        assert_between(pace.blend, 0, 1);
        ticks += pace.ticks;
        assert_between(ticks - 1 + pace.blend - shown, step - 1e-9, step + 1e-9);
        shown = ticks - 1 + pace.blend;
    }
    assert_between(ticks, 36 * speed, 36 * speed + 1);
}

TEST(every_display_gets_the_same_ticks_in_even_steps)
{
    const double rates[] = {30, 59.94, 60, 60.05, 75, 119.88, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++)
        for (int speed = 50; speed <= FULL_SPEED; speed += 10)
            check_even_steps((int)round(rates[i]), rates[i], speed);
}

TEST(a_display_that_misstates_its_rate_does_not_change_the_speed)
{
    const double rates[] = {20, 30, 45, 50, 57, 62.5, 75, 144};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Pacer pacer = {};
        int ticks = 0;
        for (int frame = 0; frame < 100 * rates[i]; frame++)
            ticks += pacer_frame(&pacer, frame / rates[i], (Display){60, true}, FULL_SPEED).ticks;
        assert_between(ticks, 5900, 6100);
    }
}

TEST(a_stall_is_not_followed_by_fast_forward)
{
    const double stalls[] = {0.1, 5};
    for (int i = 0; i < COUNT_OF(stalls); i++) {
        const Display display = {60, false};
        Pacer pacer = {};
        pacer_frame(&pacer, 0, display, FULL_SPEED);
        assert_int_equal(pacer_frame(&pacer, stalls[i], display, FULL_SPEED).ticks, CATCH_UP_TICKS);
        int ticks = 0;
        for (int frame = 0; frame < 60; frame++)
            ticks += pacer_frame(&pacer, pacer.deadline, display, FULL_SPEED).ticks;
        assert_int_equal(ticks, 60);
        assert_between(pacer.last - stalls[i], 0.99, 1.01);
    }
}

TEST(at_sixty_hertz_each_frame_comes_to_show_the_newest_tick)
{
    const Display display = {60, false};
    Pacer pacer = {};
    pacer_frame(&pacer, 0, display, FULL_SPEED);
    Pace pace = pacer_frame(&pacer, 2.1 / 60, display, FULL_SPEED);
    assert_between(pace.blend, 0.09, 0.11);
    for (int frame = 0; frame < 120; frame++)
        pace = pacer_frame(&pacer, pacer.deadline, display, FULL_SPEED);
    assert_true(pace.ticks == 1 && pace.blend == 1);
}

TEST(the_limiter_holds_the_rate_when_presenting_does_not_wait)
{
    Pacer pacer = {};
    Random random = {5};
    for (int frame = 0; frame < 1440; frame++) {
        const double overslept = random_real(&random, 0, 0.002);
        pacer_frame(&pacer, pacer.deadline + overslept, (Display){144, true}, FULL_SPEED);
    }
    assert_between(pacer.deadline, 9.97, 10.01);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_gets_the_same_ticks_in_even_steps),
        cmocka_unit_test(a_display_that_misstates_its_rate_does_not_change_the_speed),
        cmocka_unit_test(a_stall_is_not_followed_by_fast_forward),
        cmocka_unit_test(at_sixty_hertz_each_frame_comes_to_show_the_newest_tick),
        cmocka_unit_test(the_limiter_holds_the_rate_when_presenting_does_not_wait),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
