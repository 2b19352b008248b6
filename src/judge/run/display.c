/*
 * A screen for programs with a window: Xvfb, an X server that draws in memory. It obeys what the
 * program asks of it, so it is confined just as the program is. Neither may open a socket, so we
 * listen for the server, and the supervisor connects for the program.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "judge/run/private.h"

enum { FIRST_NUMBER = 1000, NUMBERS = 50000, START_SECONDS = 20 };

/* Returns the socket, or -1. */
static int listen_on_free_number(unsigned *number)
{
    const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    for (unsigned i = 0; fd >= 0 && i < NUMBERS; i++) {
        struct sockaddr_un address;
        *number = FIRST_NUMBER + ((unsigned)getpid() + i) % NUMBERS;
        const socklen_t size = sandbox_display_address(*number, &address);
        if (bind(fd, (struct sockaddr *)&address, size) == 0 && listen(fd, SOMAXCONN) == 0)
            return fd;
        if (errno != EADDRINUSE)
            break;
    }
    close(fd);
    return -1;
}

/* A password for the screen, in the form of Xau(3), so that other users cannot reach it. */
static bool write_cookie(const char *path)
{
    enum { COOKIE_SIZE = 16 };
    static const char head[] = "\xFF\xFF\0\0\0\0\0\x12MIT-MAGIC-COOKIE-1\0\x10";
    char entry[sizeof head - 1 + COOKIE_SIZE];
    memcpy(entry, head, sizeof head - 1);
    const int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    const bool written = fd >= 0 && getentropy(entry + sizeof head - 1, COOKIE_SIZE) == 0 &&
                         write(fd, entry, sizeof entry) == sizeof entry;
    close(fd);
    return written;
}

static struct child *start_server(const struct display *display, const struct sandbox *sandbox,
                                  const char *cookie, int listener)
{
    /* The two variables hand it the socket, as sd_listen_fds(3) describes. */
    static const char script[] =
        "LISTEN_FDS=1 LISTEN_PID=$$ exec Xvfb :\"$0\" -auth \"$1\" -displayfd 1 -noreset "
        "-screen 0 1920x1200x24 -nolisten tcp -nolisten unix -nolisten local -dumbSched "
        "-extension GLX -extension MIT-SHM";
    struct word_list words = {0};
    word_list_add_all(&words, (char *[]){(char[]){"/bin/sh"}, (char[]){"-c"}, NULL});
    word_list_add(&words, "%s", script);
    word_list_add(&words, "%u", display->number);
    word_list_add(&words, "%s", cookie);
    struct sandbox own = sandbox ? *sandbox : (struct sandbox){0};
    own.watches_files = own.is_display = true;
    const struct child_setup setup = {.words = words.items,
                                      .listener = listener,
                                      .timeout = START_SECONDS * SECOND,
                                      .sandbox = sandbox ? &own : NULL};
    struct child *server = child_start(&setup, &(struct error){0});
    word_list_free(&words);
    return server;
}

bool display_open(struct display *display, const struct scratch *scratch,
                  const struct sandbox *sandbox)
{
    *display = (struct display){0};
    char *cookie = text_format("%s/.Xauthority", scratch->temporary);
    const int listener = listen_on_free_number(&display->number);
    if (listener >= 0 && write_cookie(cookie))
        display->server = start_server(display, sandbox, cookie, listener);
    close(listener);
    word_list_add(&display->settings, "DISPLAY=:%u", display->number);
    word_list_add(&display->settings, "XAUTHORITY=%s", cookie);
    word_list_add(&display->settings, "XCOMPOSEFILE=/dev/null"); /* which is slow to read */
    free(cookie);
    struct buffer ready = {0};
    const bool is_open = display->server && child_read_line(display->server, &ready);
    buffer_free(&ready);
    if (!is_open)
        display_close(display);
    return is_open;
}

void display_close(struct display *display)
{
    if (display->server)
        child_end(display->server, NULL);
    word_list_free(&display->settings);
    *display = (struct display){0};
}
