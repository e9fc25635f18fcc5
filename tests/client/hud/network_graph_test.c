#include "client/hud/network_graph.h"
#include "tests/support/suite.h"

START_TEST(a_spike_of_one_frame_shows_until_it_scrolls_off)
{
    NetworkGraph graph = {0};
    for (int frame = 0; frame < 1200; frame++) { /* at 100 frames a second */
        const NetStatistics statistics = {.round_trip_s = 0.04, .correction = frame == 103 ? 2 : 0};
        network_graph_record(&graph, &statistics, 5000.005 + frame / 100.0);
        for (int age = 0; age < GRAPH_SAMPLES; age++) {
            const bool spike = frame >= 103 && age == frame / 10 - 10;
            ck_assert(network_graph_sample(&graph, TRACE_CORRECTION, age) == (spike ? 2 : 0));
        }
    }
    ck_assert_double_eq_tol(network_graph_sample(&graph, TRACE_ROUND_TRIP, 0), 40, 1e-9);
}

START_TEST(a_long_frame_leaves_no_old_samples_behind)
{
    NetworkGraph graph = {0};
    network_graph_record(&graph, &(NetStatistics){.loss = 0.5}, 100.05);
    network_graph_record(&graph, &(NetStatistics){.loss = 0.25}, 101.05);
    ck_assert_double_eq(network_graph_sample(&graph, TRACE_LOSS, 9), 25);
    ck_assert_double_eq(network_graph_sample(&graph, TRACE_LOSS, 10), 50);
}

TEST_MAIN(a_spike_of_one_frame_shows_until_it_scrolls_off,
          a_long_frame_leaves_no_old_samples_behind)
