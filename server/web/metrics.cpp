#include "server/web/metrics.hpp"

#include <algorithm>

#include "server/lobby/lobby.hpp"

namespace rowduel::server {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
  return fmt::format("# HELP rowduel_{0} {2}\n# TYPE rowduel_{0} {1}\n", name, type, help);
}

std::string single(std::string_view name, std::uint64_t value, std::string_view help) {
  return heading(name, name.ends_with("_total") ? "counter" : "gauge", help) +
         fmt::format("rowduel_{} {}\n", name, value);
}

std::string buckets(std::string_view name, const Histogram& histogram, std::string_view help) {
  std::string text = heading(name, "histogram", help);
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < histogram.counts.size(); ++i) {
    total += histogram.counts[i];
    const std::string bound =
        i < Histogram::bounds.size() ? fmt::format("{}", Histogram::bounds[i]) : "+Inf";
    text += fmt::format("rowduel_{}_bucket{{le=\"{}\"}} {}\n", name, bound, total);
  }
  return text +
         fmt::format("rowduel_{0}_sum {1}\nrowduel_{0}_count {2}\n", name, histogram.sum, total);
}

std::string refusals_by_code(const Lobby& lobby) {
  std::string text = heading("refusals_total", "counter", "Errors sent, by their code.");
  for (int index = 0; index <= static_cast<int>(proto::ErrorCode::replaced); ++index) {
    const auto code = static_cast<proto::ErrorCode>(index);
    if (code == proto::ErrorCode::unknown) continue;
    const auto found = lobby.refusals().find(code);
    text += fmt::format("rowduel_refusals_total{{code=\"{}\"}} {}\n", proto::name_of(code),
                        found == lobby.refusals().end() ? 0 : found->second);
  }
  return text;
}

}  // namespace

void Histogram::observe(std::chrono::duration<double> time) {
  ++counts[std::ranges::lower_bound(bounds, time.count()) - bounds.begin()];
  sum += time.count();
}

std::string metrics_text(const Counters& counters, std::size_t connections, const Lobby& lobby) {
  const auto running = std::ranges::count_if(
      lobby.rooms(), [](const auto& entry) { return entry.second.is_running(); });
  return single("connections", connections, "Open connections, over TCP and HTTP.") +
         single("rooms", lobby.rooms().size(), "Open rooms.") +
         single("matches_running", running, "Matches that have begun and not ended.") +
         single("matches_total", lobby.directory().saver().matches_finished(),
                "Matches that have ended.") +
         single("matches_unstored_total", lobby.directory().saver().matches_unstored(),
                "Matches that could not be stored at the first try.") +
         single("received_bytes_total", counters.bytes_received, "From game clients.") +
         single("sent_bytes_total", counters.bytes_sent, "To game clients and browsers.") +
         single("slow_readers_total", counters.slow_readers, "Clients dropped for not reading.") +
         refusals_by_code(lobby) +
         buckets("tick_lateness_seconds", counters.tick_lateness,
                 "How long after its time a tick ran.") +
         buckets("input_handling_seconds", counters.input_handling,
                 "From reading a client's lines to having sent the answers, or on a busy server, "
                 "queued them.");
}

}  // namespace rowduel::server
