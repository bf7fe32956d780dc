/* The real Tiled saves one map in each syntax and encoding, and all must play alike. */
#include "support/maps.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

#define GROUND LAYER("Ground", "", EMPTY_ROW EMPTY_ROW "2,2147483650,0,3,0,0,1,1,1,1,1,0")
#define SIGN "<object id=`1` type=`sign` x=`20` y=`10`>" PROPERTY("text", "a &amp; b") "</object>"
#define MOTH "<object id=`2` type=`moth` x=`40` y=`16`><polyline points=`0,0 32,0`/></object>"

/* Tiled saves every layer in the encoding of the last one that it read. */
static void assert_survives(const char *encoding, const char *format, const char *sign)
{
    const Path folder = maps_open();
    Error layers;
    error_set(&layers,
              "<group name=`Level` offsetx=`16`>%s</group><objectgroup>%s%s</objectgroup>"
              "<layer width=`6` height=`4`><data %s/></layer>",
              GROUND, SIGN, MOTH, encoding);
    tmx_write(&folder,
              "<tile id=`1` type=`slope-up`/><tile id=`2`>" PROPERTY("ladder", "true") "</tile>",
              layers.text);
    run_tiled(&folder, WORDS("tiled", "--export-map", format, "map.tmx", "saved.tmj"));

    Path file;
    Bytes saved;
    Error error;
    assert_true(path_join(&file, folder.text, "saved.tmj", &error));
    assert_true(file_read(&saved, file.text, 1, &error));
    assert_contains(saved.data, sign);
    bytes_free(&saved);

    Level level = maps_load(&file, (LoadOptions){});
    assert_grid(&level, "...... ...... ./\\.H. .#####");
    assert_int_equal(level.thing_count, 2);
    assert_string_equal(level.things[0].text, "a & b");
    assert_int_equal(level.things[1].route.points[1].offset.x, 32);
    level_free(&level);
    scratch_close(&folder);
}

TEST(plain_encodings)
{
    assert_survives("", "tmx", "<tile gid=");
    assert_survives("encoding=`csv`", "tmx", "\"csv\"");
    assert_survives("encoding=`csv`", "json", "\"data\":[");
    assert_survives("encoding=`base64`", "tmx", "\"base64\"");
    assert_survives("encoding=`base64`", "json", "\"base64\"");
}

TEST(compressed_encodings)
{
    static const char *const COMPRESSIONS[] = {"zlib", "gzip", "zstd"};
    for (int i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        Error encoding;
        error_set(&encoding, "encoding=`base64` compression=`%s`", COMPRESSIONS[i]);
        assert_survives(encoding.text, "tmx", COMPRESSIONS[i]);
        assert_survives(encoding.text, "json", COMPRESSIONS[i]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_encodings),
        cmocka_unit_test(compressed_encodings),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
