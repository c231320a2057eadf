#include "sandbox/tier.h"

/* Not the whole of /System, under which the user's volume is mounted, nor of Homebrew's prefix,
 * whose var and etc hold databases and keys. */
const char *const tier_system_paths[] = {
    "/bin",
    "/usr/bin",
    "/usr/lib",
    "/usr/libexec",
    "/usr/share",
    "/System/Library",
    "/System/Cryptexes",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/private/etc/localtime",
    "/private/var/db/timezone",
    /* The compilers in /usr/bin are stubs that look here for the real ones. */
    "/private/var/select",
    "/Library/Developer/CommandLineTools",
    "/Library/Preferences/com.apple.dt.Xcode.plist",
    "/Applications/Xcode.app",
    /* Homebrew on Apple silicon, and on Intel. */
    "/opt/homebrew/Cellar",
    "/opt/homebrew/include",
    "/opt/homebrew/lib",
    "/usr/local/Cellar",
    "/usr/local/include",
    "/usr/local/lib",
    NULL,
};

const char tier_advice[] = "Hone needs macOS 12 or later, and cannot be started from inside "
                           "another program's sandbox. Start it from Terminal.";

static gboolean seatbelt_command(Words *argv, const char *warden, const char *const *readable,
                                 GError **error G_GNUC_UNUSED)
{
    tier_add_bare_warden(argv, warden, readable);
    return TRUE;
}

const Tier tiers[] = {
    {"seatbelt", seatbelt_command},
    {NULL, NULL},
};
