/* XInput, the library through which GLFW reads gamepads on Windows. Elsewhere there is none. */
#pragma once

/* Keeps it loaded until the program ends. glfwTerminate would otherwise unload it, and Wine 8 lets
 * that happen while the library's own thread is still running its code. */
void xinput_keep_loaded(void);
