#include "protocol/datagram/address.h"
#include "shared/base/memory.h"
#include "tests/support/suite.h"

static Address read_one(const char *text)
{
    AddressList found;
    Error error;
    ck_assert_msg(address_resolve(text, &found, &error), "%s", error.message);
    ck_assert_uint_eq(found.count, 1);
    return found.items[0];
}

START_TEST(addresses_are_read_as_they_are_typed)
{
    static const char *const CASES[][2] = {
        {"192.0.2.7", "192.0.2.7:27990"},
        {" 192.0.2.7:5\r\n", "192.0.2.7:5"},
        {"::1", "[::1]:27990"},
        {"[::1]", "[::1]:27990"},
        {"\u00a0[2001:DB8:0::7]:65535 ", "[2001:db8::7]:65535"},
        {"2001:db8::7:5", "[2001:db8::7:5]:27990"},
        {"[fe80::1%1]:5", "[fe80::1%1]:5"},
        {"[::ffff:192.0.2.7]:5", "192.0.2.7:5"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[ADDRESS_TEXT_SIZE];
        address_text(read_one(CASES[i][0]), text);
        ck_assert_str_eq(text, CASES[i][1]);
    }
}

START_TEST(what_is_no_address_is_refused_before_any_lookup)
{
    static const char *const CASES[][2] = {
        {"", "HOST:PORT"},       {":5", "HOST:PORT"},
        {"[::1", "HOST:PORT"},   {"[::1]5", "HOST:PORT"},
        {"[]:5", "HOST:PORT"},   {"[::1]:", "the port"},
        {"[::1]:0", "the port"}, {"127.0.0.1:65536", "the port"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        ck_assert(!address_resolve(CASES[i][0], &(AddressList){0}, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

static bool share_an_origin(const char *a, const char *b)
{
    return address_origin(read_one(a)) == address_origin(read_one(b));
}

START_TEST(an_ipv6_network_of_64_bits_is_one_origin)
{
    ck_assert(share_an_origin("2001:db8:0:1::1", "[2001:db8:0:1:ffff::2]:5"));
    ck_assert(!share_an_origin("2001:db8:0:1::1", "2001:db8:0:2::1"));
    ck_assert(share_an_origin("192.0.2.7:1", "::ffff:192.0.2.7"));
    ck_assert(!share_an_origin("192.0.2.7", "192.0.2.8"));
}

TEST_MAIN(addresses_are_read_as_they_are_typed, what_is_no_address_is_refused_before_any_lookup,
          an_ipv6_network_of_64_bits_is_one_origin)
