"""Finding video files, and decoding them to timestamped frames and sound."""
