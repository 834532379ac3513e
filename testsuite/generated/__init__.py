"""Random scripts, and an evaluator that says what each must print."""
