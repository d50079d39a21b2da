/* An HTTP server that only its user's browser gets into: it listens on loopback, needs the token of
 * its address, and refuses other sites' pages. It answers one request at a time, on the caller's
 * thread. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_REQUEST_BYTES = 16 * 1024 * 1024 };

typedef enum {
    HTTP_OK = 200,
    HTTP_SEE_OTHER = 303,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_UNPROCESSABLE = 422,
} HttpStatus;

typedef struct {
    const char *method;
    const char *path;
    const GString *body;
} Request;

typedef struct {
    HttpStatus status;
    const char *type; /* of the body */
    GString *body;    /* the server frees it */
} Response;

/* A message for the user, as plain text. */
Response response_of_message(HttpStatus status, const char *message);

/* Gets only requests that have passed every check. */
typedef Response Handler(const Request *request, void *context);

typedef struct Server Server;

/* Takes the first free port of `port_count` from `first_port`; 0 lets the system choose. */
Server *server_start(uint16_t first_port, unsigned port_count, Handler *handler, void *context,
                     GError **error);
void server_stop(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_stop)

/* With the token. The caller's to g_free, as is the next. */
char *server_address(const Server *server);

/* An address that leads to that one, once. It is for a browser's command line, which other users
 * of the machine can read. */
char *server_ticket_address(const Server *server);

/* Returns only if the system fails it. */
void server_run(Server *server);
