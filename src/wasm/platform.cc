// What WebAssembly has in place of the files that CMakeLists.txt leaves out: one thread, and no files.
#include <cerrno>
#include <cstdlib>
#include <string>

#include "base/pipeline.h"
#include "base/threads.h"
#include "io/stream/decompress.h"
#include "quadrille/error.h"
#include "service/operations.h"

namespace quadrille {

int base::thread_count(int /*threads*/) { return 1; }

void base::with_threads(int /*threads*/, const std::function<void()>& job) { job(); }

void base::run_pipeline(int /*threads*/, std::size_t /*slot_count*/, const Stages& stages) {
    while (stages.read(0)) {
        stages.work(0, 0);
        if (!stages.write(0)) break;
    }
}

void base::for_each_index(std::size_t count, int /*threads*/,
                          const std::function<void(std::size_t index, int worker)>& work) {
    for (std::size_t index = 0; index < count; ++index) work(index, 0);
}

/// Every input is a JavaScript string, which cannot hold an archive.
std::unique_ptr<io::ByteSource> io::decompressed(std::unique_ptr<ByteSource> source) { return source; }

void service::run_merge(const Arguments& /*arguments*/, Output& /*output*/, Reporter& /*reporter*/) {
    throw Error("merge reads files, which this engine cannot do; use `quadrille merge`");
}

}  // namespace quadrille

#ifdef QUADRILLE_LACKS_FROM_CHARS
std::from_chars_result std::from_chars(const char* first, const char* last, double& value) {
    // strtod would also take leading space, a plus sign and hexadecimal.
    std::string text(first, last);
    text.resize(text.starts_with('+') ? 0 : std::min(text.find_first_of("xX \t\n\v\f\r"), text.size()));
    char* end = nullptr;
    errno = 0;
    const double number = std::strtod(text.c_str(), &end);
    if (end == text.c_str()) return {first, errc::invalid_argument};
    if (errno != ERANGE) value = number;
    return {first + (end - text.c_str()), errno == ERANGE ? errc::result_out_of_range : errc{}};
}
#endif
