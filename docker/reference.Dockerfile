# What a vendor's image is to its hardware, for the platforms cpu and sim: Python, torch, and a
# compiler for the simulator. From the checkout:
#
#   docker build -f docker/reference.Dockerfile -t localhost/rl-conformance-reference .
ARG BASE=python:3.11-bookworm

FROM ${BASE}
# pip's default torch carries gigabytes of CUDA; PyTorch's CPU index has a smaller one.
ARG PIP_EXTRA_INDEX_URL
ARG PIP_INDEX_URL
RUN --mount=type=bind,source=docker,target=/build \
    command -v c++ && \
    if ls /build/wheels/torch-*.whl; then export PIP_NO_INDEX=1 PIP_FIND_LINKS=/build/wheels; fi && \
    PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install --no-cache-dir -r /build/reference.txt
