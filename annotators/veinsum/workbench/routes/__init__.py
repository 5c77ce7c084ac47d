"""The server's routes. Each module holds its requests, and the jobs that workers run for them."""
