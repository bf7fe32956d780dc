/* camera_plan_finish: from the names in a plan to the things and rigs that they mean. */
#include "base/text.h"
#include "level/camera_plan.h"

typedef struct {
    const Thing *list;
    int count;
} Things;

/* A name means the first thing that has it, or else the first of the kind that it names. */
static bool link_thing(CameraLink *link, Things things, Error *error)
{
    link->index = NO_THING;
    if (!camera_link_given(link) || text_same(link->name, "player"))
        return true;
    ThingKind kind = THING_COIN;
    const bool is_kind = thing_kind_find(link->name, &kind);
    for (int id = 0; id < things.count; id++) {
        const Thing *thing = &things.list[id];
        if (thing->name && text_same(thing->name, link->name)) {
            link->index = id;
            return true;
        }
        if (link->index == NO_THING && is_kind && thing->kind == kind)
            link->index = id;
    }
    return link->index != NO_THING || error_set(error, "no thing is named '%s'", link->name);
}

static bool link_things(CameraRig *rig, Things things, Error *error)
{
    return link_thing(&rig->target, things, error) && link_thing(&rig->fit, things, error);
}

static bool adopt_rig(CameraMark *mark, const CameraPlan *plan, Error *error)
{
    if (!camera_link_given(&mark->uses))
        return true;
    const CameraMark *named = camera_plan_rig(plan, mark->uses.name);
    if (!named)
        return error_set(error, "no rig is named '%s'", mark->uses.name);
    const CameraRig own = mark->rig;
    mark->rig = named->rig;
    camera_rig_overlay(&mark->rig, &own);
    if (named->framed) {
        mark->framed = true;
        mark->frame = named->frame;
    }
    return true;
}

/* Unless it says otherwise, a cue shows what its channel opens. */
static bool aim_cue(CameraMark *cue, Things things, Error *error)
{
    if (cue->framed || cue->rig.target.index != NO_THING)
        return true;
    for (int id = 0; cue->channel && id < things.count; id++) {
        const Thing *thing = &things.list[id];
        if (thing->kind == THING_DOOR && thing->channel == cue->channel) {
            cue->rig.target.index = id;
            return camera_link_set(&cue->rig.target, thing_kind_name(THING_DOOR), error);
        }
    }
    return error_set(error, "nothing to show: give it target=NAME, a rig with frame=yes, or the "
                            "channel of a door");
}

bool camera_plan_finish(CameraPlan *plan, const Thing things[], int count, Error *error)
{
    const Things all = {things, count};
    if (!link_things(&plan->rig, all, error))
        return error_prefix(error, "camera");
    for (int i = 0; i < plan->mark_count; i++) {
        CameraMark *mark = &plan->marks[i];
        if (!adopt_rig(mark, plan, error) || !link_things(&mark->rig, all, error) ||
            (mark->kind == MARK_CUE && !aim_cue(mark, all, error)))
            return error_prefix(error, "the %s at %d,%d", mark_kind_name(mark->kind), mark->cell.x,
                                mark->cell.y);
    }
    return true;
}
