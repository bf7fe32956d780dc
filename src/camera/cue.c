#include "camera/cue.h"

#include "camera/fit.h"

constexpr int IDLE_TICKS = 12;
constexpr int PATIENCE_TICKS = 240;

static bool cue_is_due(const CameraMark *cue, const World *world)
{
    return cue->channel ? world->opened.doors >> cue->channel & 1
                        : box_overlaps(cue->area, player_box(&world->player));
}

static void take_next(Cues *cues, const Sight *sight)
{
    const CameraPlan *plan = &sight->level->camera;
    for (int i = 0; i < plan->mark_count; i++) {
        const CameraMark *cue = &plan->marks[i];
        const uint64_t bit = UINT64_C(1) << i % 64;
        if (cue->kind != MARK_CUE || cues->spent[i / 64] & bit || !cue_is_due(cue, sight->world))
            continue;
        cues->spent[i / 64] |= bit;
        if (sight->fresh && cue->channel)
            continue; /* A door that was open before the camera started is no news. */
        cues->phase = CUE_WAITING;
        cues->mark = i;
        cues->ticks = PATIENCE_TICKS;
        return;
    }
}

static void show_if_safe(Cues *cues, const Sight *sight)
{
    const CameraMark *cue = &sight->level->camera.marks[cues->mark];
    const bool own_view = cue->framed || cue->rig.given[PARAMETER_ZOOM];
    if (!own_view &&
        fit_is_possible(sight->player, sight_centre(sight, cue->rig.target.index), false))
        cues->phase = CUE_BESIDE;
    else if (cues->idle >= IDLE_TICKS)
        cues->phase = CUE_AWAY;
    else
        return;
    cues->ticks = cue->blend + cue->hold;
}

void cues_step(Cues *cues, const Sight *sight)
{
    const Player *player = &sight->world->player;
    const bool idle = player->state == PLAYER_ON_GROUND && !player->held &&
                      sight->velocity.x == 0 && sight->velocity.y == 0 &&
                      sight->world->front.thing == NO_THING;
    cues->idle = idle ? int_min(cues->idle + 1, IDLE_TICKS) : 0;

    if (sight->fresh || cues->phase == CUE_CUT_SHORT || cues->ticks == 0)
        cues->phase = CUE_NONE;
    else if (cues->phase == CUE_AWAY && !idle)
        cues->phase = CUE_CUT_SHORT;
    cues->ticks = int_max(cues->ticks - 1, 0);

    if (cues->phase == CUE_NONE || cues->phase == CUE_WAITING)
        take_next(cues, sight);
    if (cues->phase == CUE_WAITING && !sight->fresh)
        show_if_safe(cues, sight);
}
