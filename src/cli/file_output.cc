#include "cli/file_output.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/message.h"
#include "io/text.h"
#include "service/options/values.h"

namespace quadrille::cli {

FileOutput::FileOutput(const Arguments& arguments, Console& console, std::string path)
    : arguments_(arguments), console_(console), path_(std::move(path)) {
    if (const std::string partial = base::partial_path_for(path_); is_input(partial)) {
        throw InputError(partial, 0, "writing " + base::quoted(path_) + " would replace this input; rename it first");
    }
}

void FileOutput::start(service::Content content) {
    if (content != service::Content::text) note_if_misnamed();
    file_ = std::make_unique<base::OutputFile>(path_);
    is_terminal_ = file_->is_terminal();
    if (arguments_.has("shard") && !file_->partial_path().empty()) manifest_ = manifest_for(arguments_);
}

void FileOutput::write(std::string_view text) {
    if (text.empty()) return;
    if (is_terminal_) console_.clear_progress();
    file_->write(text);
    has_content_ = true;
    if (manifest_) manifest_->content.add(text);
}

void FileOutput::finish(bool is_complete) {
    if (file_->partial_path().empty()) return file_->commit();
    const bool is_finished = is_complete && !arguments_.cancelled();
    if (is_finished && !would_lose_data()) {
        // The manifest goes first, so that a shard under its final name always has one.
        if (manifest_) {
            manifest_->outcome = console_.outcome();
            if (!reads_only_files(arguments_)) manifest_->input_digests = {input_.digest()};
            write_manifest(path_, *manifest_);
        }
        return file_->commit();
    }
    if (is_finished) {
        console_.problem(Outcome::failed, fmt::format("{} is left as it was, since the new file would lose {}", path_,
                                                      has_content_ ? "some of this input" : "all of it"));
    }
    if (has_content_) console_.note("what was finished is in " + file_->partial_path());
}

void FileOutput::note_if_misnamed() const {
    if (arguments_.find("format") == nullptr || arguments_.has("format")) return;
    const std::string extension = io::lowered(std::filesystem::path(path_).extension().string());
    if (extension != ".csv" && extension != ".json" && extension != ".jsonl") return;
    console_.note(fmt::format("{} is written as text, whatever its name; for {}", path_,
                              extension == ".csv" ? "CSV, add `format` csv" : "JSON lines, add `format` jsonl"));
}

bool FileOutput::is_input(const std::string& path) const {
    std::vector<std::string> inputs = arguments_.inputs;
    inputs.emplace_back("/dev/stdin");
    for (const char* const name : {"exclude", "attempt", "baseline", "from", "pieces", "marks", "pattern"}) {
        std::ranges::copy(arguments_.texts(name), std::back_inserter(inputs));
    }
    return std::ranges::any_of(inputs, [&](const std::string& input) {
        std::error_code error;
        return std::filesystem::equivalent(path, input, error);
    });
}

bool FileOutput::would_lose_data() const {
    if (is_input(path_)) {
        return console_.outcome() != Outcome::done || console_.has_left_out() || shard_of(arguments_).count > 1;
    }
    std::error_code error;
    return !has_content_ && console_.outcome() == Outcome::failed && std::filesystem::exists(path_, error);
}

}  // namespace quadrille::cli
