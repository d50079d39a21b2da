# make bench [SPEECH=FOLDER] [SECTIONS="timing race"]: the figures of the docs.

.PHONY: bench
bench: all
	@$(call packages,check,bench)
	@PYTHONPATH=tests python3 -B -m bench $(BUILD) $(SECTIONS) $(if $(SPEECH),--speech '$(SPEECH)')
