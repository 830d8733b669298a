"""Learning from labels and reviews: training, calibration, scoring, and examples for a model."""
