"""What a model says, claim by claim. Each claim has its own contrast or test, whatever the family."""
