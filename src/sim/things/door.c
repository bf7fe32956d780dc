/* Doors are solid until a switch of their channel is thrown. */
#include "sim/things/behaviour.h"

static bool is_present(const World *world, const Thing *door, int)
{
    return !(world->opened.doors & channel_bit(door));
}

const Behaviour DOOR = {.is_present = is_present};
