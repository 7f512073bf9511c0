"""Tools that players never run. They stay out of the installed packages."""
