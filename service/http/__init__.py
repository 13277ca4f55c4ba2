"""Reading a request, getting it done, and answering it."""
