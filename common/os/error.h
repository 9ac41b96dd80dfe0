/* Why the system refused. Functions here return 0 or a negative error, and on a desktop the errors
 * are libuv's, so those of the network have their words here too. */
#pragma once

/* The ones that callers tell apart, or report themselves. */
extern const int OS_NO_SUCH_FILE, OS_NOT_A_FOLDER, OS_IS_A_FOLDER, OS_ALREADY_THERE, OS_TOO_LARGE,
    OS_NAME_TOO_LONG, OS_NO_MEMORY, OS_ADDRESS_IN_USE;

/* The system's words, in English. */
const char *os_error_text(int error);
