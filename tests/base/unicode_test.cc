#include "base/unicode.h"

#include <gtest/gtest.h>

#include "base/escape.h"
#include "quadrille/error.h"

namespace quadrille::base {
namespace {

TEST(Unicode, OnlyValidUtf8IsDecoded) {
    EXPECT_EQ(decode_utf8("aé数😀"), U"aé数😀");
    EXPECT_EQ(encode_utf8(U"aé数😀"), "aé数😀");
    for (const char* bad : {"caf\xe9", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe6\x95", "\x80z"})
        EXPECT_EQ(decode_utf8(bad), std::nullopt) << bad;
}

TEST(Unicode, StrayBytesAreWindows1252) {
    EXPECT_EQ(as_utf8("é \xe9 \x80\x85\x9f \x81 \xe6\x95"), "é é €…Ÿ \ufffd æ•");
}

TEST(Unicode, ACharacterMayArriveInPieces) {
    Utf8Converter converter("UTF-16BE");
    std::string bytes;
    std::string text;
    // An emoji as a pair of surrogates, then half a pair.
    for (const char byte : std::string_view("\xd8\x3d\xde\x00\xd8\x3d\x00z", 8))
        text += converter.convert(bytes += byte);
    EXPECT_EQ(text, "😀\ufffdz");
    EXPECT_EQ(bytes, "");
    EXPECT_THROW(Utf8Converter("no-such-encoding"), Error);
}

TEST(Escapes, LeaveNothingThatEndsAString) {
    EXPECT_EQ(xml_escaped("<a b=\"é\">&"), "&lt;a b=&#34;é&#34;&gt;&amp;");
    std::string json;
    append_json_string(json, "a\"\\\n\xff");
    EXPECT_EQ(json, "\"a\\\"\\\\\\n\ufffd\"");
}

}  // namespace
}  // namespace quadrille::base
