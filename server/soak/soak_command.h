/* dogfight-server soak */
#pragma once

int soak_main(int argc, char **argv);
