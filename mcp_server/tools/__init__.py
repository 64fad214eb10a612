"""The tools. Each is thin: it reads its arguments, calls the part that knows, and returns an envelope."""
