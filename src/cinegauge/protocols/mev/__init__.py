"""MEV-Eval: does a long take show its events, in order, on time, and flow between them."""
