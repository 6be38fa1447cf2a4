#include "web/origin_check.h"

#include <gtest/gtest.h>

namespace quadrille::web {
namespace {

bool is_let_in(const HostPolicy& policy, const std::string& host, const std::string& origin = "",
               const OriginPolicy& origins = {}) {
    try {
        check_sender(policy, origins, {.method = "POST", .target = "/", .host = host, .origin = origin});
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

TEST(Guard, AnswersOnlyToLoopbackNamesByDefault) {
    for (const char* host : {"localhost", "LocalHost:80", "127.0.0.1:8080", "127.1.2.3", "[::1]", "[::1]:9"}) {
        EXPECT_TRUE(is_let_in({}, host)) << host;
    }
    for (const char* host : {"", "other.example", "localhost.other.example", "127.0.0.1.other.example:80", "192.0.2.1",
                             "[2001:db8::1]", "localhost:80@other.example", "localhost:80, localhost:80", "[", "[]"}) {
        EXPECT_FALSE(is_let_in({}, host)) << host;
    }
}

TEST(Guard, OnANetworkTakesAnyAddressButOnlyListedNames) {
    const HostPolicy policy{.any_address = true, .names = {"study.example"}};
    EXPECT_TRUE(is_let_in(policy, "192.0.2.1:8080"));
    EXPECT_TRUE(is_let_in(policy, "Study.example:8080"));
    EXPECT_FALSE(is_let_in(policy, "other.example:8080"));
}

TEST(Guard, TakesOnlyItsOwnOrigin) {
    EXPECT_TRUE(is_let_in({}, "localhost:8080", "http://localhost:8080"));
    for (const char* origin : {"null", "http://other.example", "http://localhost:8081", "http://localhost"}) {
        EXPECT_FALSE(is_let_in({}, "localhost:8080", origin)) << origin;
    }
}

TEST(Guard, TakesTheOriginsThatAreAllowedAndNoneLikeThem) {
    const OriginPolicy origins(
        {"HTTP://App.example:80/", "https://app.example:8443", "http://[::1]:5173", "tauri://localhost"});
    for (const char* origin : {"http://app.example", "https://app.example:8443", "http://[::1]:5173",
                               "tauri://localhost", "http://localhost:8080"}) {
        EXPECT_TRUE(is_let_in({}, "localhost:8080", origin, origins)) << origin;
    }
    for (const char* origin :
         {"null", "https://app.example", "http://app.example:8443", "http://app.example.other.example",
          "http://my.app.example", "http://app.example, http://app.example"}) {
        EXPECT_FALSE(is_let_in({}, "localhost:8080", origin, origins)) << origin;
        EXPECT_TRUE(is_let_in({}, "localhost:8080", origin, OriginPolicy({"*"}))) << origin;
    }
    EXPECT_FALSE(is_let_in({}, "other.example", "http://app.example", OriginPolicy({"*"})));
}

TEST(Guard, RefusesToAllowWhatNoBrowserWouldSendAsAnOrigin) {
    for (const char* text : {"", "null", "localhost:5173", "http://", "://a", "http://a/app", "http://*.example",
                             "http://a:70000", "http://a:", "http://me@a", "http://a?b"}) {
        EXPECT_THROW(OriginPolicy({std::string(text)}), Error) << text;
    }
}

}  // namespace
}  // namespace quadrille::web
