#include "cli/output.h"

#include <filesystem>

#include "base/message.h"
#include "cli/signals.h"

namespace quadrille::cli {

void check_output_spares_inputs(const Arguments& arguments) {
    std::vector<std::string> inputs = arguments.operands;
    for (const auto& [name, values] : arguments.options) inputs.insert(inputs.end(), values.begin(), values.end());
    inputs.emplace_back("/dev/stdin");
    for (const std::string& output : arguments.texts("--output")) {
        const std::string partial = base::partial_path_for(output);
        for (const std::string& input : inputs) {
            if (std::error_code error; !std::filesystem::equivalent(partial, input, error)) continue;
            throw InputError(partial, 0,
                             "writing " + base::quoted(output) + " would replace this input; rename it first");
        }
    }
}

Output::Output(const Arguments& arguments, Console& console)
    : console_(console),
      path_(arguments.text("--output").value_or("")),
      file_(path_),
      is_terminal_(file_.is_terminal()) {
    if (arguments.has("--shard") && !file_.partial_path().empty()) manifest_ = manifest_for(arguments);
}

void Output::write(std::string_view text) {
    if (text.empty()) return;
    if (is_terminal_) console_.clear_progress();
    file_.write(text);
    has_content_ = true;
    if (manifest_) manifest_->content.add(text);
}

void Output::finish(bool is_complete) {
    if (!is_complete || stop_flag()) {
        if (has_content_ && !file_.partial_path().empty()) {
            console_.note("what was finished is in " + file_.partial_path());
        }
        return;
    }
    // The manifest goes first, so that a shard under its final name always has one.
    if (manifest_) {
        manifest_->outcome = console_.outcome();
        write_manifest(path_, *manifest_);
    }
    file_.commit();
}

}  // namespace quadrille::cli
