#include "platform/interrupt.h"

#include <signal.h>

/* A blocked signal stays pending, so the system keeps the flag and no handler is needed. */
void interrupt_defer()
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
}

bool interrupt_is_pending()
{
    sigset_t signals;
    return sigpending(&signals) == 0 && sigismember(&signals, SIGINT) == 1;
}
