// Reading gettext's PO format. No library will do: libgettextpo is GPL, and Boost.Locale and glibc read only the
// compiled form, which has no lines to name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace quadrille::book {

struct PoEntry {
    std::uint64_t line = 0;
    std::string context{};
    std::string id{};
    std::string plural_id{};
    /// One, or one for each plural form.
    std::vector<std::string> forms{};
    /// A translator has yet to confirm it.
    bool is_fuzzy = false;
};

/// In the file's order, with the header as an entry of no id. Throws InputError.
[[nodiscard]] std::vector<PoEntry> read_po(std::string_view text, const std::string& file);

}  // namespace quadrille::book
