#include "run/terminal.h"

#include "base/error.h"
#include "base/fd.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define END_OF_TEXT "\004"

/* Lines arrive whole, as on any terminal, but editing and echo are the page's job, and no byte is
 * translated or turned into a signal. */
static gboolean make_plain(int fd)
{
    struct termios mode;
    if (tcgetattr(fd, &mode) < 0)
        return FALSE;
    mode.c_iflag = 0;
    mode.c_oflag = 0;
    mode.c_lflag = ICANON;
    memset(mode.c_cc, _POSIX_VDISABLE, sizeof mode.c_cc);
    mode.c_cc[VEOF] = END_OF_TEXT[0];
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    return tcsetattr(fd, TCSANOW, &mode) == 0 &&
           ioctl(fd, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80}) == 0;
}

gboolean terminal_open(Terminal *terminal, int *program_end, GError **error)
{
    const int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    char name[128];
    terminal->master = open("/dev/ptmx", flags | O_NONBLOCK);
    if (terminal->master >= 0 && grantpt(terminal->master) == 0 &&
        unlockpt(terminal->master) == 0 && ptsname_r(terminal->master, name, sizeof name) == 0) {
        *program_end = open(name, flags);
        terminal->probe = open(name, flags | O_NONBLOCK);
    }
    return (*program_end >= 0 && terminal->probe >= 0 && make_plain(terminal->probe)) ||
           error_set_errno(error, "Cannot open a terminal for the program");
}

gboolean terminal_has_unread(const Terminal *terminal)
{
    return poll(&(struct pollfd){.fd = terminal->probe, .events = POLLIN}, 1, 0) > 0;
}

gboolean terminal_is_awaited(const Terminal *terminal)
{
#ifdef __linux__
    /* Linux lets one process at a time read a terminal, and a blocked reader keeps its turn. So a
     * read of no bytes, which takes nothing, fails exactly when someone else is reading. */
    char none;
    return read(terminal->probe, &none, 0) < 0 && errno == EAGAIN;
#else
    /* There is no telling, so the program gets the benefit of the doubt. CPU time still counts. */
    return !terminal_has_unread(terminal);
#endif
}

void terminal_type(const Terminal *terminal, const char *bytes, gsize length)
{
    fd_write_all(terminal->master, bytes, length);
    if (length == 0 || bytes[length - 1] != '\n')
        fd_write_all(terminal->master, END_OF_TEXT, 1);
}
