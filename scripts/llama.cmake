# Greenroom uses libllama and ggml alone. llama-cpp-python forces llama.cpp's tool library on,
# which triples the build time; a normal variable overrides its cache entry.
set(LLAMA_BUILD_COMMON OFF)
