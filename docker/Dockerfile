# The harness on top of any image that has Python 3.10+, pip and torch. From the checkout:
#
#   docker build -f docker/Dockerfile --build-arg BASE="$(conformance image npu)" -t conformance-npu .
#
# It keeps to the syntax of docker 18.09, which openEuler ships.
ARG BASE

FROM ${BASE} AS build
# The interpreter that has the vendor's torch.
ARG PYTHON=python3
ARG PIP_INDEX_URL
USER root
COPY . /source
RUN "$PYTHON" /source/docker/layer.py install /source /opt/rl-conformance

FROM ${BASE}
ARG PYTHON=python3
COPY --from=build /opt/rl-conformance /opt/rl-conformance
COPY --from=build /opt/rl-conformance/conformance /usr/local/bin/conformance
# Stays last, so that it also covers steps that are added above.
RUN "$PYTHON" /opt/rl-conformance/layer.py verify /opt/rl-conformance && /usr/local/bin/conformance --version
