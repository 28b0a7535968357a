"""Work that reads data or builds. It runs in a worker process, and gives plain values."""
