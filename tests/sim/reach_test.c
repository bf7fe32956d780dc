/* The reach in docs/levels.md. Gaps are measured by trying every moment at which to jump. */
#include "support/play.h"
#include "support/test.h"

constexpr int WIDTH = 24;
constexpr int HEIGHT = 20;
constexpr int EDGE = 8;
constexpr int FLOOR = 12;

typedef struct {
    int rise;   /* Cells by which the far side is higher. */
    char edge;  /* What stands on the last cell before the gap. */
    char air;   /* What fills the gap. */
    int widest; /* Cells. */
    int window; /* The count of ticks on which a jump clears that. */
} Reach;

static char glyph_at(Reach reach, int gap, int x, int y)
{
    if (x >= EDGE + gap)
        return y >= FLOOR - reach.rise ? '#' : '.';
    if (x >= EDGE)
        return reach.air;
    if (y == FLOOR - 1)
        return (char)(x == 3 ? 'P' : x == EDGE - 1 ? reach.edge : '.');
    return y >= FLOOR ? '#' : '.';
}

static int jump_window(Reach reach, int gap)
{
    char text[HEIGHT * (WIDTH + 1) + 1] = "";
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x <= WIDTH; x++)
            text[y * (WIDTH + 1) + x] = (char)(x == WIDTH ? '\n' : glyph_at(reach, gap, x, y));
    const Input flight = reach.edge == 'S' ? BUTTON_RIGHT : BUTTON_RIGHT | BUTTON_JUMP;
    Play running = play_open(text);
    int window = 0;
    for (int run = 0; run < 60; run++) {
        Play play = running;
        while (!play.seen[EVENT_LAND] && !play.seen[EVENT_DIE])
            play_hold(&play, flight, 1);
        window += play.seen[EVENT_LAND] && play_box(&play).x > EDGE * FULL_CELL;
        play_hold(&running, BUTTON_RIGHT, 1);
    }
    play_close(&running);
    return window;
}

TEST(the_widest_gaps_are_as_documented)
{
    static const Reach REACHES[] = {
        {3, '.', '.', 4, 9},  {2, '.', '.', 5, 5},  {1, '.', '.', 5, 9},  {0, '.', '.', 6, 4},
        {-2, '.', '.', 7, 1}, {-4, '.', '.', 7, 9}, {0, '.', '>', 9, 4},  {0, '.', '<', 2, 20},
        {0, 'S', '.', 5, 60}, {2, 'S', '.', 4, 60}, {5, 'S', '.', 3, 60}, {6, 'S', '.', 2, 60}};
    for (int i = 0; i < COUNT_OF(REACHES); i++) {
        assert_int_equal(jump_window(REACHES[i], REACHES[i].widest), REACHES[i].window);
        assert_int_equal(jump_window(REACHES[i], REACHES[i].widest + 1), 0);
    }
}

TEST(four_cells_are_too_high_to_jump_and_seven_for_a_spring)
{
    assert_int_equal(jump_window((Reach){4, '.', '.', 0, 0}, 1), 0);
    assert_int_equal(jump_window((Reach){7, 'S', '.', 0, 0}, 1), 0);
}

/* The units across that the player covers until it is back down at the same height. */
static int flight_length(Play play, Input input)
{
    const Box start = play_box(&play);
    do
        play_hold(&play, input, 1);
    while (play_box(&play).y < start.y);
    return play_box(&play).x - start.x;
}

TEST(flights_are_as_long_and_high_as_documented)
{
    Play play = play_open("#S..........\n#\n#\n#\n#P\n############");
    play_hold(&play, BUTTON_RIGHT, 10);
    assert_int_equal(flight_length(play, BUTTON_RIGHT | BUTTON_JUMP), 78);

    play_put(&play, FIXED(16), FIXED(56));
    assert_int_equal(play_rise(&play, BUTTON_JUMP), 40);

    play_put(&play, FIXED(23), 0);
    play_until(&play, 0, EVENT_SPRING);
    assert_int_equal(flight_length(play, BUTTON_RIGHT), 120);
    assert_int_equal(flight_length(play, 0), 94);
    play_close(&play);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_widest_gaps_are_as_documented),
        cmocka_unit_test(four_cells_are_too_high_to_jump_and_seven_for_a_spring),
        cmocka_unit_test(flights_are_as_long_and_high_as_documented),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
