// The iconv of base/unicode.cc, by JavaScript's TextDecoder. The C library's own has 150 kB of tables.
#include <emscripten.h>
#include <iconv.h>

#include <cstdint>

// clang-format off
EM_JS(int, open_decoder, (const char* name), {
    const label = new TextDecoder().decode(HEAPU8.subarray(name, HEAPU8.indexOf(0, name)));
    const decoders = (Module['decoders'] ||= []);
    const place = decoders.includes(null) ? decoders.indexOf(null) : decoders.length;
    try {
        decoders[place] = new TextDecoder(label, {ignoreBOM: true});
        return place;
    } catch {
        return -1;
    }
});

EM_JS(std::size_t, decode, (int decoder, const char* from, std::size_t size, char* to, std::size_t room), {
    const text = Module['decoders'][decoder].decode(HEAPU8.subarray(from, from + size), {stream: true});
    return new TextEncoder().encodeInto(text, HEAPU8.subarray(to, to + room)).written;
});

EM_JS(void, close_decoder, (int decoder), { Module['decoders'][decoder] = null; });
// clang-format on

// A descriptor is one more than its decoder's place, so that it is never null.

/// It converts only to UTF-8.
iconv_t iconv_open(const char* /*to*/, const char* from) {
    const std::intptr_t place = open_decoder(from);
    return reinterpret_cast<iconv_t>(place < 0 ? -1 : place + 1);  // NOLINT(performance-no-int-to-ptr)
}

/// Takes all the input, replacing what is not valid. The caller gives room for four times as much.
std::size_t iconv(iconv_t descriptor, char** from, std::size_t* left, char** to, std::size_t* room) {
    const std::size_t written = decode(reinterpret_cast<std::intptr_t>(descriptor) - 1, *from, *left, *to, *room);
    *from += *left;
    *left = 0;
    *to += written;
    *room -= written;
    return 0;
}

int iconv_close(iconv_t descriptor) {
    close_decoder(reinterpret_cast<std::intptr_t>(descriptor) - 1);
    return 0;
}
