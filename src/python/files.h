// The operations that Python has in a wider form than JSON does.
#pragma once

#include "python/job.h"

namespace quadrille::python {

/// Writes a line of JSON for each record of the request's input, which is a path or the text itself.
void list_records(Job& job, bool is_path, bool is_strict);

/// `pack`, with the formats that need drawing. Each file is written as a name and then its bytes. The name is `whole`,
/// `cover`, or what a file of many adds to the path's stem. A book also gives its `binding`: pages and inches of spine.
/// With `new_book` or `new_catalogue`, it gives just that file.
void draw_pack(Job& job);

}  // namespace quadrille::python
