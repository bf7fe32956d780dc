/* Levels made from a seed that are known to have a way through, for trying the solver on. */
#pragma once

#include "level/level.h"

constexpr int COURSE_WIDTH_LIMIT = 800;
constexpr int COURSE_HEIGHT = 14;

/* A level file's text. */
typedef struct {
    char text[(COURSE_WIDTH_LIMIT + 1) * COURSE_HEIGHT + 1];
} Course;

/* Ends the program if the text is not a level. */
Level course_load(Course course);

/* At least `width` cells of obstacles in a random order, each of which can be passed, with coins
 * that can be reached. Between them they use every kind of tile, enemy and machine. */
Course course_of_obstacles(int seed, int width);

/* Everything strewn at random. The goal is in the last cell that a long spell of random play
 * discovered and stood in; that play held each input for 4 to 24 ticks, on no beat. */
Course course_from_random_play(int seed, int width);
