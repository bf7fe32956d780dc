#include "platform/clock.h"

#include <time.h>

constexpr double NANOSECONDS = 1e9;

double clock_now()
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

void clock_sleep_until(double time)
{
    const double wait = time - clock_now();
    if (wait <= 0)
        return;
    const time_t whole = (time_t)wait;
    nanosleep(&(struct timespec){whole, (long)((wait - (double)whole) * NANOSECONDS)}, nullptr);
}
