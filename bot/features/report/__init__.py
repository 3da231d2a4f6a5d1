"""/report and `coachline generate`: four phases, each with a paragraph from the model if there is one."""
