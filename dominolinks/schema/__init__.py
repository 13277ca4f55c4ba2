"""From what people send and type to values, and from results to JSON."""
