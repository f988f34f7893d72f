rowduel_part(rowduel_bot_player
  EXPOSES client/bot
  SOURCES bot_arena.cpp bot_player.cpp move_chooser.cpp levels.cpp recipe.cpp)
target_link_libraries(rowduel_bot_player PUBLIC rowduel_client_core rowduel_bot Threads::Threads)

rowduel_part(rowduel_tbp
  EXPOSES client/bot/tbp
  SOURCES tbp/child_process.cpp tbp/tbp_chooser.cpp tbp/game.cpp tbp/messages.cpp tbp/service.cpp)
target_link_libraries(rowduel_tbp PUBLIC rowduel_bot_player rowduel_system)
