#include "python/files.h"

#include <fmt/core.h>

#include <utility>

#include "book/request/pack_request.h"
#include "service/input.h"
#include "service/options/values.h"
#include "service/result_style.h"

namespace quadrille::python {

void list_records(Job& job, bool is_path, bool is_strict) {
    const service::Arguments& arguments = job.arguments();
    const std::string input = inputs_of(arguments).front();
    const ReadOptions options = read_options_of(arguments);
    io::ChunkReader reader = is_path ? io::ChunkReader::open(input, options) : open_input(arguments, input, options);
    const service::ResultStyle style(arguments, {});
    job.start(service::Content::results);

    std::string text;
    const auto flush = [&](std::optional<double> /*share_read*/) { job.write(std::exchange(text, {})); };
    const auto add = [&](const Record& record, const std::string& file) {
        if (!record.is_valid() && is_strict) {
            flush({});
            throw InputError(file, record.line, record.error);
        }
        job.warn(file, record);
        const std::string error =
            respelled(record.is_valid() ? record.stated_solution_error : record.error, service::Spelling::json_field);
        results::Result result = record.is_valid() ? results::result_for(record)
                                                   : results::Result{.id = record.id, .status = Status::invalid};
        result.error = error;
        style.append(text, result);
        text.replace(text.size() - 2, 2, fmt::format(",\"line\":{}}}\n", record.line));
    };
    service::for_each_record(std::move(reader), add, flush);
}

void draw_pack(Job& job) {
    const service::Arguments& arguments = job.arguments();
    const auto give = [&](std::string_view name, std::string_view bytes) {
        job.write(name);
        job.write(bytes);
    };
    if (const std::optional<book::Starter> starter = book::starter_of(arguments)) return give("whole", starter->text);
    const pack::Format format = pack::parse_format(arguments.text("to").value_or("json"));
    book::PackRequest request(arguments, format, book::FileAccess::allowed);
    if (!request.collect(job) || job.outcome() == service::Outcome::limited || arguments.cancelled()) return;
    job.start(service::Content::text);
    if (request.is_for_pictures()) {
        draw_pictures(request.manuscript(), request.pictures(), [&](const book::Picture& picture) {
            give("-" + picture.name, picture.bytes);
            return !arguments.cancelled();
        });
    } else if (format == pack::Format::pdf) {
        const book::PrintedBook printed = print_book(request.manuscript(), request.rendering());
        for (const std::string& warning : printed.warnings) job.note(warning);
        give("whole", printed.interior);
        if (!printed.cover.empty()) give("cover", printed.cover);
        give("binding", fmt::format("{} {}", printed.page_count, printed.spine_width / pack::inch));
    } else {
        const std::vector<pack::Pack> packs = request.packs();
        for (std::size_t index = 0; index < packs.size(); ++index) {
            give(packs.size() == 1 ? "whole" : fmt::format("-{}", index + 1),
                 pack::to_text(packs[index], format, arguments.has("excel")));
        }
    }
}

}  // namespace quadrille::python
