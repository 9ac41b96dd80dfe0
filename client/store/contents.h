/* What the saved files hold. Their keys are a promise to every later release. */
#pragma once

#include "client/store/saved_file.h"

extern const FileKind SETTINGS_FILE, PROGRESS_FILE, TICKETS_FILE;

/* Whether the document holds one such entry or more. */
bool settings_has_any(const Document *document);
bool progress_has_any(const Document *document);

/* A setting that the document lacks keeps its default. */
Settings settings_read(const Document *document);

/* Writes the settings that differ from `before` or that the document lacks. */
void settings_write(Document *document, const Settings *settings, const Settings *before);

bool settings_equal(const Settings *a, const Settings *b);

/* The same settings, within their limits and with plain text. */
Settings settings_tidied(const Settings *settings);

LevelRecord progress_level(const Document *progress, const char *level_id);
int progress_flip_best(const Document *progress);
bool progress_was_taught(const Document *progress, const char *lesson);

/* Each is true if it changed the document. */
bool progress_record_win(Document *progress, const char *level_id, uint32_t ticks);
bool progress_record_medal(Document *progress, const char *level_id, Medal medal);
bool progress_record_lesson(Document *progress, const char *lesson);
bool progress_record_flip_score(Document *progress, int score);

/* Takes into `progress` every record of `other` that is better. */
void progress_merge(Document *progress, const Document *other);

/* `folder` is the store's. Keeping returns 0 or an error, and names the file in `path`. */
bool runs_read(const char *folder, const char *level_id, Route *route);
int runs_keep_if_best(const char *folder, const char *level_id, const Route *route, char *path);

bool ticket_is_valid(const char *ticket);
void tickets_read(const Document *document, Tickets *tickets);
void tickets_add(Document *document, const char *ticket);
void tickets_remove(Document *document, const char *ticket);
