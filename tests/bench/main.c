/* bench [NAME]: runs one benchmark, or all of them, from the project's root. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "bench/bench.h"

static const struct {
    const char *name;
    bool (*run)(Error *error);
} BENCHMARKS[] = {
    {"tiles", bench_tiles},     {"game", bench_game},       {"growth", bench_growth},
    {"breadth", bench_breadth}, {"latency", bench_latency}, {"solver", bench_solver},
};

double bench_clock()
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void bench_must(bool well, const Error *error)
{
    if (!well) {
        fprintf(stderr, "bench: %s\n", error->text);
        exit(1);
    }
}

void *bench_need(void *pointer)
{
    bench_must(pointer, &(Error){"out of memory"});
    return pointer;
}

int main(int argc, char **argv)
{
    const char *names[COUNT_OF(BENCHMARKS)];
    for (int i = 0; i < COUNT_OF(names); i++)
        names[i] = BENCHMARKS[i].name;
    setvbuf(stdout, nullptr, _IOLBF, 0);
    Error error = {"usage: bench [NAME]"};
    int chosen = 0;
    if (argc > 2 ||
        (argc == 2 && !parse_choice(argv[1], names, COUNT_OF(names), &chosen, &error))) {
        fprintf(stderr, "bench: %s\n", error.text);
        return 2;
    }
    for (int i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        if ((argc < 2 || i == chosen) && !BENCHMARKS[i].run(&error)) {
            fprintf(stderr, "bench %s: %s\n", names[i], error.text);
            return 1;
        }
    }
    return 0;
}
