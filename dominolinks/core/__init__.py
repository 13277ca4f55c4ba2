"""What everything speaks: dominoes, grades, errors, sets as bits, and random numbers."""
