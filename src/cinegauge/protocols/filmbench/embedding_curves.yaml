# Logistic fits to true and false claims about rendered shots, printed by benchmarks/claims.py.
# `blind_to` has the kinds of claim that were not told from their faults, and so get no score.
en: {midpoint: 0.071, slope: 30}
zh: {midpoint: 0.080, slope: 35, blind_to: [emotion]}
