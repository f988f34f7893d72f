rowduel_part(rowduel_bot_player
  EXPOSES client/bot
  SOURCES arena.cpp bot_player.cpp brain.cpp levels.cpp recipe.cpp)
target_link_libraries(rowduel_bot_player PUBLIC rowduel_client_core rowduel_bot Threads::Threads)

rowduel_part(rowduel_tbp
  EXPOSES client/bot/tbp
  SOURCES tbp/child_process.cpp tbp/foreign_brain.cpp tbp/game.cpp tbp/messages.cpp tbp/service.cpp)
target_link_libraries(rowduel_tbp PUBLIC rowduel_bot_player)
