"""`train operator`: a head fitted to labelled frames, and held against the built-in operator."""
