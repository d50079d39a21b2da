/* Spectra of a block of frames, one in each lane, which is what makes them several times as fast as
 * a library's transforms of one frame after another. Pairs of real samples are taken as complex
 * numbers and go through four stages of radix 4. */

typedef struct {
    Vector real;
    Vector imaginary;
} Complex;

static inline Complex plus(Complex a, Complex b)
{
    return (Complex){a.real + b.real, a.imaginary + b.imaginary};
}

static inline Complex minus(Complex a, Complex b)
{
    return (Complex){a.real - b.real, a.imaginary - b.imaginary};
}

static inline Complex times_minus_i(Complex a)
{
    return (Complex){a.imaginary, -a.real};
}

static inline Complex turn(Complex a, const Twiddles *twiddles, size_t step)
{
    const float cosine = twiddles->cosines[step];
    const float sine = twiddles->sines[step];
    return (Complex){a.real * cosine - a.imaginary * sine, a.real * sine + a.imaginary * cosine};
}

__attribute__((always_inline)) static inline void run_stage(Complex *values, size_t quarter,
                                                            const Twiddles *twiddles)
{
    for (Complex *group = values; group < values + FFT_PAIRS; group += 4 * quarter) {
        for (size_t i = 0; i < quarter; i++) {
            Complex *at = group + i;
            const Complex even_sum = plus(at[0], at[2 * quarter]);
            const Complex even_difference = minus(at[0], at[2 * quarter]);
            const Complex odd_sum = plus(at[quarter], at[3 * quarter]);
            const Complex odd_difference = times_minus_i(minus(at[quarter], at[3 * quarter]));
            const Complex results[4] = {
                plus(even_sum, odd_sum), plus(even_difference, odd_difference),
                minus(even_sum, odd_sum), minus(even_difference, odd_difference)};
            at[0] = results[0];
            UNROLLED for (size_t k = 1; k < 4; k++) at[k * quarter] =
                quarter > 1 ? turn(results[k], twiddles, k * i * (FFT_SIZE / 4 / quarter))
                            : results[k];
        }
    }
}

/* Where the stages leave a bin: its digits in base 4, reversed. */
static inline size_t place_of(size_t bin)
{
    return (bin & 3) << 6 | (bin & 12) << 2 | (bin >> 2 & 12) | (bin >> 6 & 3);
}

static void power_spectra(float (*bins)[LANE_COUNT], size_t bin_count, const float *const *samples,
                          const float *window, size_t sample_count, const Twiddles *twiddles)
{
    _Alignas(4 * VECTOR_FLOATS) Complex values[FFT_PAIRS];
    for (size_t lane = 0; lane < LANE_COUNT; lane += VECTOR_FLOATS) {
        for (size_t n = 0; n < FFT_SIZE; n += 2)
            values[n / 2] = n < sample_count
                                ? (Complex){load(samples[n] + lane) * window[n],
                                            load(samples[n + 1] + lane) * window[n + 1]}
                                : (Complex){splat(0), splat(0)};
        run_stage(values, FFT_PAIRS / 4, twiddles);
        run_stage(values, FFT_PAIRS / 16, twiddles);
        run_stage(values, FFT_PAIRS / 64, twiddles);
        run_stage(values, 1, twiddles);
        for (size_t bin = 0; bin < bin_count; bin++) {
            const Complex own = values[place_of(bin)];
            const Complex opposite = values[place_of(FFT_PAIRS - bin)];
            const Complex mirrored = {opposite.real, -opposite.imaginary};
            const Complex twice =
                plus(plus(own, mirrored), turn(times_minus_i(minus(own, mirrored)), twiddles, bin));
            store(bins[bin] + lane,
                  (twice.real * twice.real + twice.imaginary * twice.imaginary) * 0.25F);
        }
    }
}
