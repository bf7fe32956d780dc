/* Many readings of one thing. */
#pragma once

/* Starts zeroed. */
typedef struct {
    double *seconds;
    int count;
} Readings;

void readings_add(Readings *readings, double seconds);

/* In milliseconds, the reading that this share of them do not exceed: 0.5 is the median. */
double readings_ms(Readings *readings, double share);

/* Prints a row of the median and the worst, under readings_heading, and empties the readings. */
void readings_report(Readings *readings, const char *title);
void readings_heading(const char *title);

void readings_free(Readings *readings);
