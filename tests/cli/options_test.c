#include <stdio.h>

#include "base/text.h"
#include "cli/options.h"
#include "support/test.h"

typedef struct {
    char text[256];
    Options options;
    Error error;
} Line;

static bool parse(Line *line, const char *text)
{
    options_free(&line->options);
    snprintf(line->text, sizeof line->text, "emberhop %s", text);
    char *words[16] = {};
    int count = 0;
    for (char *rest = line->text; (words[count] = text_next_word(&rest));)
        count++;
    return options_parse(&line->options, count, words, &line->error);
}

TEST(follow_takes_a_number_and_leaves_a_level_alone)
{
    const struct {
        const char *text;
        double ease;
    } cases[] = {{"1-1.lvl --follow", 0.1},        {"--follow 1-1.lvl", 0.1},
                 {"--follow --mute 1-1.lvl", 0.1}, {"--follow 0.25 1-1.lvl", 0.25},
                 {"--follow=.5 1-1.lvl", 0.5},     {"-level 1-1.lvl -follow 1", 1},
                 {"--follow -- 1-1.lvl", 0.1},     {"--level=1-1.lvl", 0}};
    Line line = {};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(parse(&line, cases[i].text));
        assert_true(line.options.camera.ease == cases[i].ease);
        assert_int_equal(line.options.level_count, 1);
        assert_string_equal(line.options.levels[0], "1-1.lvl");
    }
    options_free(&line.options);
}

TEST(each_option_reaches_its_place_with_one_dash_or_two)
{
    Line line = {};
    const Options *options = &line.options;
    assert_true(parse(&line, "-no-clamp --camera Spring -pixel-snap -scale 2 --renderer gpu"));
    assert_true(options->camera.no_clamp && options->camera.pixel_snap);
    assert_int_equal(options->camera.style, CAMERA_SPRING);
    assert_true(options->window.scale == 2 && options->window.renderer == RENDERER_GPU);
    assert_true(options->ticks == NO_TICK_LIMIT && options->trace_every == 0);

    assert_true(parse(&line, "-trace -headless -keys \"right:5 idle:2\" -ticks 0"));
    assert_true(options->headless && options->trace_every == 30 && options->ticks == 0);
    assert_int_equal(script_ticks(&options->script), 7);

    assert_true(parse(&line, "--trace-every 7 --trace"));
    assert_int_equal(options->trace_every, 7);
    assert_true(parse(&line, "a --solve b --all c"));
    assert_true(options->task == TASK_SOLVE && options->solve.all && options->level_count == 3);
    assert_true(parse(&line, "--check -h"));
    assert_int_equal(options->task, TASK_HELP);
    options_free(&line.options);
}

TEST(wrong_arguments_are_named)
{
    const char *const cases[][2] = {
        {"--follow 0", "--follow: expected a number above 0 and up to 1"},
        {"--follow 1.5", "not '1.5'"},
        {"--follow -0.1", "not '-0.1'"},
        {"--follow 0,25", "not '0,25'"},
        {"--follow nan", "not 'nan'"},
        {"--follow=fast", "not 'fast'"},
        {"--folow", "'--folow' is not an option"},
        {"-zoom 2", "'-zoom' is not an option"},
        {"-hx", "'-hx' is not an option"},
        {"--mute=1", "--mute takes no value"},
        {"--ticks", "--ticks needs a value"},
        {"--ticks -1", "--ticks: expected a whole number"},
        {"--scale 0", "from 1 to 16"},
        {"--camera drone", "'drone' is not one of: lock"},
        {"--play all", "'all' is not one of: camera-transform"},
        {"--keys rigth:5", "--keys: in 'rigth:5': 'rigth' is not one of"},
        {"--keys idle:1 --replay r", "--keys cannot go with --replay"},
        {"--record --headless", "--record: expected a name"},
        {"--record a --record b", "given twice"},
        {"a b", "expected one level"},
        {"\"\"", "name is empty"},
        {"--check", "--check needs a level"},
        {"--check a --solve", "--solve: cannot go with --check"},
        {"--check a --screenshot s.png", "--screenshot cannot go with --check"},
        {"--solve a b --record r", "--record writes one file"},
        {"a --all", "--all needs --solve"},
        {"a --play apex", "takes no level"}};
    Line line = {};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(parse(&line, cases[i][0]));
        assert_contains(line.error.text, cases[i][1]);
    }
    options_free(&line.options);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follow_takes_a_number_and_leaves_a_level_alone),
        cmocka_unit_test(each_option_reaches_its_place_with_one_dash_or_two),
        cmocka_unit_test(wrong_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
