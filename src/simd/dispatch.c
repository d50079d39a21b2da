#include "simd/kernels.h"

#include "base/error.h"

const Kernels *kernels_supported(size_t index)
{
    if (index == 0)
        return &BASELINE_KERNELS;
#ifdef __x86_64__
    if (index == 1 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return &AVX2_KERNELS;
    if (index == 2 && __builtin_cpu_supports("avx512vnni"))
        return &AVX512_KERNELS;
#endif
    return NULL;
}

const Kernels *kernels_choose(GError **error)
{
    const char *wanted = g_getenv("LIPSMITH_SIMD");
    g_autoptr(GString) names = g_string_new(NULL);
    const Kernels *widest = NULL;
    for (size_t i = 0; kernels_supported(i); i++) {
        widest = kernels_supported(i);
        if (wanted && g_ascii_strcasecmp(wanted, widest->name) == 0)
            return widest;
        g_string_append_printf(names, "%s%s", i ? ", " : "", widest->name);
    }
    if (!wanted || !*wanted)
        return widest;
    g_set_error(error, FAULT_DOMAIN, FAULT_USAGE,
                "LIPSMITH_SIMD is \"%s\", but this processor runs only: %s", wanted, names->str);
    return NULL;
}
