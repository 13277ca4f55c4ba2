"""What a kind provides, and all that is written once against that."""
