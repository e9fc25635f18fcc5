/* `dogfight-server hub` */
#pragma once

int hub_main(int argc, char **argv);
