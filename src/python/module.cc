// `quadrille._core`, the extension behind the package in python/. Its names are not public; _core.pyi describes them.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "python/batch.h"
#include "python/files.h"
#include "quadrille/version.h"
#include "service/call.h"
#include "service/input.h"

namespace quadrille::python {
namespace {

/// Solves one classic puzzle on the caller's thread, since that takes less time than starting another.
class QuickSolver {
public:
    explicit QuickSolver(std::string_view request) : arguments_("solve") {
        set_from_json(arguments_, request);
        style_.emplace(arguments_, std::vector<results::Key>());
        answerer_ = solve_answerers(arguments_)();
    }

    /// The answer as JSON, or None unless the text is 81 digits and dots.
    py::object solve(const py::str& puzzle) {
        py::ssize_t length = 0;
        const char* const cells = PyUnicode_AsUTF8AndSize(puzzle.ptr(), &length);
        if (cells == nullptr) PyErr_Clear();
        if (cells == nullptr || length != io::plain_length || !io::read_plain_grid(cells, record_.puzzle.givens))
            return py::none();
        text_.clear();
        append_answer(text_, record_, answerer_->answer(record_, 0), style_.value());
        return py::str(text_);
    }

private:
    service::Arguments arguments_;
    std::optional<service::ResultStyle> style_;
    std::unique_ptr<service::Answerer> answerer_;
    Record record_;
    std::string text_;
};

struct JobDeleter {
    void operator()(Job* job) const {
        if (!job->is_inherited()) delete job;
    }
};

/// Messages may quote bytes that are not UTF-8.
py::str lenient_text(std::string_view text) {
    PyObject* const decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
    if (decoded == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::str>(decoded);
}

/// Raises the package's own exceptions.
void translate(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): pybind11 asks for this
    const auto raise = [](const char* name, std::string_view cause, auto... more) {
        const py::object type = py::module_::import("quadrille._errors").attr(name);
        PyErr_SetObject(type.ptr(), type(lenient_text(respelled(cause, service::Spelling::json_field)), more...).ptr());
    };
    try {
        if (thrown) std::rethrow_exception(thrown);
    } catch (const RowError& error) {
        raise("InputError", error.what(), "", 0, error.row);
    } catch (const InputError& error) {
        raise("InputError", error.cause(), lenient_text(error.file()), error.line());
    } catch (const service::LimitReached& error) {
        raise("LimitReached", error.what());
    } catch (const Error& error) {
        raise("Error", error.what());
    }
}

py::tuple take_progress(Job& job) {
    const Progress progress = job.take();
    py::list pieces;
    for (const std::string& piece : progress.pieces) pieces.append(py::bytes(piece));
    py::list messages;
    for (const Message& message : progress.messages)
        messages.append(py::make_tuple(exit_status(message.outcome), lenient_text(message.text)));
    const int content = progress.content ? static_cast<int>(*progress.content) : -1;
    return py::make_tuple(pieces, messages, content, progress.has_ended ? exit_status(job.outcome()) : -1);
}

std::shared_ptr<const Batch> batch_of(Job& job, const py::object& puzzles, const py::object& attempts, bool is_strict) {
    const ReadOptions options = read_options_of(job.arguments());
    Batch batch{.puzzles = Rows(puzzles, options), .is_strict = is_strict};
    if (!attempts.is_none() && batch.attempts.emplace(attempts, options).size() != batch.puzzles.size())
        throw Error("there must be one attempt for each puzzle");
    return std::make_shared<const Batch>(std::move(batch));
}

std::optional<py::buffer_info> numbers_for(const Batch& batch, const py::object& array, std::size_t element_bytes) {
    if (array.is_none()) return std::nullopt;
    py::buffer_info info = plain_array(array, 1, element_bytes, true);
    if (static_cast<std::size_t>(info.size) != batch.puzzles.size()) throw Error("the array has the wrong length");
    return info;
}

std::shared_ptr<Columns> start_filling(Job& job, const py::object& puzzles, bool is_strict, const py::object& grids,
                                       const py::object& statuses, const py::object& counts) {
    const std::shared_ptr<const Batch> batch = batch_of(job, puzzles, py::none(), is_strict);
    auto columns = std::make_shared<Columns>();
    columns->statuses = numbers_for(*batch, statuses, sizeof(Status));
    columns->counts = numbers_for(*batch, counts, sizeof(std::uint64_t));
    if (counts.is_none()) columns->grids.emplace(grids, batch->puzzles.size());
    job.run([batch, columns](Job& self) { fill_columns(self, *batch, *columns); });
    return columns;
}

std::shared_ptr<Columns> start_shuffling(Job& job, const py::object& puzzles, std::optional<std::uint64_t> seed,
                                         std::uint32_t copies, const py::object& grids) {
    const std::shared_ptr<const Batch> batch = batch_of(job, puzzles, py::none(), true);
    auto columns = std::make_shared<Columns>();
    GridColumn* const shuffled = &columns->grids.emplace(grids, batch->puzzles.size() * copies);
    job.run([=, kept = columns](Job& self) { shuffle_rows(self, batch->puzzles, seed, copies, *shuffled); });
    return columns;
}

void start_answering(Job& job, const py::object& puzzles, const py::object& attempts, bool is_strict, bool sums_up) {
    job.run([batch = batch_of(job, puzzles, attempts, is_strict), sums_up](Job& self) {
        (sums_up ? score_rows : answer_rows)(self, *batch);
    });
}

void start_operation(Job& job) {
    job.run([](Job& self) { service::find_operation(self.arguments().command).run(self.arguments(), self, self); });
}

py::tuple describe_option(const service::Option& option) {
    return py::make_tuple(option.name, option.alias, option.type.placeholder,
                          respelled(option.help, service::Spelling::json_field), option.default_value,
                          option.type.choices, option.type.kind == service::ValueType::Kind::puzzles,
                          option.reach == service::Reach::operands);
}

/// The rows of the service's tables.
py::dict describe_operations() {
    py::dict described;
    for (const service::Operation& operation : service::operations()) {
        py::list fields;
        for (const service::Option* option : service::options_of(operation.name)) {
            if (option->reach == service::Reach::command_line) continue;
            fields.append(describe_option(*option));
        }
        described[py::str(std::string(operation.name))] = fields;
    }
    return described;
}

/// Those of `pack` that a route does not take, since they name files or shape them. Python names its own output.
py::list describe_local_pack_options() {
    py::list fields;
    for (const service::Option* option : service::options_of("pack")) {
        const bool is_local = option->reach == service::Reach::command_line && option->commands == "pack";
        if (is_local && option->name != "output" && !option->name.starts_with("new_"))
            fields.append(describe_option(*option));
    }
    return fields;
}

}  // namespace
}  // namespace quadrille::python

PYBIND11_MODULE(_core, module) {
    using namespace quadrille;
    using namespace quadrille::python;
    py::register_local_exception_translator(translate);
    module.attr("version") = std::string(version());
    py::list statuses;
    for (int status = 0; status <= static_cast<int>(Status::invalid); ++status)
        statuses.append(std::string(name_of(static_cast<Status>(status))));
    module.attr("statuses") = statuses;
    module.def("operations", describe_operations);
    module.def("local_pack_options", describe_local_pack_options);
    module.def("looks_like_puzzle", service::looks_like_puzzle);
    module.def("text_in", io::text_in);

    py::class_<QuickSolver>(module, "QuickSolver").def(py::init<std::string_view>()).def("solve", &QuickSolver::solve);
    py::class_<Columns, std::shared_ptr<Columns>>(module, "Columns").def("strings", [](const Columns& columns) {
        return columns.grids.value().strings();
    });
    py::class_<Job, std::unique_ptr<Job, JobDeleter>>(module, "Job")
        .def(py::init<const std::string&, std::string_view>())
        .def("fileno", &Job::descriptor)
        .def("take", take_progress)
        .def("stop", &Job::stop)
        .def("start", start_operation)
        .def("start_answering", start_answering)
        .def("start_filling", start_filling)
        .def("start_shuffling", start_shuffling)
        .def("start_reading",
             [](Job& job, bool is_path, bool is_strict) {
                 job.run([=](Job& self) { list_records(self, is_path, is_strict); });
             })
        .def("start_packing", [](Job& job, const std::map<std::string, std::vector<std::string>>& local_options) {
            for (const auto& [name, values] : local_options) job.arguments().set(name, values);
            job.run(draw_pack);
        });
}
