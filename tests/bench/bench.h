/* The benchmarks, and what they share. A new one is a function here and a row in main.c. Each
 * prints its own figures, and returns false if it could not measure what it claims to. */
#pragma once

#include "base/error.h"

bool bench_tiles(Error *error);
bool bench_game(Error *error);
bool bench_growth(Error *error);
bool bench_breadth(Error *error);
bool bench_latency(Error *error);
bool bench_solver(Error *error);

/* Seconds of processor time that this thread has had: other programs add little to it. */
double bench_clock();

/* Returns `pointer`, or ends the program if it is nullptr. */
void *bench_need(void *pointer);

/* Ends the program with the error unless all went `well`. */
void bench_must(bool well, const Error *error);
