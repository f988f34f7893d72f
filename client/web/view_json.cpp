#include "client/web/view_json.hpp"

#include <nlohmann/json.hpp>

#include "proto/text.hpp"

namespace rowduel::web {
namespace {

using Json = nlohmann::json;
using namespace presenter;

Json json_of(const Labelled& labelled);
Json json_of(const Hint& hint);
Json json_of(const Row& row);
Json json_of(const Table::Column& column);
Json json_of(const Summary::Side& side);

template <class T>
Json list_of(const std::vector<T>& values) {
  Json list = Json::array();
  for (const T& value : values) list.push_back(json_of(value));
  return list;
}

Json json_of(const Labelled& labelled) {
  return {{"label", labelled.label}, {"text", labelled.text}};
}

Json json_of(const Hint& hint) {
  return {{"key", hint.key}, {"label", hint.key_label}, {"text", hint.text}};
}

/// From 0 to 1, or -1 for none. With a `lead` of 1, the first place is already some way along.
float share_of(const std::optional<Place>& place, int lead) {
  return place ? static_cast<float>(place->index + lead) / (place->count - 1 + lead) : -1;
}

Json json_of(const Row& row) {
  constexpr std::array kinds{"button", "stepper", "list", "field"};
  constexpr std::array sizes{"plain", "wide", "tile", "small"};
  return {{"size", sizes.at(static_cast<std::size_t>(row.size))},
          {"icon", row.icon},
          {"line", row.line},
          {"share", share_of(row.slider, 0)},
          {"kind", kinds.at(static_cast<std::size_t>(row.kind))},
          {"label", row.label},
          {"value", row.value},
          {"text", proto::to_utf8(row.field.text)},
          {"isSelected", row.field.is_selected},
          {"isSecret", row.field.is_secret},
          {"isNumeric", row.field.is_numeric}};
}

Json json_of(const MenuView& menu) {
  return {{"rows", list_of(menu.rows)},
          {"selected", menu.has_focus ? static_cast<int>(menu.selected) : -1},
          {"help", menu.help},
          {"isProblem", menu.is_problem}};
}

Json json_of(const Table::Column& column) {
  return {{"heading", column.heading}, {"align", static_cast<int>(column.align)}};
}

Json json_of(const Table& table) {
  return {{"columns", list_of(table.columns)},
          {"rows", table.rows},
          {"marked", table.marked ? static_cast<int>(*table.marked) : -1},
          {"ifEmpty", table.if_empty}};
}

Json json_of(const Summary::Side& side) {
  return {{"figures", side.figures}, {"heights", side.heights}};
}

Json json_of(const MenuPage& page) {
  constexpr std::array shapes{"title", "choices", "narrow", "usual", "wide"};
  Json json{{"shape", shapes.at(static_cast<std::size_t>(page.shape))},
            {"heading", page.heading},
            {"caption", page.caption},
            {"deadline", page.deadline},
            {"menu", json_of(page.menu)},
            {"topics", list_of(page.topics)}};
  if (page.table) json["table"] = json_of(*page.table);
  if (const std::optional<Graph>& graph = page.graph) {
    json["graph"] = {{"heading", graph->heading},
                     {"first", json_of(graph->first)},
                     {"last", json_of(graph->last)},
                     {"spots", Json::array()}};
    for (const Graph::Spot& spot : graph->spots) json["graph"]["spots"].push_back({spot.x, spot.y});
  }
  if (page.chat)
    json["chat"] = {{"lines", list_of(page.chat->lines)}, {"ifEmpty", page.chat->if_empty}};
  if (page.keypad)
    json["keypad"] = {{"keys", page.keypad->keys}, {"selected", page.keypad->selected}};
  return json;
}

Json json_of(const Card& card) {
  Json json{{"isBeforeMatch", card.occasion == Card::Occasion::before_match},
            {"isAside", card.occasion == Card::Occasion::aside},
            {"keys", list_of(card.keys)},
            {"progress", share_of(card.progress, 1)},
            {"heading", card.heading},
            {"detail", card.detail},
            {"highlight", card.highlight},
            {"deadline", card.deadline},
            {"menu", json_of(card.menu)}};
  if (card.table) json["table"] = json_of(*card.table);
  if (card.link) json["link"] = json_of(*card.link);
  if (const std::optional<Summary>& summary = card.summary) {
    json["summary"] = {{"labels", summary->labels},
                       {"sides", list_of(summary->sides)},
                       {"graphLabel", summary->graph_label}};
    if (summary->chances) {
      json["summary"]["chances"] = {{"values", summary->chances->chances},
                                    {"turningPoint", summary->chances->turning_point.value_or(-1)}};
    }
  }
  return json;
}

Json json_of(const Status& status) {
  return {{"takesControls", status.takes_controls},
          {"hints", list_of(status.hints)},
          {"warning", status.warning},
          {"isPauseWanted", status.is_pause_wanted},
          {"isInRoom", !status.room.empty()},
          {"queue", status.queue},
          {"chat", status.chat},
          {"unreadChat", status.unread_chat},
          {"connection", status.debug.empty() ? status.connection : status.debug},
          {"isSlow", status.is_connection_slow}};
}

}  // namespace

std::string json_of(const presenter::View& view, const client::Settings& settings) {
  Json json{{"title", view.title},       {"hasBoards", view.match.has_value()},
            {"banner", view.banner},     {"notices", view.notices},
            {"swipes", settings.swipes}, {"leftHanded", settings.left_handed}};
  json["isEditable"] = view.match && view.match->is_editable;
  json["arrangesButtons"] = view.arranges_buttons;
  if (view.route_kind) json["routeKind"] = *view.route_kind;
  if (view.page) json["page"] = json_of(*view.page);
  if (view.card) json["card"] = json_of(*view.card);
  if (view.status) json["status"] = json_of(*view.status);
  if (const std::optional<ReplayBar>& bar = view.replay) {
    json["replay"] = {{"hints", list_of(bar->hints)},
                      {"position", bar->position},
                      {"time", bar->time},
                      {"note", bar->note}};
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_of(const presenter::WatchView& view) {
  Json json{{"room", view.room},
            {"rules", view.rules},
            {"queue", view.queue},
            {"audience", view.audience},
            {"nextInLine", view.next_in_line},
            {"isEmpty", view.is_empty},
            {"isResult", view.card && view.card->occasion == Card::Occasion::result},
            {"isTense", view.is_tense},
            {"isResultNew", view.is_result_new},
            {"isBroadcast", view.match.broadcast.has_value()},
            {"hasChampion", view.match.champion.has_value()},
            {"story", view.match.broadcast ? view.match.broadcast->story.text : ""},
            {"chat", list_of(view.chat)}};
  if (const auto& point = view.turning_point)
    json["turningPoint"] = {{"replay", point->first}, {"at", point->second / ticks_per_second}};
  if (view.card) json["card"] = json_of(*view.card);
  for (std::size_t i = 0; i < view.match.sides.size(); ++i) {
    const Side& side = view.match.sides[i];
    json["sides"][i] = {{"name", side.name}, {"description", view.descriptions.at(i)}};
    if (view.stacks.at(i)) json["sides"][i]["rows"] = view.stacks[i]->to_rows();
  }
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace rowduel::web
