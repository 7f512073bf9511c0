"""Every speed and memory target, each beside a baseline from the same run."""
