#include "solver/course.h"

#include <stdlib.h>

#include "base/array.h"

constexpr int SPACING = 8; /* The least distance between marks. */
/* Near enough to have got to a mark: too near for a wall to be between. */
constexpr int CLOSE = 10;
constexpr int SHORTCUT = 96; /* The most marks that can be skipped. */

/* A player runs and rises at once, and rises faster. */
static int distance_between(Point a, Point b)
{
    const int across = abs(a.x - b.x);
    const int along = abs(a.y - b.y) * 5 / 8;
    return int_max(across, along) + int_min(across, along) / 8;
}

static Point place_of(const World *world)
{
    return box_centre(player_box(&world->player));
}

static bool has_opened(const World *world, Opened needed)
{
    return !(needed.keys & ~world->opened.keys) && !(needed.doors & ~world->opened.doors);
}

/* The last mark moves with the player until it is far enough from the one before. */
static bool extend(Course *course, const World *world, Error *error)
{
    const int last = course->count - 1;
    if (last < 1 ||
        distance_between(course->marks[last - 1].place, course->marks[last].place) >= SPACING) {
        CourseMark *marks = array_grow(course->marks, course->count, sizeof *marks);
        if (!marks)
            return error_out_of_memory(error);
        course->marks = marks;
        course->count++;
    }
    course->marks[course->count - 1] = (CourseMark){place_of(world), world->opened, 0};
    return true;
}

bool course_lay(Course *course, const Level *level, const Script *route, Error *error)
{
    *course = (Course){};
    World world;
    world_start(&world, level, STANDARD_RULES);
    for (int tick = 0; tick <= script_ticks(route); tick++) {
        if (!extend(course, &world, error))
            return false;
        world_step(&world, level, script_input(route, tick));
    }
    for (int i = course->count - 2; i >= 0; i--) {
        CourseMark *mark = &course->marks[i];
        mark->left = mark[1].left + distance_between(mark->place, mark[1].place);
    }
    return true;
}

void course_free(Course *course)
{
    free(course->marks);
    *course = (Course){};
}

int course_advance(const Course *course, int mark, const World *world)
{
    const Point place = place_of(world);
    for (int i = int_min(mark + SHORTCUT, course->count - 1); i > mark; i--) {
        const CourseMark *ahead = &course->marks[i];
        if (abs(ahead->place.x - place.x) <= CLOSE && abs(ahead->place.y - place.y) <= CLOSE &&
            has_opened(world, ahead->opened))
            return i;
    }
    return mark;
}

int course_distance(const Course *course, int mark, int horizon, const World *world)
{
    const Point place = place_of(world);
    const int last = int_min(mark + horizon, course->count - 1);
    int least = INT32_MAX;
    for (int i = mark; i <= last; i++) {
        const CourseMark *ahead = &course->marks[i];
        /* A straight line may not be open, so it counts for more than the course. */
        least = int_min(least, ahead->left + distance_between(place, ahead->place) * 5 / 4);
        if (!has_opened(world, ahead->opened))
            break;
    }
    return least;
}
