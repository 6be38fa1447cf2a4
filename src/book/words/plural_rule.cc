// Boost.Locale's evaluator cannot be linked without ICU, and glibc's needs an installed locale.
#include "book/words/plural_rule.h"

#include <fmt/core.h>

#include <array>
#include <cctype>
#include <charconv>

#include "base/message.h"
#include "base/number.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

using Value = std::uint64_t;

struct Operator {
    std::string_view sign;
    int precedence;
    Value (*apply)(Value, Value);
};

/// A sign comes before any that it starts with. Both arms of a condition are worked out, so nothing may trap.
constexpr std::array<Operator, 13> plural_operators{{
    {"||", 1, [](Value a, Value b) -> Value { return a != 0 || b != 0; }},
    {"&&", 2, [](Value a, Value b) -> Value { return a != 0 && b != 0; }},
    {"==", 3, [](Value a, Value b) -> Value { return a == b; }},
    {"!=", 3, [](Value a, Value b) -> Value { return a != b; }},
    {"<=", 4, [](Value a, Value b) -> Value { return a <= b; }},
    {">=", 4, [](Value a, Value b) -> Value { return a >= b; }},
    {"<", 4, [](Value a, Value b) -> Value { return a < b; }},
    {">", 4, [](Value a, Value b) -> Value { return a > b; }},
    {"+", 5, [](Value a, Value b) { return a + b; }},
    {"-", 5, [](Value a, Value b) { return a - b; }},
    {"*", 6, [](Value a, Value b) { return a * b; }},
    {"/", 6, [](Value a, Value b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Value a, Value b) { return b == 0 ? 0 : a % b; }},
}};

/// Works a formula out as it reads it, by precedence climbing.
class Evaluator {
public:
    Evaluator(std::string_view formula, Value n) : rest_(formula), n_(n) {}

    [[nodiscard]] Value whole() {
        const Value value = conditional();
        require(rest_.empty());
        return value;
    }

private:
    bool take(std::string_view sign) {
        const bool is_next = rest_.starts_with(sign);
        if (is_next) rest_.remove_prefix(sign.size());
        return is_next;
    }

    void require(bool is_right) const {
        if (is_right) return;
        throw Error("the plural formula cannot be read at " + (rest_.empty() ? "its end" : base::quoted(rest_)));
    }

    Value conditional() {
        const Value condition = binary(1);
        if (!take("?")) return condition;
        const Value if_true = conditional();
        require(take(":"));
        const Value if_false = conditional();
        return condition != 0 ? if_true : if_false;
    }

    Value binary(int least_precedence) {
        Value value = operand();
        for (std::size_t index = 0; index < plural_operators.size();) {
            const Operator& next = plural_operators[index++];
            if (next.precedence < least_precedence || !take(next.sign)) continue;
            value = next.apply(value, binary(next.precedence + 1));
            index = 0;
        }
        return value;
    }

    Value operand() {
        if (take("n")) return n_;
        if (take("!")) return operand() == 0 ? 1 : 0;
        Value value = 0;
        if (take("(")) {
            value = conditional();
            require(take(")"));
            return value;
        }
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        require(error == std::errc());
        rest_.remove_prefix(end - rest_.data());
        return value;
    }

    std::string_view rest_;
    Value n_;
};

}  // namespace

PluralRule::PluralRule(std::string_view header) {
    // The limit on length is also one on the depth of recursion. No language has more than six forms.
    constexpr std::size_t longest_header = 1000;
    constexpr std::size_t most_forms = 6;
    std::string plain(header);
    std::erase_if(plain, [](unsigned char character) { return std::isspace(character) != 0; });
    const auto value_of = [&](std::string_view key) {
        const std::size_t start = plain.find(key);
        if (start == std::string::npos) return std::string();
        return plain.substr(start + key.size(), plain.find(';', start) - start - key.size());
    };
    form_count_ = base::parse_number<std::size_t>(value_of("nplurals=")).value_or(0);
    formula_ = value_of("plural=");
    if (form_count_ == 0 || form_count_ > most_forms || formula_.empty() || plain.size() > longest_header) {
        throw Error("the header needs a line such as \"Plural-Forms: nplurals=2; plural=(n != 1);\"");
    }
    // Every language's rule repeats within this.
    for (Value count = 0; count <= 200; ++count) static_cast<void>(form_for(count));
}

std::size_t PluralRule::form_for(std::uint64_t count) const {
    const Value form = Evaluator(formula_, count).whole();
    if (form < form_count_) return form;
    throw Error(fmt::format("the plural formula gives form {} for {}, but nplurals is {}", form, count, form_count_));
}

}  // namespace quadrille::book
