// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/metrics_server.h"

#include <dlfcn.h>
#include <errno.h>
#include <microhttpd.h>
#include <netdb.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "runner/message.h"
#include "runner/signals.h"

#define LIBRARY "libmicrohttpd.so.12"

enum {
	ANSWER_S = 10,
	IDLE_S = 120,
	CONNECTIONS = 64,
	/* A scrape takes the script's locks, and whoever reaches the port can ask for one. */
	REST_US = 100000,
};

/* Loaded on demand: with TLS behind it, it would slow the start of every run. */
static struct {
	__typeof__(MHD_start_daemon) *start;
	__typeof__(MHD_stop_daemon) *stop;
	__typeof__(MHD_create_response_from_buffer) *create;
	__typeof__(MHD_add_response_header) *add_header;
	__typeof__(MHD_queue_response) *queue;
	__typeof__(MHD_destroy_response) *destroy;
} http;

struct metrics_server {
	int socket;
	struct MHD_Daemon *daemon;
	gint64 rested; /* when the next scrape may be asked for */
	bool has_tried;
	GMutex mutex;
	GCond changed;
	char *text;
	bool answered, closing;
};

static bool library_load(void)
{
	void *handle = dlopen(LIBRARY, RTLD_LAZY);

	if (handle) {
		http.start = dlsym(handle, "MHD_start_daemon");
		http.stop = dlsym(handle, "MHD_stop_daemon");
		http.create = dlsym(handle, "MHD_create_response_from_buffer");
		http.add_header = dlsym(handle, "MHD_add_response_header");
		http.queue = dlsym(handle, "MHD_queue_response");
		http.destroy = dlsym(handle, "MHD_destroy_response");
	}
	if (http.start && http.stop && http.create && http.add_header && http.queue && http.destroy)
		return true;
	message_error("--metrics needs " LIBRARY "; install the package libmicrohttpd12");
	return false;
}

static struct addrinfo *address_find(const char *address)
{
	const struct addrinfo hints = { .ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM };
	const char *colon = strrchr(address, ':'), *port = colon ? colon + 1 : address;
	size_t length = colon ? colon - address : 0;
	size_t brackets = length > 2 && *address == '[' && colon[-1] == ']';
	g_autofree char *host = g_strndup(address + brackets, length - 2 * brackets);
	struct addrinfo *found = NULL;
	int error;

	if (!g_ascii_string_to_unsigned(port, 10, 0, G_MAXUINT16, NULL, NULL) ||
	    (!brackets && strchr(host, ':'))) {
		message_error("--metrics takes PORT, ADDRESS:PORT or [IPV6]:PORT, not '%s'",
			      address);
		return NULL;
	}
	error = getaddrinfo(*host ? host : "127.0.0.1", port, &hints, &found);
	if (error)
		message_error("cannot serve metrics at %s: %s", address, gai_strerror(error));
	return error ? NULL : found;
}

struct metrics_server *metrics_server_new(const char *address)
{
	struct addrinfo *found = library_load() ? address_find(address) : NULL;
	struct metrics_server *server = NULL;
	int fd;

	if (!found)
		return NULL;
	fd = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
	if (fd >= 0 && !setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){ 1 }, sizeof(int)) &&
	    !bind(fd, found->ai_addr, found->ai_addrlen) && !listen(fd, CONNECTIONS)) {
		server = g_new0(struct metrics_server, 1);
		server->socket = fd;
	} else {
		message_error("cannot serve metrics at %s: %s", address, g_strerror(errno));
		if (fd >= 0)
			close(fd);
	}
	freeaddrinfo(found);
	return server;
}

static char *scrape_await(struct metrics_server *server)
{
	gint64 deadline;
	char *text;

	g_usleep(CLAMP(server->rested - g_get_monotonic_time(), 0, REST_US));
	deadline = g_get_monotonic_time() + ANSWER_S * G_TIME_SPAN_SECOND;
	g_mutex_lock(&server->mutex);
	server->answered = false;
	kill(getpid(), SCRAPE_SIGNAL);
	while (!server->answered && !server->closing &&
	       g_cond_wait_until(&server->changed, &server->mutex, deadline))
		;
	text = server->answered ? g_steal_pointer(&server->text) : NULL;
	g_mutex_unlock(&server->mutex);
	server->rested = g_get_monotonic_time() + REST_US;
	return text;
}

static enum MHD_Result reply(struct MHD_Connection *connection, unsigned int status,
			     const char *text)
{
	struct MHD_Response *response =
		http.create(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY);
	enum MHD_Result result;

	if (!response)
		return MHD_NO;
	http.add_header(response, "Content-Type", "text/plain; version=0.0.4; charset=utf-8");
	if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
		http.add_header(response, "Allow", "GET, HEAD");
	result = http.queue(connection, status, response);
	http.destroy(response);
	return result;
}

static enum MHD_Result request_take(void *server, struct MHD_Connection *connection,
				    const char *path, const char *method, const char *version,
				    const char *body, size_t *body_size, void **state)
{
	g_autofree char *text = NULL;

	if (!g_str_equal(method, "GET") && !g_str_equal(method, "HEAD"))
		return reply(connection, MHD_HTTP_METHOD_NOT_ALLOWED,
			     "Metrics can only be read.\n");
	if (!g_str_equal(path, "/metrics"))
		return reply(connection, MHD_HTTP_NOT_FOUND, "The metrics are at /metrics.\n");
	text = scrape_await(server);
	return text ? reply(connection, MHD_HTTP_OK, text) :
		      reply(connection, MHD_HTTP_SERVICE_UNAVAILABLE,
			    "The script is ending or busy, or its output is not being read.\n");
}

static void address_tell(int fd)
{
	struct sockaddr_storage bound = { 0 };
	socklen_t size = sizeof(bound);
	char host[NI_MAXHOST], port[NI_MAXSERV];

	if (!getsockname(fd, (struct sockaddr *)&bound, &size) &&
	    !getnameinfo((struct sockaddr *)&bound, size, host, sizeof(host), port, sizeof(port),
			 NI_NUMERICHOST | NI_NUMERICSERV))
		fprintf(stderr,
			bound.ss_family == AF_INET6 ?
				"Serving metrics at http://[%s]:%s/metrics\n" :
				"Serving metrics at http://%s:%s/metrics\n",
			host, port);
}

/* The thread inherits the caller's blocked signals, so it takes none of the runner's. */
void metrics_server_start(struct metrics_server *server)
{
	if (server->has_tried)
		return;
	server->has_tried = true;
	server->daemon = http.start(MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
				    request_take, server, MHD_OPTION_LISTEN_SOCKET, server->socket,
				    MHD_OPTION_CONNECTION_LIMIT, CONNECTIONS,
				    MHD_OPTION_CONNECTION_TIMEOUT, IDLE_S, MHD_OPTION_END);
	if (server->daemon)
		address_tell(server->socket);
	else
		message_error("cannot serve metrics: %s", g_strerror(errno));
}

void metrics_server_answer(struct metrics_server *server, char *text)
{
	g_mutex_lock(&server->mutex);
	g_free(server->text);
	server->text = text;
	server->answered = true;
	g_cond_signal(&server->changed);
	g_mutex_unlock(&server->mutex);
}

bool metrics_server_close(struct metrics_server *server)
{
	bool good = server->daemon || !server->has_tried;

	g_mutex_lock(&server->mutex);
	server->closing = true;
	g_cond_signal(&server->changed);
	g_mutex_unlock(&server->mutex);
	if (server->daemon)
		http.stop(server->daemon);
	else if (!server->has_tried)
		close(server->socket);
	g_free(server->text);
	g_free(server);
	return good;
}
