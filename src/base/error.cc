#include "quadrille/error.h"

#include <utility>

#include "base/message.h"

namespace quadrille {

InputError::InputError(std::string file, std::uint64_t line, std::string cause)
    : Error(base::located(file, line, cause)), file_(std::move(file)), line_(line), cause_(std::move(cause)) {}

}  // namespace quadrille
