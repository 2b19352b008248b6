/*
 * A program's normal form: its tokens, one a line, without comments or layout, and with each of
 * the program's own names replaced by a number. It reads Python, and languages that look like C.
 *
 * A name that the program only calls or imports, such as min or choice, is not its own: with max
 * in place of min, it would be another program.
 */
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "grade/private.h"

enum token_kind { TOKEN_NAME, TOKEN_KEYWORD, TOKEN_TEXT, TOKEN_SIGN, TOKEN_STATEMENT };

struct token {
    enum token_kind kind;
    const char *start;
    size_t size; /* for a statement of Python: how many blocks it is in */
};

enum { BLOCKS_MAX = 100 }; /* Python's own limit */

struct lexer {
    const char *at, *line;
    bool is_python;
    struct token *tokens;
    size_t count, capacity;
    size_t brackets;
    size_t statement;           /* the index of the first token of this one */
    size_t indents[BLOCKS_MAX]; /* of the blocks that are open */
    size_t blocks;
};

/* Each list has a space before and after every word. */
static const char compound_words[] = " if elif else for while try except finally with def class ";
static const char python_words[] =
    " and as assert break continue del from global import in is "
    "lambda nonlocal not or pass raise return yield True False None ";
static const char c_words[] =
    " if else for while do switch case default break continue return try catch throw new class "
    "struct enum static const let var function void int long short char float double bool boolean "
    "unsigned true false null NULL this import include ";

static bool is_in(const char *words, const char *start, size_t size)
{
    for (const char *at = words; at[1]; at = strchr(at + 1, ' ')) {
        if (strcspn(at + 1, " ") == size && memcmp(at + 1, start, size) == 0)
            return true;
    }
    return false;
}

static bool token_in(const struct token *token, const char *words)
{
    return token->kind != TOKEN_TEXT && token->kind != TOKEN_STATEMENT &&
           is_in(words, token->start, token->size);
}

static bool is_name_byte(char byte)
{
    return text_is_letter(byte) || text_is_digit(byte) || byte == '_' || (uint8_t)byte > 127;
}

static void push(struct lexer *lexer, struct token token)
{
    lexer->tokens = memory_grow(lexer->tokens, &lexer->capacity, lexer->count + 1, sizeof token);
    lexer->tokens[lexer->count++] = token;
}

/* A statement that is only a string is a docstring, or a comment of several lines. */
static void end_statement(struct lexer *lexer)
{
    if (lexer->count == lexer->statement + 2 && lexer->tokens[lexer->count - 1].kind == TOKEN_TEXT)
        lexer->count -= 2;
    lexer->statement = lexer->count;
}

/* Before each token. `if x: y` opens a block just as it would on two lines. */
static void begin_statement(struct lexer *lexer)
{
    if (lexer->count > lexer->statement) {
        const struct token *first = &lexer->tokens[lexer->statement];
        const struct token *last = &lexer->tokens[lexer->count - 1];
        const bool opens_block = token_in(last, " : ") && token_in(first + 1, compound_words);
        if (lexer->brackets > 0 || (!opens_block && !token_in(last, " ; ")))
            return;
        const size_t blocks = first->size + opens_block;
        lexer->count -= !opens_block;
        end_statement(lexer);
        push(lexer, (struct token){TOKEN_STATEMENT, "", blocks});
        return;
    }
    const size_t indent = (size_t)(lexer->at - lexer->line);
    while (lexer->blocks > 0 && indent < lexer->indents[lexer->blocks])
        lexer->blocks--;
    if (indent > lexer->indents[lexer->blocks] && lexer->blocks + 1 < BLOCKS_MAX)
        lexer->indents[++lexer->blocks] = indent;
    push(lexer, (struct token){TOKEN_STATEMENT, "", lexer->blocks});
}

/* A word, a number, or one sign. */
static struct token plain_token(const struct lexer *lexer, const char *start)
{
    size_t size = 0;
    while (is_name_byte(start[size]))
        size++;
    if (size == 0 || text_is_digit(*start))
        return (struct token){TOKEN_SIGN, start, MAX(size, 1)};
    const bool is_keyword =
        lexer->is_python ? is_in(python_words, start, size) || is_in(compound_words, start, size)
                         : is_in(c_words, start, size);
    return (struct token){is_keyword ? TOKEN_KEYWORD : TOKEN_NAME, start, size};
}

/* In a string such as f"{blacks} black", what stands between braces is code. */
static void push_string(struct lexer *lexer, const char *start, const char *end, bool has_code)
{
    for (const char *code; has_code && (code = memchr(start, '{', (size_t)(end - start)));) {
        push(lexer, (struct token){TOKEN_TEXT, start, (size_t)(code - start)});
        for (start = code + 1; start < end && *start != '}';) {
            const struct token token = plain_token(lexer, start);
            if (*start != ' ')
                push(lexer, token);
            start += token.size;
        }
    }
    push(lexer, (struct token){TOKEN_TEXT, start, (size_t)(end - start)});
}

static void read_string(struct lexer *lexer, bool has_code)
{
    const char *quote = lexer->at;
    const size_t quotes = lexer->is_python && quote[1] == *quote && quote[2] == *quote ? 3 : 1;
    const bool spans_lines = quotes == 3 || *quote == '`';
    const char *end = quote + quotes;
    while (*end && strncmp(end, quote, quotes) != 0 && (spans_lines || *end != '\n'))
        end += *end == '\\' && end[1] ? 2 : 1;
    push_string(lexer, quote + quotes, end, has_code);
    lexer->at = *end == *quote ? end + quotes : end;
}

static void read_token(struct lexer *lexer)
{
    if (lexer->is_python)
        begin_statement(lexer);
    const size_t prefix = lexer->is_python ? strspn(lexer->at, "fFrRbBuU") : 0;
    if (prefix <= 2 && lexer->at[prefix] && strchr("\"'`", lexer->at[prefix])) {
        const bool has_code = memchr(lexer->at, 'f', prefix) || lexer->at[prefix] == '`';
        lexer->at += prefix;
        read_string(lexer, has_code);
        return;
    }
    const struct token token = plain_token(lexer, lexer->at);
    lexer->at += token.size;
    lexer->brackets += token_in(&token, " ( [ { ");
    if (lexer->brackets > 0 && token_in(&token, " ) ] } ")) {
        lexer->brackets--;
        /* A formatter may have added a last comma. */
        if (lexer->tokens && token_in(&lexer->tokens[lexer->count - 1], " , "))
            lexer->count--;
    }
    push(lexer, token);
}

static void read_tokens(struct lexer *lexer)
{
    while (*lexer->at) {
        const char *at = lexer->at;
        if (text_starts_with(at, "\uFEFF")) {
            lexer->line = lexer->at += strlen("\uFEFF");
        } else if (text_starts_with(at, lexer->is_python ? "#" : "//")) {
            lexer->at += strcspn(at, "\n");
        } else if (!lexer->is_python && text_starts_with(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            lexer->at = end ? end + 2 : strchr(at, '\0');
        } else if (*at == '\\') {
            lexer->at += 1 + (at[1] == '\n');
        } else if (*at == '\n') {
            lexer->line = ++lexer->at;
            if (lexer->is_python && lexer->brackets == 0)
                end_statement(lexer);
        } else if ((uint8_t)*at <= ' ') {
            lexer->at++;
        } else {
            read_token(lexer);
        }
    }
    if (lexer->is_python)
        end_statement(lexer);
}

/* What is known of one spelling. The program may use it both by itself and after a dot. */
enum { PLAIN, DOTTED };
struct name {
    struct token token;
    bool is_own[2];
    size_t number[2]; /* from 1, in the order of first use */
};

static int compare_names(const void *left, const void *right)
{
    const struct token *a = left, *b = right;
    return a->size == b->size ? memcmp(a->start, b->start, a->size) : a->size < b->size ? -1 : 1;
}

static struct name *name_of(void **names, const struct token *token)
{
    struct name **found = tfind(token, names, compare_names);
    if (found)
        return *found;
    struct name *name = memory_new(1, sizeof *name);
    name->token = *token;
    if (!tsearch(name, names, compare_names))
        memory_exhausted();
    return name;
}

static const struct token *token_at(const struct lexer *lexer, size_t index)
{
    static const struct token none = {TOKEN_STATEMENT, "", 0};
    return index < lexer->count ? &lexer->tokens[index] : &none;
}

static void find_own_names(const struct lexer *lexer, void **names)
{
    bool in_import = false;
    for (size_t i = 0; i < lexer->count; i++) {
        const struct token *token = &lexer->tokens[i], *before = token_at(lexer, i - 1);
        if (before->kind == TOKEN_STATEMENT)
            in_import = lexer->is_python && token_in(token, " import from ");
        if (token->kind != TOKEN_NAME || (in_import && !token_in(before, " as ")))
            continue;
        const bool is_called = token_in(token_at(lexer, i + 1), " ( ");
        const bool is_dotted = token_in(before, " . ");
        const bool is_declared =
            token_in(before, " def class function void int long char float double bool boolean ") ||
            (!lexer->is_python && before->kind == TOKEN_NAME);
        struct name *name = name_of(names, token);
        name->is_own[PLAIN] |= is_declared || (!is_dotted && !is_called);
        name->is_own[DOTTED] |=
            is_declared || (is_dotted && token_in(token_at(lexer, i - 2), " self this "));
    }
}

void grade_normal_form(const char *source, bool is_python, struct buffer *form)
{
    struct buffer text = {0};
    for (; *source; source++) /* Windows ends a line with \r\n */
        buffer_append(&text, source, *source != '\r');
    struct lexer lexer = {.at = buffer_string(&text), .is_python = is_python};
    lexer.line = lexer.at;
    read_tokens(&lexer);
    void *names = NULL;
    find_own_names(&lexer, &names);
    size_t numbers = 0;
    for (size_t i = 0; i < lexer.count; i++) {
        const struct token *token = &lexer.tokens[i];
        struct name *name = token->kind == TOKEN_NAME ? name_of(&names, token) : NULL;
        const size_t use = token_in(token_at(&lexer, i - 1), " . ") ? DOTTED : PLAIN;
        if (name && name->is_own[use]) {
            name->number[use] = name->number[use] ? name->number[use] : ++numbers;
            buffer_printf(form, "name %zu\n", name->number[use]);
        } else if (token->kind == TOKEN_STATEMENT) {
            buffer_printf(form, "statement %zu\n", token->size);
        } else {
            buffer_printf(form, "%s%.*s\n", token->kind == TOKEN_TEXT ? "text " : "",
                          (int)token->size, token->start);
        }
    }
    tdestroy(names, free);
    free(lexer.tokens);
    buffer_free(&text);
}
