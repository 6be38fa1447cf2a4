#include "cli/output.h"

#include "cli/signals.h"

namespace quadrille::cli {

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
