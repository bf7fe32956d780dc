/* Signs change nothing in play: the view shows their text when the player is near. */
#include "sim/things/behaviour.h"

const Behaviour SIGN = {};
