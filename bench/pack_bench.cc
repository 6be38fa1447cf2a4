// Making and drawing packs, on one thread.
#include <benchmark/benchmark.h>

#include <cstdint>

#include "book/request/pack_request.h"
#include "quadrille/pack.h"
#include "service/call.h"

namespace quadrille::bench {
namespace {

pack::Pack pack_in_four_grades(std::int64_t count) {
    pack::PackOptions pack_options;
    for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard, Grade::expert}) {
        pack_options.mix.push_back({grade, static_cast<std::uint64_t>(count / 4)});
    }
    pack_options.generator.threads = 1;
    return pack::make_pack(pack_options).pack;
}

void make_books(benchmark::State& state) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(book::print_book({pack_in_four_grades(state.range(0)), {}}, {.threads = 1}));
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

/// All that `pack --book` does but write the files: generating, checking, hints, layout and the cover.
void make_books_with_covers(benchmark::State& state) {
    const std::string third = std::to_string(state.range(0) / 3);
    service::Arguments arguments("pack");
    arguments.set("mix", {"easy=" + third + ",medium=" + third + ",hard=" + third});
    for (const auto& [name, value] :
         {std::pair{"seed", "1"}, {"threads", "1"}, {"cover", "cover.pdf"}, {"page", "letter"}})
        arguments.set(name, {value});
    arguments.set("hints", {});
    while (state.KeepRunning()) {
        service::MessageList reporter;
        book::PackRequest request(arguments, pack::Format::pdf, book::FileAccess::allowed);
        if (request.collect(reporter)) benchmark::DoNotOptimize(print_book(request.manuscript(), request.rendering()));
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

void draw_pack_pictures(benchmark::State& state, pack::Format format) {
    const book::Manuscript drawn(pack_in_four_grades(8), {});
    std::int64_t pictures = 0;
    while (state.KeepRunning()) {
        book::draw_pictures(drawn, {.format = format, .threads = 1},
                            [&](const book::Picture&) { return ++pictures > 0; });
    }
    state.SetItemsProcessed(pictures);
}

bool register_pack_cases() {
    benchmark::RegisterBenchmark("pack/book", make_books)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("pack/book_with_cover", make_books_with_covers)
        ->Arg(300)
        ->Arg(3000)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("pack/svg", draw_pack_pictures, pack::Format::svg)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("pack/png", draw_pack_pictures, pack::Format::png)->Unit(benchmark::kMillisecond);
    return true;
}

[[maybe_unused]] const bool has_pack_cases = register_pack_cases();

}  // namespace
}  // namespace quadrille::bench
