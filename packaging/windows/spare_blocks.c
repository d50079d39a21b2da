/* Keeps freed memory for the next line. Windows' heap hands it back to the system at once, so that
 * every line would fault the same pages in again. The linker sends malloc and its kin here. */
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    MIN_BITS = 6,
    MAX_BITS = 21, /* a larger block is left to the heap */
    STEP_BITS = 2, /* four sizes to each doubling */
    SIZE_COUNT = ((MAX_BITS - MIN_BITS) << STEP_BITS) + 1,
    MAX_SPARE_BLOCKS = 16, /* of one size, unless they are under MAX_SPARE_BYTES together */
    MAX_SPARE_BYTES = 1 << 20,
};

typedef struct Shelf Shelf;

/* Stands before each of our blocks. The C runtime's own, as from strdup, lack the mark. */
typedef struct Header {
    uintptr_t mark;
    union {
        Shelf *shelf;        /* while in use */
        struct Header *next; /* while spare */
    };
} Header;

/* No thread waits for a shelf: while another has it, the heap serves. */
struct Shelf {
    _Alignas(64) atomic_bool is_taken;
    Header *first;
    size_t count;
};

static Shelf shelves[SIZE_COUNT];

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);
void __wrap_free(void *block);

static uintptr_t mark_of(const Header *header)
{
    return (uintptr_t)header ^ 0x9E3779B97F4A7C15U;
}

static Header *header_of(void *block)
{
    Header *header = block ? (Header *)block - 1 : NULL;
    return header && header->mark == mark_of(header) ? header : NULL;
}

static size_t size_on(const Shelf *shelf)
{
    const size_t index = (size_t)(shelf - shelves);
    const size_t steps = 1U << STEP_BITS;
    return (steps + index % steps) << (MIN_BITS - STEP_BITS + index / steps);
}

/* That of the smallest blocks that hold `size`, or NULL. */
static Shelf *shelf_for(size_t size)
{
    if (size > 1U << MAX_BITS)
        return NULL;
    if (size <= 1U << MIN_BITS)
        return shelves;
    const int bits = 63 - __builtin_clzll(size - 1);
    const size_t step = ((size - 1) >> (bits - STEP_BITS)) - (1U << STEP_BITS);
    return &shelves[((size_t)(bits - MIN_BITS) << STEP_BITS) + step + 1];
}

static bool take(Shelf *shelf)
{
    return !atomic_exchange_explicit(&shelf->is_taken, true, memory_order_acquire);
}

static void release(Shelf *shelf)
{
    atomic_store_explicit(&shelf->is_taken, false, memory_order_release);
}

static Header *take_spare(Shelf *shelf)
{
    if (!take(shelf))
        return NULL;
    Header *header = shelf->first;
    if (header) {
        shelf->first = header->next;
        shelf->count--;
    }
    release(shelf);
    return header;
}

static bool keep_spare(Shelf *shelf, Header *header)
{
    if (!take(shelf))
        return false;
    const bool has_room =
        shelf->count < MAX_SPARE_BLOCKS || shelf->count * size_on(shelf) < MAX_SPARE_BYTES;
    if (has_room) {
        header->next = shelf->first;
        shelf->first = header;
        shelf->count++;
    }
    release(shelf);
    return has_room;
}

void *__wrap_malloc(size_t size)
{
    Shelf *shelf = shelf_for(size);
    if (!shelf)
        return __real_malloc(size);
    Header *header = take_spare(shelf);
    if (!header && !(header = __real_malloc(sizeof *header + size_on(shelf))))
        return NULL;
    *header = (Header){mark_of(header), {shelf}};
    return header + 1;
}

void __wrap_free(void *block)
{
    Header *header = header_of(block);
    if (!header) {
        __real_free(block);
        return;
    }
    header->mark = 0;
    if (!keep_spare(header->shelf, header))
        __real_free(header);
}

void *__wrap_calloc(size_t count, size_t size)
{
    size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total) || !shelf_for(total))
        return __real_calloc(count, size);
    void *block = __wrap_malloc(total);
    return block ? memset(block, 0, total) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    const Header *header = header_of(block);
    if (!header)
        return block ? __real_realloc(block, size) : __wrap_malloc(size);
    if (shelf_for(size) == header->shelf)
        return block;
    void *moved = __wrap_malloc(size);
    if (moved) {
        memcpy(moved, block, size < size_on(header->shelf) ? size : size_on(header->shelf));
        __wrap_free(block);
    }
    return moved;
}
