/* GLib's locks are futexes in a library that ThreadSanitizer cannot see into. The linker's --wrap
 * sends our calls through here, to tell it what they order. */
#include <glib.h>

#define LINKED_AS(name) __asm__(#name)

void sanitizer_acquire(const volatile void *address) LINKED_AS(__tsan_acquire);
void sanitizer_release(const volatile void *address) LINKED_AS(__tsan_release);

#define WRAP(name)                                         \
    __typeof__(name) real_##name LINKED_AS(__real_##name); \
    __typeof__(name) wrapped_##name LINKED_AS(__wrap_##name)

WRAP(g_mutex_lock);
WRAP(g_mutex_unlock);
WRAP(g_cond_wait);
WRAP(g_cond_wait_until);
WRAP(g_once_impl);

void wrapped_g_mutex_lock(GMutex *mutex)
{
    real_g_mutex_lock(mutex);
    sanitizer_acquire(mutex);
}

void wrapped_g_mutex_unlock(GMutex *mutex)
{
    sanitizer_release(mutex);
    real_g_mutex_unlock(mutex);
}

void wrapped_g_cond_wait(GCond *condition, GMutex *mutex)
{
    sanitizer_release(mutex);
    real_g_cond_wait(condition, mutex);
    sanitizer_acquire(mutex);
}

gboolean wrapped_g_cond_wait_until(GCond *condition, GMutex *mutex, gint64 end_us)
{
    sanitizer_release(mutex);
    const gboolean signalled = real_g_cond_wait_until(condition, mutex, end_us);
    sanitizer_acquire(mutex);
    return signalled;
}

typedef struct {
    GOnce *once;
    GThreadFunc function;
    gpointer argument;
} OnceCall;

/* g_once's fast path is an acquiring load of the status. */
static gpointer call_and_release(gpointer data)
{
    const OnceCall *call = data;
    gpointer result = call->function(call->argument);
    sanitizer_release(&call->once->status);
    return result;
}

gpointer wrapped_g_once_impl(GOnce *once, GThreadFunc function, gpointer argument)
{
    gpointer result =
        real_g_once_impl(once, call_and_release, &(OnceCall){once, function, argument});
    sanitizer_acquire(&once->status);
    return result;
}

/* GLib makes a lock for its first error, and publishes it where the sanitizer cannot see. */
__attribute__((constructor)) static void make_first_error(void)
{
    g_error_free(g_error_new_literal(G_FILE_ERROR, G_FILE_ERROR_FAILED, ""));
}
