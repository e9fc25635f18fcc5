dogfight_test(hosting/admin USES server_hosting tests_rig)
dogfight_test(hosting/bans USES server_hosting)
dogfight_test(record/replay USES client_replay server_record tests_rig)
dogfight_test(soak/soak USES server_soak)
