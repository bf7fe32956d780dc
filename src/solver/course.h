/* A route that is known to work, as a line of marks by which to measure other tries. */
#pragma once

#include "sim/script.h"
#include "sim/world.h"

typedef struct {
    Point place; /* The middle of the player. */
    Opened opened;
    int left; /* Along the course to its end, in units of running. */
} CourseMark;

typedef struct {
    CourseMark *marks;
    int count;
} Course;

/* Free the course even if it fails. */
[[nodiscard]] bool course_lay(Course *course, const Level *level, const Script *route,
                              Error *error);
void course_free(Course *course);

/* The farthest mark that a player who had got to `mark` has now got to. */
int course_advance(const Course *course, int mark, const World *world);

/* How far such a player has left to go, if it may cut across to any of the next `horizon` marks. */
int course_distance(const Course *course, int mark, int horizon, const World *world);
