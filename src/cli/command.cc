#include "cli/command.h"

namespace quadrille::cli {

std::vector<const Option*> listed_options(const Command& command) {
    std::vector<const Option*> options = service::options_of(command.name, command.own_options);
    std::erase_if(options, [](const Option* option) {
        return option->reach != service::Reach::everywhere && option->reach != service::Reach::command_line;
    });
    return options;
}

std::string flag_of(const Option& option) { return service::spelled(option.name, service::Spelling::flag); }

std::string short_flag_of(const Option& option) { return option.alias.size() == 1 ? "-" + option.alias : ""; }

std::string with_flags(std::string_view message) {
    std::string text(message);
    for (const Command& command : all_commands()) text = respelled(text, service::Spelling::flag, command.own_options);
    return text;
}

}  // namespace quadrille::cli
