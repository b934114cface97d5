"""What a panel of people made of the models."""
