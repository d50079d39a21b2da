# Keeps this mod's declarations, subtitles and shaders in step with its script and recordings.
LIPSMITH ?= lipsmith
GENERATE = $(LIPSMITH) generate script.csv -o lipsync/gate.lipsync \
	--strings strings/gate.lang --shaders sound/gate.sndshd

.PHONY: lipsync check
lipsync:
	$(GENERATE)

check:
	$(GENERATE) --check --strict
	$(LIPSMITH) lint .
