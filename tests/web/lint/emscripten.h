// Stands in for Emscripten's header, so that tools/lint can check src/wasm with the host's compiler.
#pragma once

#define EMSCRIPTEN_KEEPALIVE
#define EM_JS(result, name, parameters, ...) extern "C" result name parameters
