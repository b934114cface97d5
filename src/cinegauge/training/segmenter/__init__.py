"""`train segmenter`: LoRA on the language layers of a model that tells where events begin."""
