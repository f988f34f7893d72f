rowduel_part(rowduel_presenter
  EXPOSES client/presenter
  SOURCES context.cpp input.cpp presenter.cpp forms/entry_screen.cpp forms/form_screen.cpp
          forms/menu.cpp forms/question_screen.cpp forms/text_field.cpp forms/topics_screen.cpp
          forms/typing_screen.cpp game/board_effects.cpp game/game.cpp game/game_cards.cpp
          game/game_screen.cpp game/high_score.cpp game/match_tracker.cpp game/match_view.cpp
          game/personal_best.cpp game/pin_offer.cpp game/room_screen.cpp game/status_line.cpp
          game/summary.cpp menus/controls_screen.cpp menus/home_screen.cpp menus/mode_screens.cpp
          menus/options_form.cpp menus/options_screens.cpp
          menus/remembered.cpp menus/rules_screen.cpp menus/settings_screen.cpp
          menus/title_choices.cpp menus/title_screen.cpp network/console_screen.cpp
          network/join_screen.cpp network/rooms_screen.cpp network/stop_hosting_screen.cpp
          player/code_screens.cpp player/linked_form.cpp player/name_screen.cpp player/names.cpp
          player/pin.cpp player/pin_screen.cpp player/player_screen.cpp player/sign_in_screens.cpp
          practice/editor_screen.cpp
          practice/free_play.cpp practice/free_play_screen.cpp practice/handling_screen.cpp
          practice/lessons.cpp practice/local_round.cpp practice/positions.cpp
          practice/tutorial_screen.cpp records/coach_screen.cpp records/record_tables.cpp
          records/replay_screen.cpp records/scores_screen.cpp records/stored_replay_screen.cpp
          records/study.cpp tournament/tournament_follower.cpp tournament/tournament_screen.cpp)
set_target_properties(rowduel_presenter PROPERTIES UNITY_BUILD_BATCH_SIZE 28)
target_link_libraries(rowduel_presenter PUBLIC rowduel_settings rowduel_bot_player)
