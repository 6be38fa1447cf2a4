// The grades of the modern scale. The hardest technique says where a puzzle starts, and it goes up one grade if it
// takes longer than that grade allows. So the time that a grade takes rises with the grade.
#pragma once

#include <span>

#include "quadrille/geometry.h"
#include "quadrille/technique.h"

namespace quadrille::logic::modern {

std::span<const GradeInfo> grades();
/// The grade that the hardest step alone gives.
Grade starting_grade(Rating rating);
/// The most effort that leaves a puzzle in the grade that it starts in. Extreme has no limit.
double most_minutes(Grade grade, Geometry geometry);
Grade grade_of(Rating rating, double minutes, Geometry geometry);

}  // namespace quadrille::logic::modern
