#include "python/files.h"

#include <fmt/core.h>

#include <utility>

#include "book/pictures.h"
#include "service/input.h"
#include "service/packs/request.h"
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
    arguments.allow_one_of({"solutions_per_page", "no_solutions"});
    const pack::Format format = pack::parse_format(arguments.text("to").value_or("json"));
    const book::RenderOptions rendering{.pages = page_options_of(arguments),
                                        .excel = arguments.has("excel"),
                                        .threads = threads_of(arguments),
                                        .budget = arguments.environment.budget,
                                        .hint_seconds = arguments.seconds("timeout")};
    const book::PictureOptions pictures{.format = format,
                                        .size = static_cast<int>(arguments.number("pixels").value_or(0)),
                                        .solutions = !arguments.has("no_solutions"),
                                        .threads = rendering.threads,
                                        .candidates = arguments.has("candidates")};
    const std::optional<pack::Pack> made = build_pack(arguments, job, [&](const pack::Recipe& recipe) {
        const GenerateOptions& generator = recipe.generator;
        book::check_renderable(recipe.titles, generator.geometry, recipe.mix, format, rendering.pages,
                               generator.symbols);
        if (pack::is_picture(format)) book::check_picture_size(generator.geometry, pictures.size);
    });
    if (!made || made->entries.empty() || job.outcome() == service::Outcome::limited || arguments.cancelled()) return;
    job.start(service::Content::text);
    if (!pack::is_picture(format)) return job.write(book::render(*made, format, rendering));
    book::draw_pictures(*made, pictures, [&](const book::Picture& picture) {
        job.write(picture.name);
        job.write(picture.bytes);
        return !arguments.cancelled();
    });
}

}  // namespace quadrille::python
