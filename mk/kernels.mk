# Only these objects may use wider instructions; src/simd/dispatch.c picks among them at run time.
ifneq ($(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null)),)
%/src/simd/avx2.o: ALL_CFLAGS += -mavx2 -mfma
%/src/simd/avx512.o: ALL_CFLAGS += -mavx512f -mavx512vnni
endif
$(BUILD)/src/simd/%.o: ALL_CFLAGS += -ffp-contract=fast

# The plain loops around the kernels are written for the compiler's vectoriser.
$(addprefix $(BUILD)/src/,align/%.o features/%.o network/%.o): ALL_CFLAGS += -ftree-vectorize \
	-fno-math-errno -fno-trapping-math
