#include <windows.h>

#include "client/input/xinput.h"

void xinput_keep_loaded(void)
{
    LoadLibraryA("xinput1_4.dll"); /* GLFW's first choice */
}
