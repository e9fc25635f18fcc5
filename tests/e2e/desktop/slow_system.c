/* Preloaded into the game, to hold up a call for as long as a file exists: the swap for $HOLD_SWAP,
 * and for $HOLD_LOOKUP the look-up of slow.test, which is this machine. */
#include <dlfcn.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LONGEST_WAIT_STEPS = 20000 /* of 10 ms, so that a test that has failed still ends */
};

static void wait_while(const char *variable)
{
    const char *path = getenv(variable);
    for (int i = 0; i < LONGEST_WAIT_STEPS && path != NULL && access(path, F_OK) == 0; i++) {
        usleep(10000);
    }
}

void glfwSwapBuffers(void *window);

void glfwSwapBuffers(void *window)
{
    void (*swap)(void *) = NULL;
    *(void **)&swap = dlsym(RTLD_NEXT, "glfwSwapBuffers");
    wait_while("HOLD_SWAP");
    swap(window);
}

int getaddrinfo(const char *name, const char *service, const struct addrinfo *req,
                struct addrinfo **pai)
{
    int (*look_up)(const char *, const char *, const struct addrinfo *, struct addrinfo **) = NULL;
    *(void **)&look_up = dlsym(RTLD_NEXT, "getaddrinfo");
    const int figures_only = req != NULL && (req->ai_flags & AI_NUMERICHOST) != 0;
    if (name != NULL && strcmp(name, "slow.test") == 0 && !figures_only) {
        wait_while("HOLD_LOOKUP");
        name = "127.0.0.1";
    }
    return look_up(name, service, req, pai);
}
