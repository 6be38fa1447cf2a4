// The released names of packs, and of results as JSON.
#include "pin.h"
#include "quadrille/json.h"
#include "quadrille/pack.h"

namespace quadrille::surface {

void pin_pack_h() {
    pin<std::string>(&pack::Titles::title);
    pin<std::string>(&pack::Titles::subtitle);
    pin<std::string>(&pack::Titles::author);
    pin<std::uint64_t>(&pack::Entry::number);
    pin<std::string>(&pack::Entry::id);
    pin<Grid>(&pack::Entry::puzzle);
    pin<Grid>(&pack::Entry::solution);
    pin<std::optional<Grading>>(&pack::Entry::grading);
    pin<std::vector<DigitSet>>(&pack::Entry::marks);
    pin<Rules>(&pack::Entry::rules);
    pin<Puzzle() const>(&pack::Entry::as_puzzle);
    pin<std::optional<Grade>() const>(&pack::Entry::grade);
    pin<pack::Titles>(&pack::Pack::titles);
    pin<std::optional<std::uint64_t>>(&pack::Pack::seed);
    pin<std::map<std::string, std::string>>(&pack::Pack::settings);
    pin<Geometry>(&pack::Pack::geometry);
    pin<Symbols>(&pack::Pack::symbols);
    pin<std::vector<pack::Entry>>(&pack::Pack::entries);
    pin<std::optional<Grade>>(&pack::GradeCount::grade);
    pin<std::uint64_t>(&pack::GradeCount::count);
    static_assert(std::is_same_v<pack::Mix, std::vector<pack::GradeCount>>);
    pin<pack::Titles>(&pack::PackOptions::titles);
    pin<pack::Mix>(&pack::PackOptions::mix);
    pin<GenerateOptions>(&pack::PackOptions::generator);
    pin<Budget>(&pack::PackOptions::budget);
    pin<std::function<void(std::uint64_t)>>(&pack::PackOptions::progress);
    pin<pack::Pack>(&pack::PackResult::pack);
    pin<std::string>(&pack::PackResult::shortfall);
    pin<pack::PackResult(const pack::PackOptions&)>(&pack::make_pack);
    pin<std::string(const pack::Pack&)>(&pack::to_json);
    pin<std::optional<pack::Pack>(std::string_view, const std::string&, const std::function<void(std::string_view)>&)>(
        &pack::from_json);
}

void pin_json_h() {
    pin<std::string(std::string_view, std::string_view, const Budget&)>(&call);
    pin<std::string(const Record&, const SolveResult&)>(&to_json);
    pin<std::string(const Record&, const Grading&)>(&to_json);
    pin<std::string(const Record&, const Explanation&)>(&to_json);
    pin<std::string(const Record&, const CheckResult&)>(&to_json);
    pin<std::string(const Record&, const Hint&)>(&to_json);
}

}  // namespace quadrille::surface
