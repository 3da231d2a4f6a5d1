"""Commands of the command line, one module per topic. Each imports heavy modules only when it runs."""
