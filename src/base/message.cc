#include "base/message.h"

#include <fmt/core.h>

namespace quadrille::base {

std::string located(std::string_view file, std::uint64_t line, std::string_view cause) {
    if (line == 0) return file.empty() ? std::string(cause) : fmt::format("{}: {}", file, cause);
    return file.empty() ? fmt::format("line {}: {}", line, cause) : fmt::format("{}:{}: {}", file, line, cause);
}

std::string quoted(std::string_view word) {
    constexpr std::size_t longest = 40;
    std::string text = "'";
    for (const char byte : word.substr(0, longest)) {
        if (byte >= ' ' && byte <= '~') {
            text += byte;
        } else {
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
    }
    return text + (word.size() > longest ? "...'" : "'");
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string with_commas(std::uint64_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
    return text;
}

}  // namespace quadrille::base
