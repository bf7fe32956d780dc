#include "bench/rig/readings.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "bench/bench.h"

void readings_add(Readings *readings, double seconds)
{
    readings->seconds = bench_need(array_grow(readings->seconds, readings->count, sizeof seconds));
    readings->seconds[readings->count++] = seconds;
}

static int compare(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double readings_ms(Readings *readings, double share)
{
    qsort(readings->seconds, (size_t)readings->count, sizeof *readings->seconds, compare);
    return 1000 * readings->seconds[(int)ceil(share * (readings->count - 1))];
}

void readings_heading(const char *title)
{
    printf("\n%-44s %8s %8s\n", title, "median", "worst");
}

void readings_report(Readings *readings, const char *title)
{
    printf("%-44s %8.2f %8.2f\n", title, readings_ms(readings, 0.5), readings_ms(readings, 1));
    readings_free(readings);
}

void readings_free(Readings *readings)
{
    free(readings->seconds);
    *readings = (Readings){};
}
