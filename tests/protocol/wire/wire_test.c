#include "protocol/snapshot/craft.h"
#include "protocol/versions/protocol.h"
#include "protocol/wire/text.h"
#include "protocol/wire/unpack.h"
#include "tests/support/suite.h"

START_TEST(numbers_have_the_codes_of_the_published_table)
{
    /* H.264's exponential Golomb codes for 0 to 4: 1 010 011 00100 00101. */
    uint8_t buffer[3];
    BitStream stream = bits_writer(buffer, sizeof buffer);
    for (uint32_t value = 0; value <= 4; value++) {
        bits_number(&stream, value, 0, 4);
    }
    ck_assert_uint_eq(stream.position, 17);
    ck_assert_mem_eq(buffer, "\xa6\x42\x80", 3);
}

START_TEST(any_mix_of_fields_reads_back_and_a_short_stream_fails)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        uint8_t buffer[512];
        BitStream stream = bits_writer(buffer, sizeof buffer);
        for (int pass = 0; pass < 3; pass++) {
            Random random = {seed};
            for (int field = 0; field < 20; field++) {
                const unsigned width = 1 + random_below(&random, 32);
                const uint32_t value = (uint32_t)(random_next(&random) >> (64 - width));
                const int32_t half = (int32_t)(value / 4) * (field % 2 == 0 ? 1 : -1);
                const bool same =
                    bits_fixed(&stream, pass == 0 ? value : 0, width) == value &&
                    bits_number(&stream, pass == 0 ? value : 0, field, UINT32_MAX) == value &&
                    bits_signed(&stream, pass == 0 ? half : 0, field, 1 << 30) == half;
                ck_assert(same || pass == 2);
            }
            ck_assert(stream.failed == (pass == 2));
            stream = bits_reader(buffer, bits_size(&stream) - (pass == 1));
        }
    }
}

/* Against the same numbers one at a time, in buffers that they may or may not fit. */
START_TEST(runs_and_copies_give_the_bits_of_single_numbers)
{
    Random random = {5};
    for (int trial = 0; trial < 20000; trial++) {
        const int count = 1 + (int)random_below(&random, 4);
        const unsigned order = random_below(&random, 23);
        const unsigned lead = random_below(&random, 20);
        const size_t size = 3 + random_below(&random, 60);
        const int32_t limit = (1 << random_below(&random, 31)) - 1;
        int32_t values[4];
        for (int i = 0; i < count; i++) {
            const int32_t large = (int32_t)random_below(&random, 1U << 30) - (1 << 29);
            values[i] = large / (1 << random_below(&random, 30));
        }
        uint8_t singly[64];
        uint8_t at_once[64];
        BitStream one = bits_writer(singly, size);
        BitStream run = bits_writer(at_once, size);
        bits_fixed(&one, 0x5a5a5, lead);
        bits_fixed(&run, 0x5a5a5, lead);
        int32_t written[4];
        for (int i = 0; i < count; i++) {
            written[i] = values[i];
            bits_signed(&one, values[i], order, limit);
        }
        bits_signed_array(&run, written, count, order, limit);
        if (one.failed || run.failed) {
            ck_assert(one.failed == run.failed);
            continue;
        }
        uint8_t copied[64];
        BitStream copy = bits_writer(copied, sizeof copied);
        BitStream source = bits_reader(at_once, size);
        bits_fixed(&source, 0, lead);
        bits_fixed(&copy, 0, 3);
        bits_copy(&copy, &source, run.position - lead);
        BitStream reader = bits_reader(copied, trial % 2 == 0 ? sizeof copied : bits_size(&copy));
        int32_t read[4] = {0};
        bits_fixed(&reader, 0, 3);
        bits_signed_array(&reader, read, count, order, limit);
        if (one.position != run.position || memcmp(singly, at_once, bits_size(&one)) != 0 ||
            reader.failed || memcmp(read, values, (size_t)count * sizeof *read) != 0) {
            ck_abort_msg("trial %d", trial);
        }
    }
}

START_TEST(noise_never_decodes_to_a_value_out_of_range)
{
    Random random = {1};
    uint32_t accepted = 0;
    for (int trial = 0; trial < 5000; trial++) {
        uint8_t noise[200];
        for (size_t i = 0; i < sizeof noise; i++) {
            noise[i] = (uint8_t)random_next(&random);
        }
        BitStream stream = bits_reader(noise, sizeof noise);
        InputBatch batch = {0};
        PROTOCOL_2.code_inputs(&stream, &batch);
        accepted += !stream.failed;
        for (uint32_t i = 0; i < batch.count; i++) {
            const PilotInput legal = input_for_wire(batch.inputs[i]);
            ck_assert_mem_eq(&legal, &batch.inputs[i], offsetof(PilotInput, assist));
        }
    }
    ck_assert_uint_gt(accepted, 500);
}

START_TEST(a_craft_reads_back_against_any_baseline)
{
    Random random = {2};
    for (uint32_t trial = 0; trial < 500; trial++) {
        CraftState states[2];
        for (int i = 0; i < 2; i++) {
            const double size = pow(10, random_between(&random, 0, 9));
            CraftPose pose = {.grid.position = random_in_ball(&random, size)};
            pose.grid.velocity = random_in_ball(&random, size);
            pose.grid.spin = random_in_ball(&random, size);
            pose.grid.orientation = random_orientation(&random);
            states[i] = craft_state_from_pose(&pose);
        }
        uint8_t buffer[256];
        BitStream stream = bits_writer(buffer, sizeof buffer);
        CraftState read = states[0];
        craft_state_code(&stream, &read, &states[1], trial % MAX_BASELINE_AGE);
        stream = bits_reader(buffer, bits_size(&stream));
        read = (CraftState){0};
        craft_state_code(&stream, &read, &states[1], trial % MAX_BASELINE_AGE);
        ck_assert(!stream.failed);
        ck_assert_mem_eq(&read, &states[0], offsetof(CraftState, firing));
    }
}

START_TEST(the_guard_passes_whole_objects_and_nothing_shorter)
{
    msgpack_sbuffer bytes = {0};
    msgpack_packer packer = {&bytes, msgpack_sbuffer_write};
    static const char FILLER[300];
    msgpack_pack_array(&packer, 20);
    for (size_t i = 0; i < 4; i++) {
        msgpack_pack_int64(&packer, -(INT64_C(1) << (15 * i)));
        msgpack_pack_str_with_body(&packer, FILLER, 100 * i);
        msgpack_pack_bin_with_body(&packer, FILLER, 100 * i);
        msgpack_pack_ext_with_body(&packer, FILLER, 1 + 7 * i * i, 1);
        msgpack_pack_map(&packer, 1);
        msgpack_pack_float(&packer, 1);
        msgpack_pack_double(&packer, 2);
    }
    msgpack_zone zone;
    msgpack_zone_init(&zone, 1024);
    for (size_t size = 0; size <= bytes.size; size++) {
        msgpack_object object;
        Error error;
        ck_assert(unpack_object((Bytes){(uint8_t *)bytes.data, size}, &zone, &object, &error) ==
                  (size == bytes.size));
    }
    msgpack_zone_destroy(&zone);
    msgpack_sbuffer_destroy(&bytes);
}

START_TEST(strangers_text_loses_its_controls_and_no_half_characters)
{
    char text[12];
    text_copy(text, sizeof text,
              "a\n\x1b\xff\xe2\x80\xae\xe2\x80\xac"
              "é");
    ck_assert_str_eq(text, "a?????é");
    text_copy(text, sizeof text, "名前名前");
    ck_assert_str_eq(text, "名前名");
}

TEST_MAIN(numbers_have_the_codes_of_the_published_table,
          any_mix_of_fields_reads_back_and_a_short_stream_fails,
          runs_and_copies_give_the_bits_of_single_numbers,
          noise_never_decodes_to_a_value_out_of_range, a_craft_reads_back_against_any_baseline,
          the_guard_passes_whole_objects_and_nothing_shorter,
          strangers_text_loses_its_controls_and_no_half_characters)
