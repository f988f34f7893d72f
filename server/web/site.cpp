#include "server/web/site.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

#include "proto/text.hpp"
#include "server/lobby/record_requests.hpp"
#include "server/web/page.hpp"
#include "server/web/qr_code.hpp"
#include "server/web/remembered_browser.hpp"

namespace rowduel::server {
namespace {

constexpr int max_reads_waiting = 64;
constexpr std::string_view backup_route = "/api/backup";

/// What a viewer of the stream opts in to, with `?features=a,b`.
proto::Features features_of(const Request& request) {
  proto::Features features;
  std::istringstream names(request.parameter("features").value_or(""));
  for (std::string name; features.size() < proto::max_features && std::getline(names, name, ',');)
    features.push_back(name);
  return features;
}

}  // namespace

proto::ServerInfo info_of(const PublicAddress& public_address, const Lobby& lobby) {
  proto::ServerInfo info{.name = public_address.name,
                         .port = public_address.port,
                         .rooms = static_cast<int>(lobby.rooms().size()),
                         .id = public_address.id,
                         .locked = public_address.is_locked,
                         .http_port = public_address.http_port};
  for (const auto& [key, room] : lobby.rooms()) {
    for (const Seat seat : both_seats)
      info.players += room.seating()[seat].member != nullptr ? 1 : 0;
  }
  return info;
}

void Site::handle(const Request& request, const Reply& reply, Tick now) {
  lobby_.set_time(now);
  const auto refuse = [&](const proto::Error& error, int status = 0, const Headers& headers = {}) {
    lobby_.count(error);
    Response response = response_to(error);
    if (status != 0) response.status = status;
    response.headers.insert(response.headers.end(), headers.begin(), headers.end());
    reply.respond(response);
  };
  if (request.path.starts_with(remember_route)) return reply.respond(remember_browser(request));
  if (request.method != "GET" && request.method != "HEAD") {
    return refuse({proto::ErrorCode::not_allowed, "These pages can only be read."}, 0,
                  {{"Allow", "GET, HEAD"}});
  }
  if (request.path == "/ws" || request.is_web_socket) {
    if (request.is_from_another_site()) {
      return refuse({proto::ErrorCode::not_allowed, "Another site's page may not connect."}, 403);
    }
    if (!request.is_web_socket || (request.path != "/ws" && request.path != "/api/watch")) {
      return refuse({proto::ErrorCode::bad_message, "WebSocket, version 13, is served at /ws."},
                    426, {{"Sec-WebSocket-Version", "13"}});
    }
    return reply.upgrade([&](Link& link) { return admit(request, link, now); });
  }
  if (request.path.starts_with(Door::ticket_route))
    return reply.respond(door_.use_ticket(request, now));
  if (const std::optional<Response> response = open_route(request)) return reply.respond(*response);
  // A picture's request cannot carry a password, and these show only the link that was used.
  if (request.path == "/play.svg" || request.path == "/qr.svg") {
    if (const Refusal refusal = show_qr_code(request, reply)) refuse(*refusal);
    return;
  }
  if (const Refusal refusal = check_password(request, now)) {
    if (refusal->retry_in) return refuse(*refusal);
    return refuse(*refusal, 401,
                  {{"WWW-Authenticate", R"(Basic realm="Rowduel", charset="UTF-8")"}});
  }
  Reply with_pass = reply;
  with_pass.respond = [respond = reply.respond, pass = door_.pass()](Response response) {
    response.headers.emplace_back("Rowduel-Pass", pass);
    respond(response);
  };
  if (const Refusal refusal = guarded_route(request, with_pass, now)) refuse(*refusal);
}

/// The organiser's password counts only outside the URL, which proxies and browsers keep.
Refusal Site::check_password(const Request& request, Tick now) {
  if (request.path != backup_route) return door_.check(request, now);
  const auto given = request.secrets.find("password");
  return lobby_.check_admin_password(given == request.secrets.end() ? "" : given->second,
                                     request.address, now);
}

/// A player's password is in its hello. A viewer's is in its request, and it sends only pongs.
Refusal Site::admit(const Request& request, Link& link, Tick now) {
  if (request.path == "/ws") return std::nullopt;
  Refusal refusal = door_.check(request, now);
  if (refusal) {
    refusal->cause = proto::Cause::server_password;
  } else {
    refusal = add_viewer(request, link, now);
  }
  if (refusal) lobby_.count(*refusal);
  return refusal;
}

/// What needs no password, since it shows nothing of the server.
std::optional<Response> Site::open_route(const Request& request) const {
  const std::string& path = request.path;
  if (path == "/healthz") {
    const std::optional<std::string>& problem = lobby_.saver().problem();
    Response response = problem
                            ? plain_response("results cannot be stored: " + *problem + '\n', 503)
                            : plain_response("ok\n");
    // By this a client that was given the page's link finds the game.
    response.headers = {{"Rowduel-Port", std::to_string(public_address_.port)}};
    return response;
  }
  // A proxy routes by these bytes, so every spelling of a room's name must give the same ones.
  if (path == "/api/room-key")
    return plain_response(proto::name_key(request.parameter("name").value_or("")));
  // To HAProxy, a 404 means "send nobody new, but keep those who are there".
  if (path == "/accepting")
    return lobby_.directory().is_draining() ? plain_response("draining\n", 404)
                                            : plain_response("ok\n");
  if (!path.starts_with('/')) return std::nullopt;
  if (path == "/" || path == "/records") return html_page("index.html");
  if (path == "/tournament") return html_page("tournament.html");
  if (path == "/season") return html_page("season.html");
  if (path == "/player") return html_page("player.html");
  if (path == "/admin") {
    Response console = html_page("admin.html");
    // Or another site could lay its own page over it, and have the organiser press its buttons.
    console.headers = {{"X-Frame-Options", "DENY"}};
    return console;
  }
  if (path == "/play") return html_page(has_browser_game() ? "play.html" : "no_game.html");
  // The watching page asks for it, and must get neither a login box nor a count of wrong guesses.
  if (path == "/game.wasm" && !has_browser_game())
    return plain_response("This server was built without the game for browsers.\n", 404);
  return page_file(request);
}

Refusal Site::guarded_route(const Request& request, const Reply& reply, Tick now) {
  const std::string& path = request.path;
  if (path == backup_route) return send_backup(request, reply);
  if (path == "/api/watch") return watch(request, reply, now);

  const PublicAddress seen = public_address_.as_reached_by(request.host, request.is_https);
  if (path == "/metrics") {
    reply.respond(
        {.type = "text/plain; version=0.0.4; charset=utf-8", .body = services_.metrics()});
  } else if (path == "/api/server") {
    proto::ServerInfo info = info_of(public_address_, lobby_);
    if (!seen.pages().empty()) {
      info.address = seen.addresses().front();
      info.page = seen.pages().front();
      if (has_browser_game()) info.play = proto::invitation_link(*info.page, "");
    }
    reply.respond({.body = proto::encode_server_info(info)});
  } else {
    return show_records(request, reply);
  }
  return std::nullopt;
}

Refusal Site::show_qr_code(const Request& request, const Reply& reply) {
  const std::vector<std::string> pages =
      public_address_.as_reached_by(request.host, request.is_https).pages();
  if (pages.empty())
    return proto::Error{proto::ErrorCode::not_found, "The server does not know its own address."};
  std::string link = pages.front();
  if (request.path == "/play.svg") {
    const std::string room =
        proto::printable(request.parameter("room").value_or(""), proto::max_name_characters);
    link = proto::invitation_link(link, room);
    if (room.empty() && request.parameter("tournament")) link += "?tournament=1";
  }
  // It takes milliseconds, which the game's thread cannot spare.
  return read_records(reply, [link](RecordStore&) {
    return Response{.type = "image/svg+xml", .body = qr_code_as_svg(link)};
  });
}

/// HEAD makes no backup, and so tells only whether the organiser's password is right.
Refusal Site::send_backup(const Request& request, const Reply& reply) {
  const auto make = [backup = services_.backup](RecordStore&) { return backup(); };
  if (request.method == "GET") return read_records(reply, make, StoreQueue::Lane::backups);
  reply.respond({});
  return std::nullopt;
}

Refusal Site::watch(const Request& request, const Reply& reply, Tick now) {
  if (request.method != "GET")
    return proto::Error{proto::ErrorCode::not_allowed, "A stream needs GET."};
  return reply.stream([&](Link& link) { return add_viewer(request, link, now); });
}

Refusal Site::add_viewer(const Request& request, Link& link, Tick now) {
  const proto::Join join{.room = request.parameter("room"),
                         .as = proto::Role::spectator,
                         .password = request.secret("room_password")};
  // The key of a name can be longer than a name may be.
  const bool is_open = join.room && lobby_.rooms().contains(proto::name_key(*join.room));
  if (const auto problem = proto::name_problem(join.room.value_or("any")); problem && !is_open) {
    return proto::Error{proto::ErrorCode::bad_name, fmt::format("\"room\" {}.", *problem)};
  }
  return lobby_.add_viewer(link, join, features_of(request), now);
}

Refusal Site::read_records(const Reply& reply, std::function<Response(RecordStore&)> read,
                           StoreQueue::Lane lane) {
  if (reads_waiting_ == max_reads_waiting) {
    return proto::Error{proto::ErrorCode::unavailable,
                        "Too many are reading the records. Try again."};
  }
  ++reads_waiting_;
  store_queue_.run(lane, std::move(read),
                   [this, respond = reply.respond](const Stored<Response>& stored) {
                     --reads_waiting_;
                     stored.value ? respond(*stored.value)
                                  : respond(response_to(records_unavailable(stored.problem)));
                   });
  return std::nullopt;
}

}  // namespace rowduel::server
