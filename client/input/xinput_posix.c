#include "client/input/xinput.h"

void xinput_keep_loaded(void)
{
}
