#include "common/share/level_code.h"

#include <ctype.h>
#include <string.h>
#include <zlib.h>

#include "common/wire/paste.h"

#define SCHEME "darkroom:"
#define MARK "level/"
#define VERSION "1/"

enum {
    BASE = 62,
    COUNT_DIGITS = 2,
    BLOCK_BYTES = 8,
    BLOCK_DIGITS = 11,
    CHECK_BYTES = 4,
    MAX_BLOCKS = (CHECK_BYTES + PARCEL_MAX_PACKED + BLOCK_BYTES - 1) / BLOCK_BYTES,
};

_Static_assert(WEB_ADDRESS_TEXT_SIZE + sizeof "#" MARK VERSION + COUNT_DIGITS +
                       (size_t)MAX_BLOCKS * BLOCK_DIGITS <=
                   LEVEL_CODE_SIZE,
               "the longest link must fit");

static const char digits[BASE + 1] =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/* A checksum of the rest, the packed parcel, and zeros up to a whole number of blocks. */
typedef struct {
    uint8_t bytes[MAX_BLOCKS * BLOCK_BYTES];
    size_t size;
} Blocks;

static uint32_t checksum(const Blocks *blocks)
{
    return (uint32_t)crc32(0, blocks->bytes + CHECK_BYTES, (uInt)(blocks->size - CHECK_BYTES));
}

static uint64_t get_number(const uint8_t *bytes, int count)
{
    uint64_t number = 0;
    for (int i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    return number;
}

static void put_number(uint8_t *bytes, int count, uint64_t number)
{
    for (; count-- > 0; number >>= 8)
        bytes[count] = (uint8_t)number;
}

static char *write_digits(char *out, int count, uint64_t number)
{
    for (int i = count; i-- > 0; number /= BASE)
        out[i] = digits[number % BASE];
    return out + count;
}

CodeProblem level_code_format(const Parcel *parcel, const WebAddress *page,
                              char text[LEVEL_CODE_SIZE])
{
    Blocks blocks = {0};
    size_t size;
    text[0] = '\0';
    CodeProblem problem = parcel_pack(parcel, blocks.bytes + CHECK_BYTES, &size);
    if (problem != CODE_OK)
        return problem;
    size_t count = (CHECK_BYTES + size + BLOCK_BYTES - 1) / BLOCK_BYTES;
    blocks.size = count * BLOCK_BYTES;
    put_number(blocks.bytes, CHECK_BYTES, checksum(&blocks));

    char start[WEB_ADDRESS_TEXT_SIZE] = SCHEME "//";
    if (page)
        web_address_format(page, start);
    char *out = text + snprintf(text, LEVEL_CODE_SIZE, "%s%s" MARK VERSION, start, page ? "#" : "");
    out = write_digits(out, COUNT_DIGITS, count);
    for (size_t at = 0; at < blocks.size; at += BLOCK_BYTES)
        out = write_digits(out, BLOCK_DIGITS, get_number(blocks.bytes + at, BLOCK_BYTES));
    *out = '\0';
    return CODE_OK;
}

typedef struct {
    const char *at;
    int capitals, smalls;
} Reader;

/* A number too large for a block wraps round, and the checksum then refuses it. */
static bool read_digits(Reader *reader, int count, uint64_t *number)
{
    for (*number = 0; count > 0; count--, reader->at++) {
        reader->at += *reader->at == '-'; /* of a word that was hyphenated */
        const char *digit = memchr(digits, *reader->at, BASE);
        if (!digit)
            return false;
        reader->capitals += isupper((unsigned char)*digit) != 0;
        reader->smalls += islower((unsigned char)*digit) != 0;
        *number = *number * BASE + (uint64_t)(digit - digits);
    }
    return true;
}

static CodeProblem read_blocks(Reader *reader, Blocks *blocks)
{
    uint64_t count, block;
    if (!read_digits(reader, COUNT_DIGITS, &count))
        return CODE_CUT_SHORT;
    if (count == 0 || count > MAX_BLOCKS)
        return CODE_DAMAGED;
    for (blocks->size = 0; count > 0; count--, blocks->size += BLOCK_BYTES) {
        if (!read_digits(reader, BLOCK_DIGITS, &block))
            return CODE_CUT_SHORT;
        put_number(blocks->bytes + blocks->size, BLOCK_BYTES, block);
    }
    return get_number(blocks->bytes, CHECK_BYTES) == checksum(blocks) ? CODE_OK : CODE_DAMAGED;
}

/* `text` is what follows the mark. */
static CodeProblem read_one(const char *text, Blocks *blocks)
{
    if (strncmp(text, VERSION, strlen(VERSION)) != 0) {
        size_t figures = strspn(text, "0123456789");
        return figures > 0 && text[figures] == '/' ? CODE_TOO_NEW : CODE_CUT_SHORT;
    }
    Reader reader = {.at = text + strlen(VERSION)};
    CodeProblem problem = read_blocks(&reader, blocks);
    bool has_one_case = reader.capitals + reader.smalls > 4 * BLOCK_DIGITS &&
                        (reader.capitals == 0 || reader.smalls == 0);
    return problem != CODE_OK && has_one_case ? CODE_CASE_CHANGED : problem;
}

/* A folder may be called `level`, too. */
static bool follows_link(const char *text, const char *mark)
{
    while (mark > text && mark[-1] == '/')
        mark--;
    size_t before = (size_t)(mark - text), length = strlen(SCHEME);
    return (before > 0 && mark[-1] == '#') ||
           (before >= length && strncmp(mark - length, SCHEME, length) == 0);
}

/* A link may be there twice, as a shortened label and whole. */
static CodeProblem find(const char *text, Blocks *blocks)
{
    Paste paste;
    CodeProblem best = CODE_MISSING;
    for (Brackets brackets = BRACKETS_DROPPED; brackets <= BRACKETS_KEPT; brackets++) {
        paste_read(&paste, text, brackets);
        for (const char *at = paste.text; (at = strstr(at, MARK)); at++) {
            if (!follows_link(paste.text, at))
                continue;
            CodeProblem problem = read_one(paste.cased + (at - paste.text) + strlen(MARK), blocks);
            if (problem == CODE_OK)
                return CODE_OK;
            best = problem > best ? problem : best;
        }
    }
    return best;
}

CodeProblem level_code_read(const char *text, Parcel *parcel)
{
    Blocks blocks;
    *parcel = (Parcel){0};
    CodeProblem problem = find(text, &blocks);
    if (problem != CODE_OK)
        return problem;
    return parcel_unpack(parcel, blocks.bytes + CHECK_BYTES, blocks.size - CHECK_BYTES);
}

bool level_code_is_in(const char *text)
{
    Blocks blocks;
    return find(text, &blocks) != CODE_MISSING;
}

static const struct {
    const char *name, *text;
} problems[] = {
    [CODE_MISSING] = {"missing", "this is not a level's code"},
    [CODE_TOO_NEW] = {"too_new", "this code is from a later release; update the game"},
    [CODE_CUT_SHORT] = {"cut_short", "the end of this code is missing; copy the whole of it"},
    [CODE_DAMAGED] = {"damaged", "part of this code was changed or lost; ask for it again"},
    [CODE_CASE_CHANGED] = {"case_changed", "this code was turned into all capitals or all small "
                                           "letters; ask for it again"},
    [CODE_TOO_LARGE] = {"too_large", "this level is too large for a code"},
    [CODE_PROOF_TOO_LONG] = {"proof_too_long", "the route takes over 20 minutes, which is too "
                                               "long for a code"},
    [CODE_NO_MEMORY] = {"no_memory", "there is not enough memory"},
    [CODE_OK] = {"ok", ""},
};

const char *code_problem_name(CodeProblem problem)
{
    return problems[problem].name;
}

const char *code_problem_text(CodeProblem problem)
{
    return problems[problem].text;
}
