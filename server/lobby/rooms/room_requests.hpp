#pragma once

#include "proto/messages.hpp"
#include "server/lobby/member.hpp"

/// What a member may ask of the room that it is in. The room is up to date, and is published later.
namespace rowduel::server {

proto::Error not_a_player();

Refusal ask_room(Member& member, const proto::Input& input);
Refusal ask_room(Member& member, const proto::Advance& advance);
Refusal ask_room(Member& member, const proto::Pause& pause);
Refusal ask_room(Member& member, const proto::Restart& restart);
Refusal ask_room(Member& member, const proto::Chat& chat);
Refusal ask_room(Member& member, const proto::Queue& queue);
Refusal ask_room(Member& member, const proto::SetRules& request);
Refusal ask_room(Member& member, const proto::Ping& ping);
Refusal ask_room(Member& member, const proto::Pong& pong);

/// Why one more cannot wait in line, if that is so.
Refusal check_queue(const Room& room);
/// Refuses anyone who does not run their room.
Refusal only_for_maker(const Member& member);

}  // namespace rowduel::server
