"""What the profile promises, measured on scripted lessons: no model is loaded."""
