"""Short films with known truth, rendered from photographs that scikit-image ships."""
