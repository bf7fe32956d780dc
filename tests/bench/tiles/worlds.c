#include "bench/tiles/worlds.h"

#include "bench/bench.h"
#include "level/load.h"
#include "store/campaign.h"
#include "view/stage.h"

constexpr int RUN_UP_TICKS = 240;
constexpr int TICKS_A_STILL = 2;
constexpr int HOP_PERIOD = 40;
constexpr int HOP_TICKS = 25;

static void run_on(Stage *stage, int ticks)
{
    for (int i = 0; i < ticks; i++)
        stage_step(stage,
                   stage->age % HOP_PERIOD < HOP_TICKS ? BUTTON_RIGHT | BUTTON_JUMP : BUTTON_RIGHT);
}

static Film film_stage(Stage *stage, int scale)
{
    Film film = {};
    Scene *scene = bench_need(scene_create());
    run_on(stage, RUN_UP_TICKS);
    while (film.still_count < FILM_STILLS) {
        run_on(stage, TICKS_A_STILL);
        stage_draw(stage, scene, &(StageLook){.blend = 1, .scale = scale});
        film_record(&film, scene);
    }
    scene_free(scene);
    return film;
}

static bool film_level(const Art *art, const char *path, int scale, FilmViewer *viewer,
                       void *context, Error *error)
{
    Level level;
    if (!level_load(&level, path, (LoadOptions){}, error))
        return false;
    Rules rules = STANDARD_RULES;
    rules.invincible = true;
    Stage *stage = stage_open(art, &level, rules, (CameraOptions){}, error);
    bool viewed = false;
    if (stage) {
        Film film = film_stage(stage, scale);
        viewed = viewer(context, theme_name(level.theme), &film, error);
        film_free(&film);
    }
    stage_close(stage);
    level_free(&level);
    return viewed;
}

bool worlds_film(int scale, FilmViewer *viewer, void *context, Error *error)
{
    Campaign campaign;
    if (!campaign_load(&campaign, "levels/campaign.txt", error))
        return false;
    Art *art = art_load("assets", error);
    bool viewed = art;
    for (int i = 0; viewed && i < campaign.world_count; i++) {
        Path path;
        viewed = campaign_path(&campaign, campaign.worlds[i].first, &path, error) &&
                 film_level(art, path.text, scale, viewer, context, error);
    }
    art_free(art);
    return viewed;
}
