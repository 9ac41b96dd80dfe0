darkroom_library(screens
  SOURCES
    bindings_table.c chapter_end.c flip.c level_picker.c levels.c run_menu.c settings.c
    title.c title_menu.c alone.c
    level.c level_bar.c level_controls.c level_help.c level_notes.c level_view.c
    pause.c replay.c same_screen.c win.c win_card.c
    arrival.c keepsake.c level_card.c level_caution.c own_actions.c share.c your_dialogs.c
    your_levels.c
    editor.c editor_bars.c editor_canvas.c editor_details.c editor_input.c editor_report.c
    editor_saving.c editor_trial.c editor_words.c
    handover.c host.c join.c room_finder.c
    chat.c invitation.c lobby.c net_overlay.c room.c room_dialogs.c room_flip.c
    room_level.c room_news.c room_status.c room_words.c reply.c
  USES darkroom::app darkroom::editor darkroom::flip_window darkroom::hosting darkroom::play)
