/* Real time. */
#pragma once

/* Seconds since some moment. It never goes back. */
double clock_now();

/* Returns at once if that time has passed, and early on a signal. */
void clock_sleep_until(double time);
