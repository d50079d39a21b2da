#include "base/error.h"
#include "cli/commands.h"
#include "cli/findings.h"

ExitStatus command_lint(const Options *options)
{
    g_autoptr(GArray) findings = findings_new();
    g_autoptr(GError) error = NULL;
    Lint lint = {.findings = findings, .only = options->project.only};
    for (guint i = 0; i < options->inputs->len; i++) {
        const ModPlace place = {.root = options->inputs->pdata[i], .bases = options->project.bases};
        if (!lint_path(&lint, &place, &error))
            return terminal_fail(error);
    }
    if (lint.only->len > 0 && !lint.has_match) {
        g_set_error_literal(&error, FAULT_DOMAIN, FAULT_USAGE,
                            "--only matches no line; it takes names, as in 'vo_gate_*'");
        return terminal_fail(error);
    }
    return findings_tell(&lint, options);
}
