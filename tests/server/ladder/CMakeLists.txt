dogfight_test(ladder USES server_ladder_sqlite server_tools tests_office)
dogfight_test(rating USES server_ladder)
dogfight_test(store USES server_ladder_sqlite)
