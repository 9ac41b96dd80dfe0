/* A level and its winning route as one line: `darkroom://level/1/DIGITS`, or the link for a
 * browser, `http://HOST:PORT/#level/1/DIGITS`. The digits are letters and figures alone, which no
 * chat takes for markup. */
#pragma once

#include "common/share/parcel.h"
#include "common/wire/web_address.h"

enum {
    LEVEL_CODE_SIZE = 16 * 1024, /* holds the longest, as either kind of link */
};

/* `page` is NULL for the code itself. */
CodeProblem level_code_format(const Parcel *parcel, const WebAddress *page,
                              char text[LEVEL_CODE_SIZE]);

/* Finds either kind anywhere in `text`, whatever a chat or a mail has done to it. It may be a
 * stranger's. The caller frees the parcel, which after a problem is all zeros. */
CodeProblem level_code_read(const char *text, Parcel *parcel);

/* Whole or not. */
bool level_code_is_in(const char *text);

/* A word for looking up a translation, and a sentence in English for a terminal. */
const char *code_problem_name(CodeProblem problem);
const char *code_problem_text(CodeProblem problem);
