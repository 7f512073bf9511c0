"""Playing on phones. The server and the pages are not imported until a phone is asked for."""
