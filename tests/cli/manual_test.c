#include <stdio.h>

#include "cli/flags.h"
#include "support/test.h"

static void assert_tells_of_everything(const char *path)
{
    Bytes page;
    Error error;
    assert_true(file_read(&page, path, 1, &error));
    char *to = page.data;
    for (const char *from = page.data; *from; from++)
        if (*from != '\\') /* A man page writes each dash as "\-". */
            *to++ = *from;
    *to = '\0';

    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        char option[32];
        snprintf(option, sizeof option, "--%s", FLAGS[flag].name);
        if (!strstr(page.data, option))
            fail_msg("%s lacks %s", path, option);
    }
    for (Report report = 0; report < REPORT_COUNT; report++)
        if (!strstr(page.data, REPORT_NAMES[report]))
            fail_msg("%s lacks %s", path, REPORT_NAMES[report]);
    bytes_free(&page);
}

TEST(the_manuals_name_every_option_and_report)
{
    assert_tells_of_everything("docs/command-line.md");
    assert_tells_of_everything("docs/emberhop.6");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_name_every_option_and_report),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
