/* Ctrl-C for long jobs without a window, so that they can keep their work. A window reports it as
 * WINDOW_QUIT instead. */
#pragma once

/* From now on Ctrl-C does not end the program. Call it before starting any thread. */
void interrupt_defer();

/* Whether Ctrl-C has been pressed since. A system call: ask every millisecond or so. */
bool interrupt_is_pending();
