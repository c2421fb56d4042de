class InputError(Exception):
    """The caller's mistake, not the skill's. A handler raises it to refuse an input, which gives exit code 2."""
