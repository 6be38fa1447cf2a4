// The options of `pack` that hold for a book or for one section, from the book file and the request together.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "book/request/book_file.h"
#include "service/options/arguments.h"

namespace quadrille::book {

/// Each layer that is added overrules those before it.
class Choices {
public:
    /// Starts with no option given.
    Choices(const service::Arguments& request, Place place);

    /// Takes the keys that are options. The table must outlive this object.
    void add(const Table& table);
    void add(const service::Arguments& request);
    void set(std::string_view name, std::string value);
    void forget(std::initializer_list<std::string_view> names);
    /// Keeps an option from the service, and still knows where it was given.
    void withhold(const std::string& name) { arguments_.values.erase(name); }
    /// The table that a fault is put down to, if no one key is.
    void move_to(Place place) { place_ = std::move(place); }

    [[nodiscard]] const service::Arguments& arguments() const { return arguments_; }
    [[nodiscard]] bool has(std::string_view name) const { return arguments_.has(name); }
    [[nodiscard]] const Place& place() const { return place_; }
    /// Null unless the option's value comes from the file.
    [[nodiscard]] const Setting* setting(std::string_view name) const;
    /// Throws an Error about an option, at its key if it has one. The cause follows its name.
    [[noreturn]] void fail(std::string_view name, std::string_view cause) const;
    /// Does the work. An Error of its is placed at the key that it names or whose value it quotes, or at the table.
    void blame(const std::function<void()>& work) const;

private:
    void add(const Setting& setting, const service::Option& option);
    /// What cannot stand beside this option.
    void forget_rivals_of(std::string_view name);
    /// A path, or the file's text where the front end takes no paths.
    [[nodiscard]] std::string input_for(const Setting& setting, const std::string& name) const;

    service::Arguments arguments_;
    Place place_;
    std::map<std::string, const Setting*, std::less<>> settings_;
};

}  // namespace quadrille::book
