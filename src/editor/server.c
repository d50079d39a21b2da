#include "editor/server.h"

#include "base/error.h"
#include "base/shared_library.h"
#include "base/system.h"

#include <microhttpd.h>
#include <string.h>

enum { SECRET_BYTES = 16, SECRET_DIGITS = 2 * SECRET_BYTES };
enum { MAX_CONNECTIONS = 60, IDLE_SECONDS = 60 };

typedef char Secret[SECRET_DIGITS + 1];

struct Server {
    struct MHD_Daemon *daemon;
    uint16_t port;
    Secret token;
    Secret ticket;
    bool is_ticket_used;
    Handler *handler;
    void *context;
};

typedef struct {
    GString *body;
    bool is_too_large;
} Upload;

/* It brings GnuTLS, which would slow the start of every other command. */
static struct {
    SHARED_MEMBER(MHD_add_response_header);
    SHARED_MEMBER(MHD_create_response_from_buffer);
    SHARED_MEMBER(MHD_destroy_response);
    SHARED_MEMBER(MHD_get_daemon_info);
    SHARED_MEMBER(MHD_lookup_connection_value);
    SHARED_MEMBER(MHD_queue_response);
    SHARED_MEMBER(MHD_run_wait);
    SHARED_MEMBER(MHD_start_daemon);
    SHARED_MEMBER(MHD_stop_daemon);
} http;

static bool load_library(GError **error)
{
    static const SharedFunction FUNCTIONS[] = {
        SHARED_FUNCTION(http, MHD_add_response_header),
        SHARED_FUNCTION(http, MHD_create_response_from_buffer),
        SHARED_FUNCTION(http, MHD_destroy_response),
        SHARED_FUNCTION(http, MHD_get_daemon_info),
        SHARED_FUNCTION(http, MHD_lookup_connection_value),
        SHARED_FUNCTION(http, MHD_queue_response),
        SHARED_FUNCTION(http, MHD_run_wait),
        SHARED_FUNCTION(http, MHD_start_daemon),
        SHARED_FUNCTION(http, MHD_stop_daemon),
    };
    return shared_library_load("libmicrohttpd.so.12", FUNCTIONS, G_N_ELEMENTS(FUNCTIONS),
                               "install libmicrohttpd, which serves the editor", error);
}

static bool make_secret(Secret secret, GError **error)
{
    uint8_t bytes[SECRET_BYTES];
    if (!system_random_bytes(bytes, sizeof bytes)) {
        g_set_error_literal(error, FAULT_DOMAIN, FAULT_OUTPUT, "the system gives no random bytes");
        return false;
    }
    for (size_t i = 0; i < SECRET_BYTES; i++)
        g_snprintf(secret + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

/* Takes as long wherever the first wrong digit is. */
static bool has_secret(struct MHD_Connection *connection, const char *name, const Secret secret)
{
    const char *given = http.MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
    if (!given || strlen(given) != SECRET_DIGITS)
        return false;
    int difference = 0;
    for (size_t i = 0; i < SECRET_DIGITS; i++)
        difference |= given[i] ^ secret[i];
    return difference == 0;
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return http.MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* A site that points its own name at this machine gives that name as the host. A browser leaves
 * port 80 out. */
static bool is_from_own_page(const Server *server, struct MHD_Connection *connection)
{
    g_autofree char *port = server->port == 80 ? NULL : g_strdup_printf(":%u", server->port);
    g_autofree char *by_number = g_strconcat("127.0.0.1", port, NULL);
    g_autofree char *by_name = g_strconcat("localhost", port, NULL);
    const char *host = header(connection, "Host");
    if (g_strcmp0(host, by_number) != 0 && g_strcmp0(host, by_name) != 0)
        return false;
    const char *origin = header(connection, "Origin");
    g_autofree char *own_origin = g_strconcat("http://", host, NULL);
    return !origin || strcmp(origin, own_origin) == 0;
}

Response response_of_message(HttpStatus status, const char *message)
{
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    return (Response){status, "text/plain; charset=utf-8",
                      g_string_append_c(g_string_new(valid), '\n')};
}

static enum MHD_Result respond(const Server *server, struct MHD_Connection *connection,
                               Response response)
{
    g_autoptr(GString) body = response.body;
    g_autofree char *location =
        response.status == HTTP_SEE_OTHER ? g_strconcat("/?token=", server->token, NULL) : NULL;
    const char *const headers[][2] = {
        {"Content-Type", response.type},
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy", "frame-ancestors 'none'"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
        {"Location", location},
    };
    struct MHD_Response *reply =
        http.MHD_create_response_from_buffer(body->len, body->str, MHD_RESPMEM_MUST_COPY);
    if (!reply)
        return MHD_NO;
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++)
        if (headers[i][1])
            http.MHD_add_response_header(reply, headers[i][0], headers[i][1]);
    const enum MHD_Result result = http.MHD_queue_response(connection, response.status, reply);
    http.MHD_destroy_response(reply);
    return result;
}

static Response refuse_size(void)
{
    return response_of_message(HTTP_TOO_LARGE, "a request may hold up to 16 MB");
}

/* From the headers alone. The body is NULL for a request that may go on. */
static Response screen(Server *server, struct MHD_Connection *connection)
{
    if (!is_from_own_page(server, connection))
        return response_of_message(HTTP_FORBIDDEN, "lipsmith answers only its own page.");
    if (!server->is_ticket_used && has_secret(connection, "ticket", server->ticket)) {
        server->is_ticket_used = true;
        return response_of_message(HTTP_SEE_OTHER, "");
    }
    if (!has_secret(connection, "token", server->token))
        return response_of_message(HTTP_FORBIDDEN,
                                   "Open the whole address that lipsmith edit printed when it "
                                   "started. Each start has a new one.");
    const char *length = header(connection, "Content-Length");
    if (length && g_ascii_strtoull(length, NULL, 10) > MAX_REQUEST_BYTES)
        return refuse_size();
    return (Response){0};
}

/* Called for the headers, then for each piece of the body, and once more at its end. */
static enum MHD_Result receive(void *pointer, struct MHD_Connection *connection, const char *path,
                               const char *method, G_GNUC_UNUSED const char *version,
                               const char *bytes, size_t *size, void **state)
{
    Server *server = pointer;
    Upload *upload = *state;
    if (!upload) {
        const Response refusal = screen(server, connection);
        if (refusal.body)
            return respond(server, connection, refusal);
        *state = upload = g_new0(Upload, 1);
        upload->body = g_string_new(NULL);
        return MHD_YES;
    }
    if (*size > 0) {
        upload->is_too_large |= *size > MAX_REQUEST_BYTES - upload->body->len;
        if (!upload->is_too_large)
            g_string_append_len(upload->body, bytes, (gssize)*size);
        *size = 0;
        return MHD_YES;
    }
    const Request request = {method, path, upload->body};
    return respond(server, connection,
                   upload->is_too_large ? refuse_size()
                                        : server->handler(&request, server->context));
}

static void finish(G_GNUC_UNUSED void *server, G_GNUC_UNUSED struct MHD_Connection *connection,
                   void **state, G_GNUC_UNUSED enum MHD_RequestTerminationCode cause)
{
    g_autofree Upload *upload = g_steal_pointer(state);
    if (upload)
        g_string_free(upload->body, TRUE);
}

static struct MHD_Daemon *listen_on(Server *server, uint16_t port)
{
    g_autofree void *address = system_loopback_address(port);
    return http.MHD_start_daemon(MHD_NO_FLAG, port, NULL, NULL, receive, server,
                                 MHD_OPTION_SOCK_ADDR, address, MHD_OPTION_NOTIFY_COMPLETED, finish,
                                 NULL, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS,
                                 MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
                                 MHD_OPTION_END);
}

Server *server_start(uint16_t first_port, unsigned port_count, Handler *handler, void *context,
                     GError **error)
{
    g_autoptr(Server) server = g_new(Server, 1);
    *server = (Server){.handler = handler, .context = context};
    if (!load_library(error) || !make_secret(server->token, error) ||
        !make_secret(server->ticket, error))
        return NULL;
    for (unsigned i = 0; i < port_count && !server->daemon; i++)
        server->daemon = listen_on(server, (uint16_t)(first_port + i));
    if (!server->daemon) {
        g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                    "port %u is in use or not allowed; choose another with --port", first_port);
        return NULL;
    }
    server->port = http.MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return g_steal_pointer(&server);
}

void server_stop(Server *server)
{
    if (server && server->daemon)
        http.MHD_stop_daemon(server->daemon);
    g_free(server);
}

char *server_address(const Server *server)
{
    return g_strdup_printf("http://127.0.0.1:%u/?token=%s", server->port, server->token);
}

char *server_ticket_address(const Server *server)
{
    return g_strdup_printf("http://127.0.0.1:%u/?ticket=%s", server->port, server->ticket);
}

void server_run(Server *server)
{
    while (http.MHD_run_wait(server->daemon, -1) == MHD_YES) {
    }
}
