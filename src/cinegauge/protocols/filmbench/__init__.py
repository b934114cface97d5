"""FilmBench: 35 + 3 sub-metrics in three axes, on a reconstructed rubric."""
