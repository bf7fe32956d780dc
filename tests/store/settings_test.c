#include "store/settings.h"

#include <stdio.h>

#include "base/numbers.h"
#include "level/camera_rig.h"
#include "support/scratch.h"
#include "support/test.h"

static Settings load(const Store *store)
{
    Settings settings;
    Error error;
    if (!settings_load(&settings, store, &error))
        fail_msg("%s", error.text);
    return settings;
}

static Settings load_sample()
{
    return load(&(Store){{"tests/store/version-1"}, &REAL_DISK});
}

TEST(a_version_1_file_opens)
{
    static const int VALUES[] = {30, 100, 1, 4, CAMERA_LOOKAHEAD, 0, 0, 0, 50, 70, 1, 1};
    const Settings settings = load_sample();
    assert_memory_equal(settings.values, VALUES, sizeof VALUES);
    assert_int_equal(settings.bindings.slots[ACTION_JUMP][DEVICE_KEYBOARD][0], KEY_K);
    assert_int_equal(settings.bindings.slots[ACTION_JUMP][DEVICE_KEYBOARD][1], KEY_SPACE);
    assert_int_equal(settings.bindings.slots[ACTION_JUMP][DEVICE_PAD][0], PAD_RIGHT_TRIGGER);
}

TEST(every_choice_comes_back)
{
    const Store store = {scratch_open(), &REAL_DISK};
    Settings settings = load_sample();
    memset(settings.chosen, true, sizeof settings.chosen);
    settings.bindings_chosen = true;
    Error error;
    assert_true(settings_save(&settings, &store, &error));
    const Settings again = load(&store);
    assert_memory_equal(again.values, settings.values, sizeof again.values);
    assert_memory_equal(&again.bindings, &settings.bindings, sizeof again.bindings);
    scratch_close(&store.folder);
}

TEST(only_choices_are_saved_and_other_copies_keep_theirs)
{
    const Store store = {scratch_open(), &REAL_DISK};
    Settings one = load(&store), other = load(&store);
    Error error;
    one.values[SETTING_FULLSCREEN] = 1;
    one.values[SETTING_MUSIC] = 10;
    one.chosen[SETTING_MUSIC] = true;
    other.values[SETTING_EFFECTS] = 20;
    other.chosen[SETTING_EFFECTS] = true;
    assert_true(settings_save(&one, &store, &error));
    assert_true(settings_save(&other, &store, &error));

    const Settings both = load(&store);
    assert_int_equal(both.values[SETTING_MUSIC], 10);
    assert_int_equal(both.values[SETTING_EFFECTS], 20);
    assert_int_equal(both.values[SETTING_FULLSCREEN], 0);
    scratch_close(&store.folder);
}

TEST(a_bad_line_is_named)
{
    static const char *const CASES[][2] = {
        {"speed 5", "s:2: damaged: expected a whole number from 50 to 100, not '5'"},
        {"camera default", "s:2: damaged: camera cannot be 'default'"},
        {"colour red", "s:2: damaged: 'colour' is no setting"},
        {"bind jump key-x", "s:2: damaged: 'key-x' is no key or button"},
        {"bind jump key-4 key-5 key-6", "s:2: damaged: more than 2 controls on one device"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[128];
        const size_t size = (size_t)sprintf(text, "emberhop settings 1\n%s\nend\n", CASES[i][0]);
        Settings settings = settings_standard();
        Error error;
        assert_false(settings_parse(&settings, (Bytes){text, size}, "s", &error));
        assert_string_equal(error.text, CASES[i][1]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_file_opens),
        cmocka_unit_test(every_choice_comes_back),
        cmocka_unit_test(only_choices_are_saved_and_other_copies_keep_theirs),
        cmocka_unit_test(a_bad_line_is_named),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
