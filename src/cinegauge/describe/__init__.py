"""From a film back to a script: a draft for a person to edit, which `eval` reads."""
