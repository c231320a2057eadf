/* A problem statement in LaTeX, made readable. */
#pragma once

/* Markdown, with the commonest commands translated and the rest left as they are. */
char *latex_to_markdown(const char *latex);
