/*
 * A question is known to be whole when the program has taken all that was typed, and sleeps in a
 * read of its terminal. No pause is ever taken for a sign, so a busy machine changes nothing.
 */
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "judge/run/private.h"

enum { CHUNK_SIZE = 64 << 10, COMPLAINT_KEPT = 4 << 10, ANSWER_MAX = 16 << 20 };

/* However busy the machine is, a child is stopped after this many times its timeout. */
enum { TIMEOUTS_ON_A_BUSY_MACHINE = 20 };

#define LONGEST_PAUSE (SECOND / 20)

static bool open_terminal(struct child *child)
{
    int *theirs = &child->theirs[STREAM_OUTPUT];
    struct termios modes;
    const struct winsize size = {.ws_row = 50, .ws_col = 200};
    if (openpty(&child->ours[STREAM_OUTPUT], theirs, NULL, NULL, &size) != 0 ||
        tcgetattr(*theirs, &modes) != 0)
        return false;
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_oflag &= ~(tcflag_t)OPOST;
    return tcsetattr(*theirs, TCSANOW, &modes) == 0;
}

static bool open_pair(struct child *child, enum stream stream)
{
    int ends[2];
    if ((stream == STREAM_CHANNEL ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0)
        return false;
    child->ours[stream] = ends[0];
    child->theirs[stream] = ends[1];
    return true;
}

bool streams_open(struct child *child)
{
    for (size_t stream = 0; stream < STREAMS; stream++)
        child->ours[stream] = child->theirs[stream] = -1;
    const bool ok = child->streams == CHILD_PIPES
                        ? open_pair(child, STREAM_OUTPUT) && open_pair(child, STREAM_COMPLAINT)
                        : open_terminal(child);
    if (!ok || (child->streams == CHILD_CHANNEL && !open_pair(child, STREAM_CHANNEL)))
        return false;
    for (size_t stream = 0; stream < STREAMS; stream++) {
        fcntl(child->ours[stream], F_SETFL, O_NONBLOCK);
        fcntl(child->ours[stream], F_SETFD, FD_CLOEXEC);
        fcntl(child->theirs[stream], F_SETFD, FD_CLOEXEC);
    }
    return true;
}

void streams_close(struct child *child)
{
    for (size_t stream = 0; stream < STREAMS; stream++) {
        close(child->ours[stream]);
        close(child->theirs[stream]);
    }
    buffer_free(&child->unsent);
}

void streams_start_clock(struct child *child)
{
    child->was_late = false;
    child->asked_at = clock_now();
    child->delay_when_asked = proc_delay(child->listener);
}

/* The stream that we write to, and that its answers come from. */
static enum stream main_stream(const struct child *child)
{
    return child->streams == CHILD_CHANNEL ? STREAM_CHANNEL : STREAM_OUTPUT;
}

static void drop_start(struct buffer *buffer, size_t size)
{
    buffer->length -= size;
    if (size > 0)
        memmove(buffer->data, buffer->data + size, buffer->length);
}

static void send_some(struct child *child)
{
    if (child->unsent.length == 0)
        return;
    const ssize_t size =
        write(child->ours[main_stream(child)], child->unsent.data, child->unsent.length);
    drop_start(&child->unsent, (size_t)MAX(size, 0));
}

void child_say(struct child *child, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&child->unsent, format, arguments);
    va_end(arguments);
    child->printed[STREAM_OUTPUT] = 0;
    streams_start_clock(child);
    send_some(child);
}

/* Takes what is waiting in a stream. False if that is too much. */
static bool collect(struct child *child, enum stream stream)
{
    struct buffer *output = &child->result.output, *complaint = &child->result.complaint;
    const bool is_channel = stream == STREAM_CHANNEL;
    char chunk[CHUNK_SIZE];
    for (ssize_t got; (got = read(child->ours[stream], chunk, sizeof chunk)) > 0;) {
        const size_t size = (size_t)got;
        child->printed[stream] += size;
        child->heard_at = clock_now();
        if (is_channel ? output->length + size > ANSWER_MAX
                       : child->printed[stream] > child->printed_max)
            return false;
        if (stream == main_stream(child))
            buffer_append(output, chunk, size);
        if (stream == (child->streams == CHILD_PIPES ? STREAM_COMPLAINT : STREAM_OUTPUT)) {
            buffer_append(complaint, chunk, size);
            drop_start(complaint, complaint->length - MIN(complaint->length, COMPLAINT_KEPT));
        }
    }
    return true;
}

static bool collect_all(struct child *child)
{
    return collect(child, STREAM_OUTPUT) && collect(child, STREAM_COMPLAINT) &&
           collect(child, STREAM_CHANNEL);
}

void streams_stop(struct child *child)
{
    if (child->is_over)
        return;
    child->is_over = true;
    struct last_news news = {.ending = CHILD_SIGNALLED, .code = SIGKILL};
    shutdown(child->line, SHUT_WR);
    recv(child->line, &news, sizeof news, MSG_WAITALL);
    child_join(child->supervisor, child->line);
    child->result.ending = collect_all(child) ? news.ending : CHILD_FLOODED;
    child->result.code = news.code;
    child->result.refusal = news.refusal;
}

static bool is_late(const struct child *child)
{
    const uint64_t spent = clock_now() - child->asked_at;
    if (spent <= child->timeout || spent / TIMEOUTS_ON_A_BUSY_MACHINE > child->timeout)
        return spent > child->timeout;
    const struct process_tree tree = proc_descendants(child->supervisor);
    for (size_t i = 0; i < tree.count; i++) {
        const uint64_t earlier = tree.members[i] == child->listener ? child->delay_when_asked : 0;
        if (spent + earlier <= child->timeout + proc_delay(tree.members[i]))
            return false;
    }
    return true;
}

static void take_news(struct child *child, bool has_ended)
{
    send_some(child);
    const bool has_flooded = !collect_all(child);
    if (!has_flooded && !has_ended && !child->was_late) {
        child->was_late = is_late(child);
        return;
    }
    streams_stop(child);
    if (has_flooded || !has_ended)
        child->result.ending = has_flooded ? CHILD_FLOODED : CHILD_TIMED_OUT;
}

void streams_listen(struct child *const *children, size_t count, uint64_t pause)
{
    enum { LINE = STREAMS, WATCHED };
    struct pollfd fds[CHILDREN_AT_ONCE_MAX * WATCHED];
    for (size_t i = 0; i < count; i++) {
        struct pollfd *own = fds + i * WATCHED;
        for (size_t stream = 0; stream < STREAMS; stream++)
            own[stream] = (struct pollfd){.fd = children[i]->ours[stream], .events = POLLIN};
        own[LINE] = (struct pollfd){.fd = children[i]->line, .events = POLLIN};
        own[main_stream(children[i])].events |= children[i]->unsent.length > 0 ? POLLOUT : 0;
    }
    const struct timespec time = {.tv_nsec = (long)MIN(pause, LONGEST_PAUSE)};
    const int news = ppoll(fds, count * WATCHED, &time, NULL);
    for (size_t i = 0; i < count; i++) {
        children[i]->was_quiet = news == 0 && pause > 0;
        take_news(children[i], fds[i * WATCHED + LINE].revents);
    }
}

/* False if the child was already over. */
static bool listen_once(struct child *child, uint64_t pause)
{
    if (child->is_over)
        return false;
    streams_listen(&child, 1, pause);
    return true;
}

static void take(struct child *child, size_t size, struct buffer *answer)
{
    answer->length = 0;
    buffer_append(answer, buffer_string(&child->result.output), size);
    drop_start(&child->result.output, size);
}

bool child_read_line(struct child *child, struct buffer *line)
{
    struct buffer *unread = &child->result.output;
    const char *end;
    while (!(end = memchr(buffer_string(unread), '\n', unread->length))) {
        if (!listen_once(child, LONGEST_PAUSE))
            return false;
    }
    take(child, (size_t)(end - unread->data) + 1, line);
    line->length--;
    return true;
}

bool child_read_bytes(struct child *child, size_t size, struct buffer *bytes)
{
    while (child->result.output.length < size) {
        if (!listen_once(child, LONGEST_PAUSE))
            return false;
    }
    take(child, size, bytes);
    return true;
}

static bool is_asking(struct child *child)
{
    struct pollfd typed = {.fd = child->theirs[STREAM_OUTPUT], .events = POLLIN};
    struct stat terminal;
    if (child->unsent.length > 0 || poll(&typed, 1, 0) != 0 || fstat(typed.fd, &terminal) != 0)
        return false;
    /* It is mostly the same process that asks, and quicker to look at that one alone. */
    const struct process_tree tree = child->was_quiet ? proc_descendants(child->supervisor)
                                                      : (struct process_tree){{child->listener}, 1};
    const pid_t reader = proc_reader(&tree, &terminal);
    child->listener = reader ? reader : child->listener;
    return reader != 0;
}

bool child_read_question(struct child *child, struct buffer *screen)
{
    /* The longer it has been silent, the less often we look. */
    while (!child->is_over && !is_asking(child))
        listen_once(child,
                    100 * MICROSECOND + (clock_now() - MAX(child->asked_at, child->heard_at)) / 3);
    streams_start_clock(child);
    listen_once(child, 0);
    take(child, child->result.output.length, screen);
    return !child->is_over;
}
