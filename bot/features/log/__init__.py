"""/log and the Done button: adding, correcting and deleting sessions by hand."""
