/* Taking over the terminal, and giving it back: on exit, on a signal and on Ctrl-Z. */
#include "term/private.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <curses.h>

#include "base/io/io.h"

/* xterm's modes: clicks, then drags, then every move, all reported in decimal. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1002l\033[?1000l"

enum { ESCAPE_DELAY_MS = 50 };

static const int caught[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

static FILE *device;
static SCREEN *screen;
static bool in_color, in_unicode, has_pointer;
static error_handler *fatal_handler;

static struct sigaction previous_actions[COUNT_OF(caught)];
static volatile sig_atomic_t ending_signal, suspend_asked, resized;

/* The handler writes to this pipe, so that a signal just before a sleep still ends that sleep. */
static int wakeup[2] = {-1, -1};

static void note_signal(int number)
{
    const int saved = errno;
    if (number == SIGWINCH)
        resized = true;
    else if (number == SIGTSTP)
        suspend_asked = true;
    else
        ending_signal = number;
    (void)!write(wakeup[1], "", 1); /* if the pipe is full, the sleep ends anyway */
    errno = saved;
}

/* Done before curses starts, which then installs no handler of its own. */
static void catch_signals(void)
{
    fcntl(wakeup[1], F_SETFL, O_NONBLOCK);
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i], NULL, &previous_actions[i]);
        if (previous_actions[i].sa_handler != SIG_IGN)
            sigaction(caught[i], &action, NULL);
    }
}

static void release_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        /* A closing window sends a second SIGHUP, which must not cut the last save short. */
        if (caught[i] == SIGHUP && ending_signal)
            signal(SIGHUP, SIG_IGN);
        else
            sigaction(caught[i], &previous_actions[i], NULL);
    }
    close(wakeup[0]);
    close(wakeup[1]);
}

static void send_mouse_mode(const char *mode)
{
    if (has_pointer) {
        fputs(mode, device);
        fflush(device);
    }
}

/* The name of the locale decides, even if that locale is not installed. */
static bool start_unicode(void)
{
    const char *name = message_locale("LC_CTYPE");
    return (strcasestr(name, "UTF-8") || strcasestr(name, "UTF8")) &&
           (setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, name));
}

static void close_and_die(const struct error *error)
{
    term_close();
    fatal_handler(error);
}

static FILE *open_device(void)
{
    int fd = open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (fd < 0 && isatty(STDIN_FILENO))
        fd = dup(STDIN_FILENO);
    return fd < 0 ? NULL : fdopen(fd, "r+");
}

static void start_input(void)
{
    cbreak();
    noecho();
    nodelay(stdscr, true);
    keypad(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
    /*
     * Ctrl-S must not freeze the screen. Ctrl-Z comes as a key, so that the terminal is restored
     * before the rest of the job stops and the shell takes it back.
     */
    struct termios modes;
    if (tcgetattr(fileno(device), &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_cc[VSUSP] = _POSIX_VDISABLE;
        tcsetattr(fileno(device), TCSANOW, &modes);
        def_prog_mode();
    }
    /* input.c decodes the mouse. */
    has_pointer = tigetstr("kmous") != NULL;
    define_key(NULL, KEY_MOUSE);
    send_mouse_mode(MOUSE_ON);
}

bool term_open(bool color, error_handler *on_fatal, struct error *error)
{
    device = pipe(wakeup) == 0 ? open_device() : NULL;
    if (!device)
        return error_set(error, _("there is no terminal to draw on"));
    in_unicode = start_unicode();
    catch_signals();
    use_env(false);
    use_tioctl(true);
    screen = newterm(NULL, device, device);
    if (!screen || !tigetstr("cup")) {
        term_close();
        const char *name = getenv("TERM");
        return error_set(error, _("cannot draw on a terminal of type '%s'; try TERM=xterm"),
                         name ? name : "");
    }
    fatal_handler = on_fatal;
    error_on_fatal(close_and_die);
    progress_on_report(NULL);

    in_color = color && has_colors() && start_color() == OK;
    start_input();
    return true;
}

void term_close(void)
{
    if (!device)
        return;
    if (screen) {
        send_mouse_mode(MOUSE_OFF);
        endwin();
        delscreen(screen);
    }
    release_signals();
    fclose(device);
    screen = NULL;
    device = NULL;
}

bool term_has_color(void)
{
    return in_color;
}

bool term_has_unicode(void)
{
    return in_unicode;
}

void term_repaint(void)
{
    resized = false;
    struct winsize size;
    if (ioctl(fileno(device), TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, true);
}

/* `whom` is a process, or 0 for all those of the shell's job, as for kill(2). */
static void suspend(pid_t whom)
{
    suspend_asked = false;
    send_mouse_mode(MOUSE_OFF);
    endwin();
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(whom, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    /* `kill %1` continues a job only to end it, and the terminal is then the shell's. */
    if (ending_signal) {
        delscreen(screen);
        screen = NULL;
        return;
    }
    refresh();
    send_mouse_mode(MOUSE_ON);
    term_repaint();
}

void term_suspend_job(void)
{
    suspend(0);
}

void term_sleep_until(uint64_t time)
{
    const uint64_t now = clock_now();
    const uint64_t left = time > now ? MIN(time - now, 3600 * SECOND) : 0;
    const struct timespec timeout = {(time_t)(left / SECOND), (long)(left % SECOND)};
    const int terminal = fileno(device);
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(terminal, &ready);
    FD_SET(wakeup[0], &ready);
    if (pselect(MAX(terminal, wakeup[0]) + 1, &ready, NULL, NULL, &timeout, NULL) > 0 &&
        FD_ISSET(wakeup[0], &ready))
        (void)!read(wakeup[0], (char[64]){0}, 64);
    /* Once its window is closed, the device is no longer a terminal. */
    if (!isatty(terminal))
        ending_signal = SIGHUP;
    else if (suspend_asked)
        suspend(getpid());
    else if (resized)
        term_repaint();
}

int term_ending_signal(void)
{
    return ending_signal;
}

void term_obey_signal(void)
{
    if (ending_signal)
        draft_die_of_signal(ending_signal);
}
