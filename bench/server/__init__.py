"""A class of simulated learners on one llama-server."""
