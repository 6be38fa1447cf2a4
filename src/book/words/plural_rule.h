// The Plural-Forms header of a gettext catalogue.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace quadrille::book {

class PluralRule {
public:
    /// Reads a header such as `nplurals=2; plural=(n != 1);`. Throws Error.
    explicit PluralRule(std::string_view header = "nplurals=2; plural=n != 1;");

    [[nodiscard]] std::size_t form_count() const { return form_count_; }
    /// From 0. Throws Error if the formula gives a form that there is not.
    [[nodiscard]] std::size_t form_for(std::uint64_t count) const;

private:
    std::size_t form_count_ = 0;
    /// In C's syntax, with no spaces.
    std::string formula_;
};

}  // namespace quadrille::book
