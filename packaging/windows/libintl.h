/* The part of gettext that GLib calls, translating nothing. */
#pragma once

#define LC_MESSAGES 1729 /* a category that Windows lacks, numbered as in gettext */

char *gettext(const char *message);
char *dgettext(const char *domain, const char *message);
char *dcgettext(const char *domain, const char *message, int category);
char *ngettext(const char *one, const char *many, unsigned long count);
char *dngettext(const char *domain, const char *one, const char *many, unsigned long count);
char *textdomain(const char *domain);
char *bindtextdomain(const char *domain, const char *folder);
