dogfight_test(query USES protocol_query)
