#include "libintl.h"

char *gettext(const char *message)
{
    return (char *)message;
}

char *dgettext(const char *domain, const char *message)
{
    return gettext(message);
}

char *dcgettext(const char *domain, const char *message, int category)
{
    return gettext(message);
}

char *ngettext(const char *one, const char *many, unsigned long count)
{
    return gettext(count == 1 ? one : many);
}

char *dngettext(const char *domain, const char *one, const char *many, unsigned long count)
{
    return ngettext(one, many, count);
}

char *textdomain(const char *domain)
{
    return "messages";
}

char *bindtextdomain(const char *domain, const char *folder)
{
    return (char *)folder;
}
