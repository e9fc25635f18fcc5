#include "tests/support/test_window.h"

#include <GLFW/glfw3.h>
#include <stdio.h>

void test_window_open(Renderer *renderer, Quality quality, int width, int height)
{
    Error error = {"no OpenGL 3.3"};
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwMakeContextCurrent(glfwCreateWindow(width, height, "Dogfight test", NULL, NULL));
    if (gladLoadGL(glfwGetProcAddress) == 0 || !renderer_init(renderer, quality, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    glfwSwapInterval(0);
}

void test_window_close(Renderer *renderer)
{
    renderer_free(renderer);
    glfwTerminate();
}

void test_window_show(void)
{
    glfwSwapBuffers(glfwGetCurrentContext());
    glFinish();
}
