"""The coach: a bounded loop in which the model calls tools and sees what they answer."""
