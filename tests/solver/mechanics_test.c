/* Each level can be finished only by the mechanic that it is named for. */
#include "solver/solved.h"

static void assert_solved(const char *text)
{
    assert_solved_within(level_from_text(text), 200'000, SOLVE_MEMORY_MB);
}

TEST(it_climbs_ladders_chimneys_and_updraughts_and_uses_springs)
{
    assert_solved("..G\n.H=\n.H.\n.H.\n.H.\n.H.\n.H.\nPH.\n###\n");
    assert_solved("#..G\n#..#\n#..#\n#..#\n#..#\n#..#\n#..#\n#P.#\n####\n");
    assert_solved(".^G\n.^=\n.^.\n.^.\n.^.\n.^.\n.^.\nP^.\n###\n");
    assert_solved("..G\n..=\n...\n...\n...\n...\nPS.\n###\n");
}

TEST(it_drops_through_ledges_and_down_ladders)
{
    assert_solved(".P.\n===\n...\n...\n.G.\n###\n");
    assert_solved("P..\n#H#\n#H#\n.H.\n..G\n###\n");
}

TEST(it_goes_back_for_keys_and_switches_in_the_order_needed)
{
    assert_solved("######################\n"
                  "T3.L2.K1.P..L1.K2.D3.G\n"
                  "######################\n");
}

TEST(it_waits_for_a_platform_and_rides_it)
{
    assert_solved("platform: 2,1 phase=100\n---\nP..................G\n##MM--------------##\n");
}

TEST(it_crosses_on_moths_and_crumbling_blocks)
{
    assert_solved("P...............G\n#....F.....F....#\n");
    assert_solved("P...............G\n#...B...B...B...#\n");
}

TEST(it_waits_for_a_block_to_crumble)
{
    assert_solved("#P#\n#B#\n#.#\n#.#\n#G#\n###\n");
}

TEST(it_passes_enemies_and_outruns_fronts)
{
    assert_solved("P..E..#..U...#....A..G\n######################\n");
    assert_solved("chase: 0,0 size=20,2\n---\nP....x...#...x.....G\n####################\n");
    assert_solved("scroll: 0,0 size=20,2\n---\nP....x...#...x.....G\n####################\n");
}

TEST(it_digs_sideways_and_up)
{
    assert_solved("#######\nP.%%%.G\n#######\n");
    assert_solved("#G#\n#%#\n#%#\n#P#\n###\n");
}

TEST(it_plays_in_half_cells)
{
    assert_solved("cell: 8\n---\n############\n......%%....\n.P....%%..G.\n############\n");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_climbs_ladders_chimneys_and_updraughts_and_uses_springs),
        cmocka_unit_test(it_drops_through_ledges_and_down_ladders),
        cmocka_unit_test(it_goes_back_for_keys_and_switches_in_the_order_needed),
        cmocka_unit_test(it_waits_for_a_platform_and_rides_it),
        cmocka_unit_test(it_crosses_on_moths_and_crumbling_blocks),
        cmocka_unit_test(it_waits_for_a_block_to_crumble),
        cmocka_unit_test(it_passes_enemies_and_outruns_fronts),
        cmocka_unit_test(it_digs_sideways_and_up),
        cmocka_unit_test(it_plays_in_half_cells),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
