/* Runs another program, such as a parser that checks what we wrote. */
#pragma once

/* Its standard output, the caller's to g_free. The test fails unless the program succeeds. */
char *tool_output(const char *const *arguments);
#define TOOL_OUTPUT(...) tool_output((const char *const[]){__VA_ARGS__, NULL})
