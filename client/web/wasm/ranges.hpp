#pragma once

// The range algorithms that the game uses, for Debian 12's Emscripten, whose library has none.

#include <algorithm>
#include <functional>
#include <iterator>

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 15000
namespace std::ranges {

template <class Range, class Test, class Project = identity>
constexpr auto find_if(Range&& range, Test test, Project project = {}) {
  return std::find_if(std::begin(range), std::end(range),
                      [&](auto&& item) { return std::invoke(test, std::invoke(project, item)); });
}

template <class Range, class T, class Project = identity>
constexpr auto find(Range&& range, const T& value, Project project = {}) {
  return ranges::find_if(range, [&](const auto& item) { return item == value; }, project);
}

template <class Range, class T, class Project = identity>
constexpr auto count(Range&& range, const T& value, Project project = {}) {
  return std::count_if(std::begin(range), std::end(range),
                       [&](auto&& item) { return std::invoke(project, item) == value; });
}

constexpr bool any_of(auto&& range, auto test) {
  return ranges::find_if(range, test) != std::end(range);
}

constexpr bool none_of(auto&& range, auto test) {
  return !ranges::any_of(range, test);
}

constexpr bool all_of(auto&& range, auto test) {
  return ranges::none_of(range, [&](auto&& item) { return !std::invoke(test, item); });
}

template <class Compare, class Project>
constexpr auto compare_by(Compare compare, Project project) {
  return [=](const auto& a, const auto& b) {
    return compare(std::invoke(project, a), std::invoke(project, b));
  };
}

template <class Range, class Compare = std::less<>, class Project = identity>
constexpr auto min(Range&& range, Compare compare = {}, Project project = {}) {
  return *std::min_element(std::begin(range), std::end(range), compare_by(compare, project));
}

template <class Range, class Compare = std::less<>, class Project = identity>
constexpr auto max(Range&& range, Compare compare = {}, Project project = {}) {
  return *std::max_element(std::begin(range), std::end(range), compare_by(compare, project));
}

template <class Range, class Compare = std::less<>, class Project = identity>
constexpr auto minmax(Range&& range, Compare compare = {}, Project project = {}) {
  const auto ends =
      std::minmax_element(std::begin(range), std::end(range), compare_by(compare, project));
  return std::pair(*ends.first, *ends.second);
}

template <class Range, class Compare = std::less<>, class Project = identity>
void sort(Range&& range, Compare compare = {}, Project project = {}) {
  std::sort(std::begin(range), std::end(range), compare_by(compare, project));
}

constexpr auto transform(auto&& range, auto out, auto change) {
  return std::transform(std::begin(range), std::end(range), out,
                        [&](auto&& item) { return std::invoke(change, item); });
}

#define ROWDUEL_OVER_RANGE(name)                                   \
  constexpr auto name(auto&& range, auto&&... rest) {              \
    return std::name(std::begin(range), std::end(range), rest...); \
  }
ROWDUEL_OVER_RANGE(lower_bound)
ROWDUEL_OVER_RANGE(replace)
ROWDUEL_OVER_RANGE(replace_if)
ROWDUEL_OVER_RANGE(reverse)
ROWDUEL_OVER_RANGE(upper_bound)
#undef ROWDUEL_OVER_RANGE

}  // namespace std::ranges
#endif
