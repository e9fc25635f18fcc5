dogfight_test(ship_code USES tests_scenes)
dogfight_test(ship_file USES tests_scenes)
dogfight_test(scenario_file USES tests_scenes)
dogfight_test(ship_folder USES protocol_files)
